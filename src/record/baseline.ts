import type { RunRecord } from './record.js';

/** The run that another is compared with. */
export interface Baseline {
  readonly records: readonly RunRecord[];
  readonly branch: string;
  readonly commit: string;
  /** Otherwise it is the branch's latest run. */
  readonly isMergeBase: boolean;
  /** Nothing kept any of its tests from running. */
  readonly isComplete: boolean;
  /** The percentage of lines. */
  readonly coverage?: number;
  /** An id for each cause of its failures. */
  readonly causes: ReadonlySet<number>;
  /** How often each test has been flaky, by its id, in so many `runs` of the branch. */
  readonly flakes: ReadonlyMap<number, number>;
  readonly runs: number;
}
