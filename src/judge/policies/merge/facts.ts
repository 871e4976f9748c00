import type { Coverage } from '../../../model/coverage.js';
import type { TestFile } from '../../../model/inventory.js';
import type { Declared } from '../../../model/job.js';
import type { Options } from '../../../model/options.js';
import type { Problem } from '../../../model/problem.js';
import type { Baseline } from '../../../record/baseline.js';
import type { RunRecord } from '../../../record/record.js';
import type { JobFacts, Result } from '../../../record/schema.js';
import { cutsShort } from '../../facts.js';

/** What one job has stored. */
export interface JobResult
  extends JobFacts,
    Pick<
      Result,
      | 'status'
      | 'mode'
      | 'commit'
      | 'summary'
      | 'problems'
      | 'baseline'
      | 'web_project'
      | 'not_run'
      | 'guards'
      | 'proof'
      | 'quarantine'
      | 'test_changes'
    > {
  readonly records: readonly RunRecord[];
}

/** The jobs that have one key: the shards of a variant, or a single job. */
export interface Variant {
  readonly jobs: readonly [JobResult, ...JobResult[]];
  /** That of its shards together. */
  readonly coverage?: Coverage;
  /** The one that its shards have stated, if they are of a whole run. */
  readonly baseline?: Baseline;
}

/** All that the verdict on a merge rests on. */
export interface MergeFacts extends Readonly<Declared> {
  readonly options: Pick<Options, 'allowedSkips' | 'minTests' | 'coverageThreshold' | 'guard'>;
  /** The pull request's description, which may waive a guard. */
  readonly description?: readonly string[];
  /** How each job ended, by its id. */
  readonly needs: Readonly<Record<string, string>>;
  readonly variants: readonly Variant[];
  /** The ids of the jobs that have sent a result, whether it counts or not. */
  readonly heardFrom?: readonly string[];
  readonly expected: { commit?: string; runId?: number; sha?: string };
  /** The files of tests that lie outside of every job's folder. */
  readonly inventory?: readonly TestFile[];
  /** Why some results could not be read. */
  readonly problems: readonly Problem[];
  readonly coverage?: Coverage;
}

/** A result of folder version 1 does not say, and there its problems tell. */
export const isWhole = ({ whole, problems }: JobResult): boolean => whole ?? !problems.some(cutsShort);

/** A job that is no shard has written its own history, and knows what was removed. */
export const isShardOfWholeRun = ({ shard, mode, narrowed }: Omit<JobResult, 'records'>): boolean =>
  shard !== undefined && mode === 'full-suite' && !narrowed;
