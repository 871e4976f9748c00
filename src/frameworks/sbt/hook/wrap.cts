import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { EventStream } from '../../hooks/events.cjs';
import { exitOf, startProgram } from '../../hooks/programs.cjs';
import { HOOKS_DIRECTORY, outputPath, settings } from '../../hooks/settings.cjs';

/** A command that runs tests: what starts a watcher, the versions of Scala, a scope, the task and its words. */
const TESTS = /^\s*~?\s*((?:\+\+\s*[^\s+]+\s+|\+\s*)?(?:[^\s"/:]+\s*[/:]\s*)*)(test(?:Full|Quick|Only)?)(\s.*|)$/s;
const COMMAND = /(?:"(?:[^"\\]|\\.)*"|[^;"])+/g;
const NEVER_SEARCHED = /^(\.git|node_modules|src|(test-)?classes|streams|zinc)$/;
const onWindows = process.platform === 'win32';

const quoted = (word: string): string => (/[\s";]/.test(word) ? JSON.stringify(word) : word);

function isVersion2(): boolean {
  const file = path.join('project', 'build.properties');
  return existsSync(file) && /^\s*sbt\.version\s*[=:]\s*[2-9]/m.test(readFileSync(file, 'utf8'));
}

/** When each report below a folder was written, by its path. */
function reportsBelow(folder: string): [string, number][] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry): [string, number][] => {
    const file = path.join(folder, entry.name);
    if (entry.isDirectory()) return NEVER_SEARCHED.test(entry.name) ? [] : reportsBelow(file);
    return /[\\/]target[\\/](.*[\\/])?\w+-reports[\\/][^\\/]+\.xml$/.test(file) ? [[file, statSync(file).mtimeMs]] : [];
  });
}

/** The commands that run all that this one stands for, with no watcher and no cache, or the chosen part of it. */
function rewritten(command: string, calls: readonly string[][]): string[] {
  const [, scope, task, words = ''] = TESTS.exec(command) ?? [];
  if (!task) return [command];
  if (calls.length > 0) return calls.map((call) => `${scope}testOnly ${call.map(quoted).join(' ')}`);
  return [words.trim() ? `${scope}testOnly${words}` : scope + (isVersion2() ? 'testFull' : 'test')];
}

/** Runs sbt, and names the reports that it has written. */
export function wrap(given: string[], program: string): boolean {
  const commandsOf = (word: string): string[] => (word.startsWith('-') ? [] : (word.match(COMMAND) ?? []));
  const hasTests = (word: string): boolean => commandsOf(word).some((command) => TESTS.test(command));
  // An alias may stand for tests too.
  const [last, isNamed] = [given.findLastIndex((word) => !word.startsWith('-')), given.some(hasTests)];
  if (last < 0) return false;
  const { calls = [] }: { calls?: string[][] } = JSON.parse(
    readFileSync(path.join(HOOKS_DIRECTORY, 'sbt.json'), 'utf8'),
  );
  // Tests run inside sbt, so one that exits with 0 ends it with 0. Only a run that gets past them makes this file.
  const mark = isNamed && !onWindows ? outputPath('.ended') : undefined;
  const marking = `eval new java.io.File(${JSON.stringify(mark)}).createNewFile()`;
  const args = given.flatMap((word, at) => {
    if (!hasTests(word)) return word;
    const commands = commandsOf(word).flatMap((command) => rewritten(command, calls));
    const all = mark && !given.slice(at + 1).some(hasTests) ? [...commands, marking] : commands;
    // The client of version 2 joins its arguments into one line.
    return isVersion2() ? all.join('; ') : all.map((command) => command.trim());
  });
  args.push(...settings.args);

  const before = new Map(reportsBelow(process.cwd()));
  void exitOf(startProgram(program, args, { stdio: 'inherit' })).then((code) => {
    process.exitCode = code;
    const reports = reportsBelow(process.cwd()).filter(([file, writtenAt]) => before.get(file) !== writtenAt);
    if (reports.length === 0 && (!isNamed || code !== 0)) return;
    const events = new EventStream('sbt');
    for (const [report] of reports) events.write({ event: 'report', holds: 'results', path: report });
    if (code === 0 && mark && !existsSync(mark))
      events.error('aborted', { message: 'sbt ended in the middle of its tests, as it does if one of them exits.' });
    if (!isNamed) events.write({ event: 'inexcusable', why: 'an alias may have commands after the tests' });
    if (!isNamed && calls.length > 0) events.write({ event: 'selection-ignored' });
    events.end();
  });
  return true;
}
