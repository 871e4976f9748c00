import { type History, NO_HISTORY, type RunFacts, type Timings } from '../model/history.js';
import type { TestEntry } from '../model/job.js';
import type { EarlierFailure } from '../model/result.js';
import { Names } from './names.js';
import { ABSENT, LETTERS, MOST_LISTED, type TestIndex } from './test-index.js';

export const MOST_TESTS = 200_000;
const MOST = { runs: 50, files: 50_000, failures: 100, message: 300 };
/** Dropping tests from the list means packing every name again, so it waits until they are this share of it. */
const FORGOTTEN_SHARE = 0.1;

/** Adds one run to a history. */
export class Recorder {
  private readonly outcomes = Buffer.alloc(MOST_LISTED, ABSENT);
  private readonly names: Names;
  private readonly failures: EarlierFailure[] = [];
  private readonly durations = new Map<string, Map<string, number>>();
  private listed: number;
  private count = 0;

  /** Without an index, only timings are kept. It is dropped once there are too many tests. */
  constructor(
    private readonly earlier: History,
    private index: TestIndex | undefined,
  ) {
    this.names = new Names(earlier.names, earlier.ids.length);
    this.listed = earlier.ids.length;
  }

  add(test: TestEntry, message?: string): void {
    this.addOutcome(test, message);
    this.addDuration(test);
  }

  private addOutcome(test: TestEntry, message: string | undefined): void {
    if (!this.index) return;
    const place = this.index.claim(test);
    for (; this.listed <= place; this.listed++) this.names.add(test.name);
    this.outcomes[place] = LETTERS[test.status].charCodeAt(0);
    if (message && test.status === 'failed' && this.failures.length < MOST.failures)
      this.failures.push({
        suite: test.suite,
        file: test.file || undefined,
        name: test.name,
        message: message.slice(0, MOST.message),
      });
    if (++this.count > MOST_TESTS || place >= MOST_LISTED) this.index = undefined;
  }

  private addDuration(test: TestEntry): void {
    if (!test.file) return;
    const files = this.durations.get(test.suite) ?? new Map<string, number>();
    if (files.size < MOST.files)
      this.durations.set(test.suite, files.set(test.file, (files.get(test.file) ?? 0) + test.durationMs));
  }

  /** `wallMs` is how long each suite took in all. What its tests do not account for is spread over its files. */
  finish(run: RunFacts, wallMs: Readonly<Record<string, number>>): History {
    const timings = this.timings(run.isComplete, wallMs);
    if (!this.index) return { ...NO_HISTORY, timings };
    // Uncommitted work is no baseline for anything.
    if (run.commit === undefined) return { ...this.earlier, timings };
    const outcomes = this.outcomes.toString('latin1', 0, this.listed);
    const latest = { ...run, commit: run.commit, outcomes, failures: this.failures };
    const earlier = this.earlier.runs.map((each) => ({ ...each, failures: undefined }));
    // A run that is repeated later keeps its place, so that an old commit never passes for the latest.
    const isRepeat = run.commit !== '' && earlier.some(({ commit }) => commit === run.commit);
    const runs = (
      isRepeat ? earlier.map((each) => (each.commit === run.commit ? latest : each)) : [...earlier, latest]
    ).slice(-MOST.runs);
    return withoutForgotten({ timings, ids: this.index.ids(), names: this.names.blocks(), runs });
  }

  private timings(isComplete: boolean, wallMs: Readonly<Record<string, number>>): Timings {
    const { timings: earlier } = this.earlier;
    if (!isComplete) return earlier;
    const ofSuite = (suite: string, files: Map<string, number>): Record<string, number> => {
      const overhead = Math.max(0, (wallMs[suite] ?? 0) - [...files.values()].reduce((a, b) => a + b, 0)) / files.size;
      // The mean with the last figure damps one slow machine.
      const damped = (file: string, ms: number): number => Math.ceil((ms + (earlier[suite]?.[file] ?? ms)) / 2);
      return Object.fromEntries([...files].map(([file, ms]) => [file, damped(file, ms + overhead)]));
    };
    return Object.fromEntries([...this.durations].map(([suite, files]) => [suite, ofSuite(suite, files)]));
  }
}

/** Without the tests that none of the remembered runs has. */
function withoutForgotten(history: History): History {
  const { ids, runs } = history;
  const isKept = (place: number): boolean =>
    runs.findLastIndex(({ outcomes }) => (outcomes[place] ?? ABSENT) !== ABSENT) >= 0;
  // Most often the latest run has nearly all of them.
  const isFew = (forgotten: number): boolean => forgotten <= ids.length * FORGOTTEN_SHARE;
  if (isFew(ids.length - (runs.at(-1)?.outcomes.replaceAll(ABSENT, '').length ?? 0))) return history;
  const places = [...ids.keys()].filter(isKept);
  if (isFew(ids.length - places.length)) return history;
  const [before, names] = [new Names(history.names, ids.length), new Names()];
  for (const place of places) names.add(before.at(place));
  return {
    ...history,
    ids: Float64Array.from(places, (place) => ids[place] ?? 0),
    names: names.blocks(),
    runs: runs.map((run) => ({ ...run, outcomes: places.map((place) => run.outcomes[place] ?? '').join('') })),
  };
}
