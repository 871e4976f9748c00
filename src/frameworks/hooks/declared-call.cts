// The hook of every declared framework, for a call in a script: it adds the selection and the request for a report.

import { existsSync, readFileSync } from 'node:fs';
import { splitAt, splitOperands } from './arguments.cjs';
import { type DeclaredCall, declarationFile, REPORT_PLACE } from './declared-protocol.cjs';
import { EventStream } from './events.cjs';
import { exitOf, startProgram } from './programs.cjs';
import { HOOKS_DIRECTORY, outputPath, settings } from './settings.cjs';

/** The files that were asked for take the place of the script's own paths. A subcommand may be named like a folder. */
function withoutPaths(words: readonly string[], subcommandAt: number): string[] {
  const rest = words.slice(subcommandAt + 1);
  const paths = splitOperands(rest, /^--no-/)[0].filter((word) => existsSync(word));
  return [...words.slice(0, subcommandAt + 1), ...rest.filter((word) => !paths.includes(word))];
}

export function wrap(args: string[], program: string): boolean {
  const call: DeclaredCall = JSON.parse(readFileSync(declarationFile(HOOKS_DIRECTORY, program), 'utf8'));
  const placeOf = (pattern: DeclaredCall['needs']): number =>
    pattern ? args.findIndex((word) => new RegExp(...pattern).test(word)) : -1;
  const isQuery = args.includes('--help') || args.includes('--version');
  if (isQuery || (call.needs && placeOf(call.needs) < 0) || placeOf(call.unless) >= 0) return false;
  const selection = call.wordsByFolder[process.cwd()];
  if (selection === null) return true;

  const [own, passedOn] = splitAt(args, '--');
  const report = outputPath('.report');
  const events = call.report && new EventStream(call.id);
  events?.write({ event: 'report', holds: 'results', path: report });
  const words = [
    ...(settings.files.length > 0 ? withoutPaths(own, placeOf(call.needs)) : own),
    ...settings.args,
    ...(call.report ?? []).map((word) => word.replaceAll(REPORT_PLACE, () => report)),
    ...(selection ?? call.words),
    ...passedOn,
  ];
  void exitOf(startProgram(program, words, { stdio: 'inherit' })).then((code) => {
    // A runner that succeeds and leaves no report has not come to its end.
    if (code !== 0 || existsSync(report)) events?.end();
    process.exitCode = code;
  });
  return true;
}
