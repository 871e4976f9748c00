import type { ReportedTest, ResultSink } from '../../model/reported-test.js';

// Some producers write each attempt at a test as a record of its own. Equal names alone never show that.

/** With more, something other than flakiness is wrong, and records count as they stand. */
const MOST_HELD = 1000;
/** JUnit 5 numbers the rows of every method from one, so different tests of a class share these names. */
const SHARED_NAME = /^(\[\d+\]|repetition \d+ of \d+$)/;

/** Stands between a reader and its sink for the records of one suite. */
export interface Attempts {
  test(reported: ReportedTest): void;
  /** Hands over what is still held, and tells whether a test has failed for good. */
  end(): boolean;
}

const keyOf = ({ className, file, line, titles }: ReportedTest): string =>
  [className, file, line, ...titles].join('\0');

/** For a run that is known to have succeeded: there a failure that a pass of the same test follows was retried. */
export class FailedAttempts implements Attempts {
  private readonly held = new Map<string, ReportedTest[]>();
  private count = 0;
  private hasFailure = false;

  constructor(private readonly sink: ResultSink) {}

  test(reported: ReportedTest): void {
    if (reported.status === 'failed' && this.count++ < MOST_HELD && !SHARED_NAME.test(reported.titles.at(-1) ?? '')) {
      const key = keyOf(reported);
      if (!this.held.get(key)?.push(reported)) this.held.set(key, [reported]);
      return;
    }
    this.hasFailure ||= reported.status === 'failed';
    const first = this.held.size > 0 && reported.status === 'passed' ? this.held.get(keyOf(reported))?.[0] : undefined;
    if (first) this.held.delete(keyOf(reported));
    this.sink.test(first ? { ...reported, flaky: true, error: first.error } : reported);
  }

  end(): boolean {
    for (const tests of this.held.values()) for (const test of tests) this.sink.test(test);
    return this.hasFailure || this.held.size > 0;
  }
}

/** pytest-rerunfailures leaves a failed attempt as an empty record before the next one. The header leaves those out. */
export class EmptyAttempts implements Attempts {
  private readonly repeated: ReportedTest[][] = [];
  private earlier: ReportedTest[] = [];
  private last?: ReportedTest;
  private records = 0;
  private hasFailure = false;

  constructor(
    private readonly sink: ResultSink,
    private readonly statedTests: number,
  ) {}

  test(reported: ReportedTest): void {
    const { last } = this;
    const isRepeat = last && last.titles.at(-1) === reported.titles.at(-1) && keyOf(last) === keyOf(reported);
    if (isRepeat && this.earlier.length < MOST_HELD) this.earlier.push(last);
    else this.release();
    this.records += 1;
    this.hasFailure ||= reported.status === 'failed';
    this.last = reported;
    if (reported.status !== 'passed') this.release();
  }

  end(): boolean {
    this.release();
    for (const attempts of this.repeated) {
      const last = attempts.at(-1);
      if (last && this.records > this.statedTests) this.sink.test({ ...last, flaky: last.status === 'passed' });
      else for (const test of attempts) this.sink.test(test);
    }
    return this.hasFailure;
  }

  private release(): void {
    const { last, earlier } = this;
    this.last = undefined;
    if (!last) return;
    if (earlier.length === 0) {
      this.sink.test(last);
      return;
    }
    this.earlier = [];
    if (this.repeated.length < MOST_HELD) this.repeated.push([...earlier, last]);
    else for (const test of [...earlier, last]) this.sink.test(test);
  }
}
