/** Milliseconds by suite, and then by test file. */
export type Timings = Record<string, Record<string, number>>;

export interface RecordedRun {
  commit: string;
  date: string;
  /** Nothing kept any test from running. */
  isComplete: boolean;
  /** A letter for each of `History.tests`: passed, failed, skipped, `k` for flaky, or a space if it was not there. */
  outcomes: string;
  /** The start of the first failures' messages, by their place in `History.tests`. Only the latest run keeps them. */
  errors?: Record<number, string>;
  /** The percentage of lines. */
  coverage?: number;
}

/** `commit` is absent for a working tree with changes. */
export type RunFacts = Pick<RecordedRun, 'date' | 'isComplete' | 'coverage'> & { commit?: string };

/** What is remembered of one job and variant, on one branch. */
export interface History {
  timings: Timings;
  /** Each test's suite, file, name and variant, between tabs. A namesake has its number too. */
  tests: string[];
  /** The oldest first. */
  runs: RecordedRun[];
}

/** Keeps bytes by name. Neither method throws: history is never a reason to fail. */
export interface HistoryStore {
  load(name: string): Promise<Uint8Array | undefined>;
  /** Gives the cause if it could not. */
  save(name: string, bytes: Uint8Array): Promise<string | undefined>;
}
