import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { flagValues, hasFlag, splitAt, withoutOptions, withoutSwitches } from '../../hooks/arguments.cjs';
import { Checks } from '../../hooks/checks.cjs';
import { EventStream } from '../../hooks/events.cjs';
import { runReadingLines } from '../../hooks/lines.cjs';
import { escapeRegExp } from '../../hooks/selection.cjs';
import { isPartial, keepsSelectionByChange, outputPath, settings } from '../../hooks/settings.cjs';
import { chosenAmong } from '../../native/hook/registered.cjs';
import { CtestConsole } from './console.cjs';
import { type CtestTest, listTests, reachedFrom } from './listing.cjs';

const RUNS_NO_TESTS =
  /^(-N|-SP?|-h|--(show-only|print-labels|list-presets|script.*|build-and-test|version|help.*|launch|instrument|collect-instrumentation))(=|$)/;
/** CTest refuses a pattern that is much longer. */
const LONGEST_PATTERN = 20_000;

const bare = (name: string): CtestTest => ({
  name,
  titles: [name],
  command: [],
  tags: [],
  sources: [],
  origin: {},
  isJudgedOtherwise: false,
});

/** The words that select these tests. They take the place of the project's own pattern, which they have passed. */
function selecting(words: readonly string[], tests: readonly CtestTest[]): string[] {
  const pattern = tests.map(({ name }) => `^${escapeRegExp(name)}$`).join('|');
  if (pattern.length <= LONGEST_PATTERN) return [...withoutOptions(words, '-R', '--tests-regex'), '-R', pattern];
  const list = outputPath('.txt');
  writeFileSync(list, tests.map(({ name }) => `${name}\n`).join(''));
  return [...words, '--tests-from-file', list];
}

async function run(own: readonly string[], passedOn: readonly string[], events: EventStream): Promise<number> {
  const isVerbose = hasFlag(own, '-V', '--verbose', '-VV', '--extra-verbose');
  const stale = keepsSelectionByChange ? [] : ['--rerun-failed'];
  let words = withoutSwitches(own, '-Q', '--quiet', '--progress', '--output-on-failure', '-V', '--verbose', ...stale);
  for (const name of ['CTEST_OUTPUT_ON_FAILURE', 'CTEST_PROGRESS_OUTPUT']) delete process.env[name];
  const listed = listTests(words, path.resolve(flagValues(words, '--test-dir')[0] ?? '.'));
  const checks = new Checks('CTest');
  if (!listed && isPartial) checks.missing('`--show-only=json-v1`', 'verdict');
  const chosen = new Set(isPartial ? chosenAmong(listed ?? []) : listed);
  if (isPartial && listed?.length) {
    if (chosen.size === 0) return 0;
    if (chosen.size < listed.length) words = selecting(words, [...chosen]);
  }
  if (settings.testTimeoutMs)
    words = [...withoutOptions(words, '--timeout'), '--timeout', String(settings.testTimeoutMs / 1000)];

  const byName = new Map(listed?.map((test) => [test.name, test]));
  // A dashboard's run builds first, and so may have tests that could not be listed.
  const reader = new CtestConsole(
    events,
    (name) => byName.get(name) ?? bare(name),
    (test) => !isPartial || chosen.has(test),
    isVerbose,
  );
  let folder: string | undefined;
  const code = await runReadingLines('ctest', [...words, '--verbose', ...passedOn], (line) => {
    folder ??= /^Test project (.+)/.exec(line)?.[1];
    reader.read(line);
  });
  reader.end();
  if (folder) events.write({ event: 'ran', files: reachedFrom(folder) });
  if (reader.ended < chosen.size && code === 0) checks.missing('line of output for the result of each test', 'verdict');
  else if (reader.ended < chosen.size) events.write({ event: 'stops-early' });
  return code;
}

export function wrap(given: string[]): boolean {
  const [own, passedOn] = splitAt(given, '--');
  if (own.some((word) => RUNS_NO_TESTS.test(word))) return false;
  const events = new EventStream('ctest');
  void run([...own, ...settings.args], passedOn, events).then((code) => {
    events.end();
    process.exitCode = code;
  });
  return true;
}
