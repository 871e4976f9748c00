import type { History, RecordedRun, Timings } from '../model/history.js';
import type { TestEntry } from '../model/job.js';

const MOST = { runs: 50, tests: 200_000, files: 50_000 };
const LETTERS = { passed: 'p', failed: 'f', skipped: 's', flaky: 'k' };
/** Of two tests that cannot be told apart, the worse outcome stands. */
const BY_WEIGHT = ' spkf';
const ABSENT = ' ';

export const testKey = ({ suite, file, name }: Pick<TestEntry, 'suite' | 'file' | 'name'>): string =>
  `${suite}\t${file}\t${name}`;

/** Adds one run to a history. */
export class Recorder {
  private readonly tests: string[];
  private readonly outcomes: string[];
  private places?: Map<string, number>;
  private next = 0;
  private overflowed = false;
  private readonly durations = new Map<string, Map<string, number>>();

  constructor(private readonly earlier: History = { timings: {}, tests: [], runs: [] }) {
    this.tests = [...earlier.tests];
    this.outcomes = this.tests.map(() => ABSENT);
  }

  add(test: TestEntry): void {
    const place = this.placeOf(testKey(test));
    const letter = LETTERS[test.status];
    if (place !== undefined && BY_WEIGHT.indexOf(letter) > BY_WEIGHT.indexOf(this.outcomes[place] ?? ABSENT))
      this.outcomes[place] = letter;
    const files = this.durations.get(test.suite) ?? new Map<string, number>();
    if (test.file && files.size < MOST.files)
      this.durations.set(test.suite, files.set(test.file, (files.get(test.file) ?? 0) + test.durationMs));
  }

  /** `wallMs` is how long each suite took in all. What its tests do not account for is spread over its files. */
  finish(run: Omit<RecordedRun, 'outcomes'>, wallMs: Readonly<Record<string, number>>): History {
    const latest = { ...run, isComplete: run.isComplete && !this.overflowed, outcomes: this.outcomes.join('') };
    const { runs: earlier } = this.earlier;
    // A run that is repeated later keeps its place, so that an old commit never passes for the latest.
    const isRepeat = run.commit !== '' && earlier.some(({ commit }) => commit === run.commit);
    const runs = (
      isRepeat ? earlier.map((each) => (each.commit === run.commit ? latest : each)) : [...earlier, latest]
    ).slice(-MOST.runs);
    return { timings: this.timings(run.isComplete, wallMs), ...withoutForgotten(this.tests, runs) };
  }

  /** Tests mostly come in the order of the last run, and then need no index. */
  private placeOf(key: string): number | undefined {
    if (this.tests[this.next] === key) return this.next++;
    this.places ??= new Map(this.tests.map((test, place) => [test, place]));
    const known = this.places.get(key);
    if (known !== undefined) {
      this.next = known + 1;
      return known;
    }
    this.overflowed ||= this.tests.length >= MOST.tests;
    if (this.overflowed) return undefined;
    this.places.set(key, this.tests.length);
    this.outcomes.push(ABSENT);
    return this.tests.push(key) - 1;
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
function withoutForgotten(tests: readonly string[], runs: readonly RecordedRun[]): Pick<History, 'tests' | 'runs'> {
  const isKept = tests.map(
    (_, place) => runs.findLastIndex(({ outcomes }) => (outcomes[place] ?? ABSENT) !== ABSENT) >= 0,
  );
  const kept = <T>(items: readonly T[]): T[] => items.filter((_, place) => isKept[place]);
  return isKept.includes(false)
    ? { tests: kept(tests), runs: runs.map((run) => ({ ...run, outcomes: kept([...run.outcomes]).join('') })) }
    : { tests: [...tests], runs: [...runs] };
}
