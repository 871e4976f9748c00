import type { Timings } from '../../model/history.js';
import { groupBy, recordOf, unique } from '../../support/collections.js';
import { failureFinder, type RunRecord, sumCounts, timeOf } from '../record.js';
import type { Failure } from '../schema.js';
import type { TestRow } from '../table.js';
import { causeIdsOf, TestIds } from '../test-id.js';
import { type History, MOST_LISTED, NO_HISTORY, type StoredRun } from './format.js';
import { Names } from './names.js';
import { pack } from './packing.js';
import { ABSENT, LETTERS, lettersOf } from './recorded-run.js';

const MOST = { tests: 200_000, runs: 50, files: 50_000, causes: 40_000, failures: 100, message: 300, slowest: 20 };
/** Dropping tests from the list means packing every name again, so it waits until they are this share of it. */
const FORGOTTEN_SHARE = 0.1;

/** `commit` is absent for a working tree with changes. */
export type RunFacts = Pick<StoredRun, 'date' | 'isComplete' | 'coverage'> & { commit?: string };

/** The history with one more run. Of one with too many tests, only the timings are kept. */
export function withRun(earlier: History, records: readonly RunRecord[], facts: RunFacts): History {
  const timings = facts.isComplete ? timingsOf(records, earlier.timings) : earlier.timings;
  const total = sumCounts(records)?.total ?? 0;
  if (total > MOST.tests) return { ...NO_HISTORY, timings };
  // Uncommitted work is no baseline for anything.
  if (facts.commit === undefined) return { ...earlier, timings };

  const { ids, names, ...outcomes } = packed(earlier, records, total);
  if (ids.length > MOST_LISTED) return { ...NO_HISTORY, timings };
  const latest = { ...facts, commit: facts.commit, durationMs: timeOf(records), ...outcomes };
  const older = earlier.runs.map((run) => ({ ...run, failures: undefined }));
  // A run that is repeated later keeps its flakes, and its place, so that an old commit never passes for the latest.
  const repeated = older.find(({ commit }) => commit !== '' && commit === latest.commit);
  const runs = repeated
    ? older.map((run) => (run === repeated ? { ...latest, flaky: unique([...run.flaky, ...latest.flaky]) } : run))
    : [...older, latest];
  const history = { timings, ids, names, runs: runs.slice(-MOST.runs) };
  // Most often this run has nearly all of them.
  return isNearlyAll(total, history) ? history : withoutForgotten(history);
}

/** The records' outcomes, over the history's list of tests with the new ones at its end. */
function packed(
  earlier: History,
  records: readonly RunRecord[],
  total: number,
): Pick<History, 'ids' | 'names'> & Pick<StoredRun, 'outcomes' | 'flaky' | 'causes' | 'failures' | 'slowest'> {
  const places = new Map<number, number>();
  for (const id of earlier.ids) places.set(id, places.size);
  const [ids, names] = [new TestIds(), new Names(earlier.names, places.size)];
  const letters = Buffer.alloc(places.size + total, ABSENT);
  const [flaky, causes, failed]: [number[], number[], [TestRow, Failure][]] = [[], [], []];
  const slowest: [number, number][] = [];
  for (const record of records) {
    const failureOf = failureFinder(record);
    for (const row of record.tests.rows()) {
      const id = ids.next(row);
      const place = places.get(id) ?? places.size;
      if (place === places.size) {
        places.set(id, place);
        names.add(row.name);
      }
      letters[place] = LETTERS[row.status].charCodeAt(0);
      if (row.durationMs > (slowest[MOST.slowest - 1]?.[1] ?? 0)) {
        slowest.splice(slowest.findLastIndex(([, ms]) => ms >= row.durationMs) + 1, 0, [id, row.durationMs]);
        slowest.length = Math.min(slowest.length, MOST.slowest);
      }
      if (row.status === 'flaky') flaky.push(place);
      if (row.status !== 'failed') continue;
      causes.push(...causeIdsOf(row).slice(0, MOST.causes - causes.length));
      const failure = failureOf(row);
      if (failure && failed.length < MOST.failures) failed.push([row, failure]);
    }
  }
  // A later attempt finds a failure by its name, so a namesake that always passes would count as flaky.
  const failures = failed
    .filter(([row]) => ids.namesakesOf(row) === 1)
    .map(([{ suite, file, name }, failure]) => ({
      suite,
      file: file || undefined,
      line: (file === failure.file_path && failure.line) || undefined,
      name,
      message: failure.error_message.slice(0, MOST.message),
    }));
  const outcomes = pack(letters.toString('latin1', 0, places.size));
  return { ids: Float64Array.from(places.keys()), names: names.blocks(), outcomes, flaky, causes, failures, slowest };
}

/** What a suite took beyond its tests is spread over its files. Reports are never split, so they need no timings. */
function timingsOf(records: readonly RunRecord[], earlier: Timings): Timings {
  const suites = groupBy(
    records.filter(({ command }) => command !== null),
    ({ name }) => name,
  );
  return recordOf(
    suites.flatMap((parts) => {
      const [{ name }] = parts;
      const files = new Map<string, number>();
      let overhead = 0;
      for (const { tests, summary } of parts) {
        overhead += summary.duration_ms;
        for (const { file, durationMs } of tests.rows()) {
          if (!file || (files.size >= MOST.files && !files.has(file))) continue;
          files.set(file, (files.get(file) ?? 0) + durationMs);
          overhead -= durationMs;
        }
      }
      // The mean with the last figure damps one slow machine.
      const damped = (file: string, ms: number): number => Math.ceil((ms + (earlier[name]?.[file] ?? ms)) / 2);
      const share = Math.max(0, overhead) / files.size;
      return files.size > 0 ? [[name, recordOf([...files].map(([file, ms]) => [file, damped(file, ms + share)]))]] : [];
    }),
  );
}

const isNearlyAll = (count: number, { ids }: History): boolean => ids.length - count <= ids.length * FORGOTTEN_SHARE;

/** Without the tests that none of the remembered runs has. */
function withoutForgotten(history: History): History {
  const { ids, runs } = history;
  const letters = runs.map(lettersOf);
  const places = [...ids.keys()].filter((place) => letters.some((each) => (each[place] ?? ABSENT) !== ABSENT));
  if (isNearlyAll(places.length, history)) return history;
  const [before, names] = [new Names(history.names, ids.length), new Names()];
  for (const place of places) names.add(before.at(place));
  const moved = new Map(places.map((from, to) => [from, to]));
  return {
    ...history,
    ids: Float64Array.from(places, (place) => ids[place] ?? 0),
    names: names.blocks(),
    runs: runs.map((run, turn) => ({
      ...run,
      outcomes: pack(places.map((place) => letters[turn]?.[place] ?? '').join('')),
      flaky: run.flaky.flatMap((place) => moved.get(place) ?? []),
    })),
  };
}
