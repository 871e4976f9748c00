import type { ChangedLines } from '../model/change.js';
import type { Coverage } from '../model/coverage.js';
import type { TestFile } from '../model/inventory.js';
import type { Options } from '../model/options.js';
import type { Plan } from '../model/plan.js';
import { isError, type Problem } from '../model/problem.js';
import type { Baseline } from '../record/baseline.js';
import type { RunRecord } from '../record/record.js';
import type { Verdict } from '../record/result.js';
import type { Comparison, Failure, GuardEvidence, NotRun, Result } from '../record/schema.js';
import { clip } from '../support/text.js';

/** All that a verdict on one job rests on. */
export interface Facts {
  readonly options: Options;
  /** Absent in report mode. */
  readonly plan?: Plan;
  readonly records: readonly RunRecord[];
  /** The files of tests that have no result. Absent for a run that is narrowed. */
  readonly inventory?: readonly TestFile[];
  /** In place of that, what the attempt before has made of it. */
  readonly notRun?: readonly NotRun[];
  /** In `affected` mode, the inventory of the changed files. */
  readonly changedInventory?: readonly TestFile[];
  readonly isExcluded?: (file: string) => boolean;
  readonly coverage?: Coverage;
  readonly changed?: ChangedLines;
  /** The text of a file of the repository. */
  readonly sourceOf?: (file: string) => string | undefined;
  readonly baseline?: Baseline;
  /** Why the base could not be run for one, worded to follow "since". */
  readonly whyNoBaseline?: string;
  /** Absent where no change is in view. */
  readonly changePolicy?: ChangePolicy;
  /** What failed in the attempt before, at the same commit. */
  readonly earlierFailures?: readonly Failure[];
}

/** What there is to say of a change, and what a shard leaves to the merge. */
export interface OfChange extends Pick<Result, 'guards' | 'proof' | 'test_changes'> {
  readonly deferred?: GuardEvidence;
}

/** `wholeComparison` is one of a run that has all tests. */
export type ChangePolicy = (
  facts: Facts,
  found: { hasEnded: boolean; notRun?: readonly NotRun[]; wholeComparison?: Comparison },
) => OfChange & { problems: Problem[] };

export interface Judgement extends Verdict, OfChange, Pick<Result, 'notes' | 'flakes' | 'quarantine'> {
  /** With what the policies have noted on them. */
  readonly records: readonly RunRecord[];
  readonly comparison?: Comparison;
  readonly notRun?: readonly NotRun[];
  /** Every test that the run answers for has run, or was left out on purpose. False until that has been shown. */
  readonly isWhole?: boolean;
}

/** Whether some tests may not have run because of it. The gates are judged only after all have. */
export const cutsShort = (problem: Problem): boolean =>
  isError(problem) &&
  !/^(coverage-|too-few-tests|pass-rate|test-too-slow|no-browser-tests|tests-(removed|skipped)|not-proven|unstable-test|guard-not-judged)/.test(
    problem.code,
  );

const errorsFirst = (problems: readonly Problem[]): Problem[] => [
  ...problems.filter(isError),
  ...problems.filter((problem) => !isError(problem)),
];

/** `FAIL` if there is an error or `failedTests` says that any block. Only otherwise is `passed` asked for a reason. */
export function verdictOf(failedTests: string | undefined, found: readonly Problem[], passed: () => string): Verdict {
  const problems = errorsFirst(found);
  const causes = [failedTests, problems.find(isError)?.message].filter(Boolean);
  return causes.length > 0
    ? { status: 'FAIL', reason: clip(causes.join(' '), 500), problems }
    : { status: 'PASS', reason: passed(), problems };
}

/** For a job that ended before it could be judged. */
export const unfinished = (problem: Problem): Judgement => ({
  status: 'FAIL',
  reason: problem.message,
  problems: [problem],
  records: [],
});
