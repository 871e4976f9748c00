import type { Change } from '../model/guards.js';
import { isError } from '../model/problem.js';
import type { RunRecord } from './record.js';
import { causeIdsOf } from './test-id.js';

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
  /** In how many of the latest of those a test has passed at once. */
  steadyRuns?(id: number): number;
}

/** From a run of the base that has just been made. */
export function baselineOf(records: readonly RunRecord[], { name, commit }: Change, isWhole: boolean): Baseline {
  const causes = new Set<number>();
  for (const { tests } of records) for (const row of tests.rows()) for (const id of causeIdsOf(row)) causes.add(id);
  const isComplete = isWhole && !records.some(({ problems }) => problems.some(isError));
  return { records, branch: name, commit, isMergeBase: true, isComplete, causes, flakes: new Map(), runs: 1 };
}
