import { bareFailure } from '../failure/describe.js';
import { type RunRecord, recordWith, summaryOf } from '../record.js';
import type { TestRow } from '../table.js';
import type { History, StoredRun } from './format.js';
import { Names } from './names.js';
import { unpack } from './packing.js';

export const ABSENT = ' ';
export const LETTERS = { passed: 'p', failed: 'f', skipped: 's', flaky: 'p' };

/** A letter for each test that the history had by then. None if they are damaged, so that no failure is excused. */
export function lettersOf({ outcomes }: StoredRun): string {
  try {
    return unpack(outcomes);
  } catch {
    return '';
  }
}

/** One of a history's runs, as a record of all its suites together. */
export function recordOfRun({ ids, names: blocks }: History, run: StoredRun): RunRecord {
  const letters = lettersOf(run).slice(0, ids.length);
  const count = (letter: string): number => letters.length - letters.replaceAll(letter, '').length;
  const [passed, failed, skipped] = [count(LETTERS.passed), count(LETTERS.failed), count(LETTERS.skipped)];
  function* rows(): Generator<TestRow> {
    const names = new Names(blocks, ids.length);
    for (let place = 0; place < letters.length; place++) {
      const letter = letters[place];
      const status = letter === LETTERS.failed ? 'failed' : letter === LETTERS.skipped ? 'skipped' : 'passed';
      const name = letter === ABSENT ? undefined : names.at(place);
      if (name !== undefined)
        yield { id: ids[place], name, group: '', title: name, status, suite: '', file: '', variant: '', durationMs: 0 };
    }
  }
  return recordWith({
    name: run.commit,
    summary: summaryOf({ total: passed + failed + skipped, passed, failed, skipped, flaky: run.flaky.length }, 0),
    failures: (run.failures ?? []).map(({ suite, file = null, line = null, name, message }) =>
      bareFailure({ test_name: name, suite, file_path: file, line, error_message: message }),
    ),
    tests: { rows },
  });
}

/** How often each test has been flaky, by its id. */
export function flakesIn({ ids, runs }: History): Map<number, number> {
  const flakes = new Map<number, number>();
  for (const id of runs.flatMap(({ flaky }) => flaky.flatMap((place) => ids[place] ?? [])))
    flakes.set(id, (flakes.get(id) ?? 0) + 1);
  return flakes;
}

/** In how many of the latest runs a test has passed at once. */
export function steadyRunsIn({ ids, runs }: History, id: number): number {
  const place = ids.indexOf(id);
  return (
    runs.length - 1 - runs.findLastIndex((run) => run.flaky.includes(place) || lettersOf(run)[place] !== LETTERS.passed)
  );
}
