import { statSync } from 'node:fs';
import path from 'node:path';
import { flagValues, hasFlag, withoutOptions } from '../../hooks/arguments.cjs';
import { runReadingStderr } from '../../hooks/console.cjs';
import { EventStream } from '../../hooks/events.cjs';
import { ask } from '../../hooks/programs.cjs';
import { escapeRegExp, isRequested, titlesOf } from '../../hooks/selection.cjs';
import { outputPath, settings } from '../../hooks/settings.cjs';
import { elementsNamed } from '../../hooks/xml.cjs';
import { declaredIn, type PlacedTest } from './sources.cjs';
import { readTestingStream } from './testing.cjs';
import { XctestConsole } from './xctest.cjs';

const RUNS_NO_TESTS = /^(list|last|-l|-h|--(list-tests|help.*|version|show-(codecov|code-coverage|coverage)-path))$/;

/** Both libraries match a pattern against `Module.Type/test`. Undefined if none of the files is in this package. */
function narrow(words: readonly string[], declared: readonly PlacedTest[]): string[] | undefined {
  const inFiles = settings.files.length > 0 ? declared.filter(({ file }) => isRequested(file)) : undefined;
  if (inFiles?.length === 0) return undefined;
  // Swift Testing's name of a test ends with its place.
  const places = inFiles?.map(({ type, name, file }) =>
    type ? `\\.${type}/${name}$` : `/${escapeRegExp(path.basename(file))}:`,
  );
  const names = settings.filters.map((filter) => titlesOf(filter).map(escapeRegExp).join('/'));
  const demands = [[...new Set(places)], names.map((name) => `(?i:${name})`)].filter((any) => any.length > 0);
  if (demands.length === 0) return [...words];
  const all = [...demands, flagValues(words, '--filter')].filter((any) => any.length > 0);
  return [
    ...withoutOptions(words, '--filter'),
    '--filter',
    `^${all.map((any) => `(?=.*(?:${any.join('|')}))`).join('')}`,
  ];
}

/** The file that a flag has the runner write: the project's, else one of ours. An earlier run's is not read. */
function reportFor(words: string[], ending: string, ...flag: [string, ...string[]]): () => string | undefined {
  const own = flagValues(words, flag[0]).at(-1);
  const file = path.resolve(own ?? outputPath(ending));
  if (!own) words.push(flag[0], file, ...flag.slice(1));
  const stamp = (): number | undefined => statSync(file, { throwIfNoEntry: false })?.mtimeMs;
  const before = stamp();
  return () => (stamp() === before ? undefined : file);
}

/** Swift Testing came with Swift 6, and an older SwiftPM refuses its flags. */
const hasSwiftTesting = (): boolean =>
  Number(/Swift version (\d+)/.exec(ask('swift', ['--version']) ?? '')?.[1] ?? 6) >= 6;

async function run(given: readonly string[], events: EventStream): Promise<number> {
  const declared = declaredIn(flagValues(given, '--package-path').at(-1) ?? '.');
  const words = narrow(given, declared);
  if (!words) return 0;
  const stream = hasSwiftTesting()
    ? reportFor(words, '.jsonl', '--event-stream-output-path', '--event-stream-version', '0')
    : undefined;
  const xunit = hasFlag(words, '--parallel') ? reportFor(words, '.xml', '--xunit-output') : undefined;
  const xctest = new XctestConsole(events, declared);
  const read = (line: string): void => xctest.read(line);
  const code = await runReadingStderr('swift', ['test', ...words], read, read);
  xctest.end();
  const [parallel, testing] = [!hasFlag(words, '--disable-xctest') && xunit?.(), stream?.()];
  for await (const { classname = '', name = '', time } of parallel ? elementsNamed('testcase', parallel) : [])
    xctest.addQuiet(classname, name, Number(time) * 1000);
  if (testing) await readTestingStream(testing, events);
  return code;
}

export function wrap([subcommand, ...given]: string[]): boolean {
  if (
    subcommand !== 'test' ||
    given.some((word, at) => RUNS_NO_TESTS.test(word) && !/^--(filter|skip)$/.test(given[at - 1] ?? ''))
  )
    return false;
  const events = new EventStream('swift');
  if (settings.tags.length > 0) events.write({ event: 'selection-ignored' });
  void run([...given, ...settings.args], events).then((code) => {
    events.end();
    process.exitCode = code;
  });
  return true;
}
