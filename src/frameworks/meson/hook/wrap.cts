import path from 'node:path';
import { hasFlag, splitOperands } from '../../hooks/arguments.cjs';
import { EventStream } from '../../hooks/events.cjs';
import { ask, exitOf, startProgram } from '../../hooks/programs.cjs';
import { isPartial, settings } from '../../hooks/settings.cjs';
import { chosenAmong, type Registered } from '../../native/hook/registered.cjs';
import { resultsOf, sourcesRunBy } from '../../native/hook/results.cjs';
import { buildFilesOf, takesPatterns, testsOf } from './listing.cjs';
import { loggedSince } from './log.cjs';

const SWITCH = /^(-[vqi]|-[Cjtk].+|--(no-rebuild|no-stdsplit|print-errorlogs|verbose|quiet|gdb|interactive))$/;

function buildFolderOf(words: readonly string[]): string {
  const at = words.findLastIndex((word) => word.startsWith('-C'));
  return path.resolve(at < 0 ? '.' : words[at]?.slice(2).replace(/^=/, '') || (words[at + 1] ?? '.'));
}

/** The tests that the run asks for, among those that these words select. Undefined if Meson cannot list them. */
function choose(words: readonly string[], folder: string): Registered[] | undefined {
  const shown = ask('meson', ['test', ...words, '--list'])?.split(/\r?\n/);
  // To list them, Meson has brought the build's own record of its tests up to date.
  const tests = testsOf(folder);
  return shown && chosenAmong(shown.flatMap((name) => tests.get(name) ?? []));
}

async function run(words: readonly string[], events: EventStream): Promise<number> {
  const folder = buildFolderOf(words);
  const chosen = isPartial ? choose(words, folder) : undefined;
  if (chosen?.length === 0) return 0;
  const asOperand = (name: string): string => `:${takesPatterns(folder) ? name.replace(/[*?[]/g, '[$&]') : name}`;
  const names = chosen && [...new Set(chosen.map(({ name }) => name))].map(asOperand);
  const since = Date.now();
  const code = await exitOf(
    startProgram('meson', ['test', ...(names ? [...names, ...splitOperands(words, SWITCH)[1]] : words)], {
      stdio: 'inherit',
    }),
  );

  const tests = testsOf(folder);
  const wanted = chosen && new Set(chosen.map(({ titles }) => titles.join('\n')));
  const ran = new Set(buildFilesOf(folder));
  for await (const { name, command = [], outcome } of loggedSince(folder, since)) {
    const test = tests.get(name) ?? { name, titles: [name], command, tags: [], sources: [], origin: {} };
    // A name selects its namesakes in other suites too.
    if (wanted?.has(test.titles.join('\n')) === false && outcome.status !== 'failed') continue;
    for (const result of resultsOf(test, outcome)) events.finish(undefined, result);
    for (const file of sourcesRunBy(test)) ran.add(file);
  }
  events.write({ event: 'ran', files: [...ran] });
  return code;
}

export function wrap([subcommand, ...given]: string[]): boolean {
  if (subcommand !== 'test' || hasFlag(given, '--list', '--benchmark', '-h', '--help')) return false;
  const events = new EventStream('meson');
  void run([...given, ...settings.args], events).then((code) => {
    events.end();
    process.exitCode = code;
  });
  return true;
}
