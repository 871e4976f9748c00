import type { History, RecordedRun, RunFacts, Timings } from '../model/history.js';
import type { TestEntry } from '../model/job.js';
import { ABSENT, LETTERS, TestIndex } from './test-index.js';

const MOST = { runs: 50, tests: 200_000, files: 50_000, errors: 100 };

/** Adds one run to a history. */
export class Recorder {
  /** Absent once there are too many tests. Then only timings are kept. */
  private index?: TestIndex;
  private readonly outcomes: string[] = [];
  private readonly errors: [number, string][] = [];
  private readonly durations = new Map<string, Map<string, number>>();

  constructor(
    private readonly earlier: History = { timings: {}, tests: [], runs: [] },
    expectedTests = 0,
  ) {
    if (expectedTests <= MOST.tests) this.index = new TestIndex(earlier.tests);
  }

  add(test: TestEntry, message?: string): void {
    const place = this.index?.claim(test) ?? MOST.tests;
    if (place >= MOST.tests) this.index = undefined;
    else this.outcomes[place] = LETTERS[test.status];
    if (message && test.status === 'failed' && this.errors.length < MOST.errors)
      this.errors.push([place, message.slice(0, 300)]);
    if (!test.file) return;
    const files = this.durations.get(test.suite) ?? new Map<string, number>();
    if (files.size < MOST.files)
      this.durations.set(test.suite, files.set(test.file, (files.get(test.file) ?? 0) + test.durationMs));
  }

  /** `wallMs` is how long each suite took in all. What its tests do not account for is spread over its files. */
  finish(run: RunFacts, wallMs: Readonly<Record<string, number>>): History {
    const timings = this.timings(run.isComplete, wallMs);
    if (!this.index) return { timings, tests: [], runs: [] };
    // Uncommitted work is no baseline for anything.
    if (run.commit === undefined) return { ...this.earlier, timings };
    const outcomes = Array.from(this.outcomes, (letter = ABSENT) => letter).join('');
    const latest = { ...run, commit: run.commit, outcomes, errors: Object.fromEntries(this.errors) };
    const earlier = this.earlier.runs.map((each) => ({ ...each, errors: undefined }));
    // A run that is repeated later keeps its place, so that an old commit never passes for the latest.
    const isRepeat = run.commit !== '' && earlier.some(({ commit }) => commit === run.commit);
    const runs = (
      isRepeat ? earlier.map((each) => (each.commit === run.commit ? latest : each)) : [...earlier, latest]
    ).slice(-MOST.runs);
    return { timings, ...withoutForgotten(this.index.tests, runs) };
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
function withoutForgotten(tests: string[], runs: RecordedRun[]): Pick<History, 'tests' | 'runs'> {
  // Most often the latest run has them all.
  const latest = runs.at(-1)?.outcomes ?? '';
  if (latest.length === tests.length && !latest.includes(ABSENT)) return { tests, runs };
  const isKept = tests.map(
    (_, place) => runs.findLastIndex(({ outcomes }) => (outcomes[place] ?? ABSENT) !== ABSENT) >= 0,
  );
  const kept = <T>(items: readonly T[]): T[] => items.filter((_, place) => isKept[place]);
  const moved = (errors: Record<number, string>): Record<number, string> =>
    Object.fromEntries(
      Object.entries(errors).map(([place, message]) => [
        isKept.slice(0, Number(place)).filter(Boolean).length,
        message,
      ]),
    );
  return isKept.includes(false)
    ? {
        tests: kept(tests),
        runs: runs.map((run) => ({
          ...run,
          outcomes: kept([...run.outcomes]).join(''),
          errors: run.errors && moved(run.errors),
        })),
      }
    : { tests, runs };
}
