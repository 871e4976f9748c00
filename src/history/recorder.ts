import { type History, NO_HISTORY, type RunFacts, type Timings } from '../model/history.js';
import type { TestEntry } from '../model/job.js';
import type { EarlierFailure } from '../model/result.js';
import { recordOf, unique } from '../support/collections.js';
import { Names } from './names.js';
import { ABSENT, LETTERS, lettersOf } from './outcomes.js';
import { pack } from './packing.js';
import { causeIdsOf } from './test-id.js';
import { MOST_LISTED, type TestIndex } from './test-index.js';

export const MOST_TESTS = 200_000;
const MOST = { runs: 50, files: 50_000, causes: 10_000, failures: 100, message: 300 };
/** Dropping tests from the list means packing every name again, so it waits until they are this share of it. */
const FORGOTTEN_SHARE = 0.1;

interface FileTime {
  suite: string;
  file: string;
  ms: number;
}

/** Adds one run to a history. */
export class Recorder {
  private readonly outcomes = Buffer.alloc(MOST_LISTED, ABSENT);
  private readonly names: Names;
  private readonly flaky: number[] = [];
  private readonly causes: number[] = [];
  /** By the place of the first test of their name. */
  private readonly failures = new Map<number, EarlierFailure>();
  private readonly durations = new Map<string, Map<string, FileTime>>();
  private lastFile?: FileTime;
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
    for (; this.listed <= place; this.listed++) this.names.add(test);
    this.outcomes[place] = LETTERS[test.status].charCodeAt(0);
    if (test.status === 'flaky') this.flaky.push(place);
    if (test.causes) this.causes.push(...causeIdsOf(test).slice(0, MOST.causes - this.causes.length));
    if (message && test.status === 'failed' && this.failures.size < MOST.failures)
      this.failures.set(this.index.firstOf(test), {
        suite: test.suite,
        file: test.file || undefined,
        name: test.name,
        message: message.slice(0, MOST.message),
      });
    if (++this.count > MOST_TESTS || place >= MOST_LISTED) this.index = undefined;
  }

  private addDuration(test: TestEntry): void {
    if (!test.file) return;
    const { suite, file } = test;
    if (suite !== this.lastFile?.suite || file !== this.lastFile.file) {
      const files = this.durations.get(suite) ?? new Map<string, FileTime>();
      this.lastFile = files.get(file) ?? { suite, file, ms: 0 };
      if (files.size < MOST.files) this.durations.set(suite, files.set(file, this.lastFile));
    }
    this.lastFile.ms += test.durationMs;
  }

  /** `wallMs` is how long each suite took in all. What its tests do not account for is spread over its files. */
  finish(run: RunFacts, wallMs: Readonly<Record<string, number>>): History {
    const timings = this.timings(run.isComplete, wallMs);
    if (!this.index) return { ...NO_HISTORY, timings };
    // Uncommitted work is no baseline for anything.
    if (run.commit === undefined) return { ...this.earlier, timings };
    const outcomes = pack(this.outcomes.toString('latin1', 0, this.listed));
    // A later attempt finds a failure by its name, so a namesake that always passes would count as flaky.
    const failures = [...this.failures].flatMap(([first, failure]) =>
      this.index?.countAt(first) === 1 ? failure : [],
    );
    const latest = { ...run, commit: run.commit, outcomes, flaky: this.flaky, causes: this.causes, failures };
    const earlier = this.earlier.runs.map((each) => ({ ...each, failures: undefined }));
    // A run that is repeated later keeps its flakes, and its place, so that an old commit never passes for the latest.
    const isRepeat = run.commit !== '' && earlier.some(({ commit }) => commit === run.commit);
    const runs = (
      isRepeat
        ? earlier.map((each) =>
            each.commit === run.commit ? { ...latest, flaky: unique([...each.flaky, ...this.flaky]) } : each,
          )
        : [...earlier, latest]
    ).slice(-MOST.runs);
    const history = { timings, ids: this.index.ids(), names: this.names.blocks(), runs };
    // Most often this run has nearly all of them.
    return isNearlyAll(this.count, history) ? history : withoutForgotten(history);
  }

  private timings(isComplete: boolean, wallMs: Readonly<Record<string, number>>): Timings {
    const { timings: earlier } = this.earlier;
    if (!isComplete) return earlier;
    const ofSuite = (suite: string, files: FileTime[]): Record<string, number> => {
      const overhead = Math.max(0, (wallMs[suite] ?? 0) - files.reduce((sum, { ms }) => sum + ms, 0)) / files.length;
      // The mean with the last figure damps one slow machine.
      const damped = (file: string, ms: number): number => Math.ceil((ms + (earlier[suite]?.[file] ?? ms)) / 2);
      return recordOf(files.map(({ file, ms }) => [file, damped(file, ms + overhead)]));
    };
    return recordOf([...this.durations].map(([suite, files]) => [suite, ofSuite(suite, [...files.values()])]));
  }
}

const isNearlyAll = (count: number, { ids }: History): boolean => ids.length - count <= ids.length * FORGOTTEN_SHARE;

/** Without the tests that none of the remembered runs has. */
function withoutForgotten(history: History): History {
  const { ids, runs } = history;
  const letters = runs.map(lettersOf);
  const places = [...ids.keys()].filter((place) => letters.some((each) => (each[place] ?? ABSENT) !== ABSENT));
  if (isNearlyAll(places.length, history)) return history;
  const [before, names] = [new Names(history.names, ids.length), new Names()];
  for (const place of places) names.add({ name: before.at(place) });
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
