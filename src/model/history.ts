import type { EarlierFailure } from './result.js';

/** Milliseconds by suite, and then by test file. */
export type Timings = Record<string, Record<string, number>>;

export interface RecordedRun {
  commit: string;
  date: string;
  /** Nothing kept any test from running. */
  isComplete: boolean;
  /** Packed, a letter for each of `History.ids`: passed, failed, skipped, or a space if it was not there. */
  outcomes: string;
  /** The places in `History.ids` of the tests that passed only on a retry. */
  flaky: readonly number[];
  /** An id for each cause of a failure, where the runner tells them apart. */
  causes: readonly number[];
  /** The first failures, with the start of each message. Only the latest run keeps them. */
  failures?: EarlierFailure[];
  /** The percentage of lines. */
  coverage?: number;
}

/** `commit` is absent for a working tree with changes. */
export type RunFacts = Pick<RecordedRun, 'date' | 'isComplete' | 'coverage'> & { commit?: string };

/** What is remembered of one job and variant, on one branch. */
export interface History {
  timings: Timings;
  /** For each test, a hash of its suite, file, name and variant. A namesake has its number in it too. */
  ids: Float64Array;
  /** Their names in the same order, in packed blocks. */
  names: readonly string[];
  /** The oldest first. */
  runs: RecordedRun[];
}

export const NO_HISTORY: History = { timings: {}, ids: new Float64Array(), names: [], runs: [] };

/** Keeps bytes by name. Neither method throws: history is never a reason to fail. */
export interface HistoryStore {
  load(name: string): Promise<Uint8Array | undefined>;
  /** Gives the cause if it could not. */
  save(name: string, bytes: Uint8Array): Promise<string | undefined>;
}
