import { error, isError, type Problem, warning } from '../model/problem.js';
import type { RunResult, Verdict } from '../record/result.js';

/** A job, as far as it is one of several whose results a merge needs. */
export interface Part {
  shard?: unknown;
  isLeg?: boolean;
}

/** What a merge needs and does not get fails a shard or a leg, so that running failed jobs again mends the run. */
export const unpublished = ({ shard, isLeg }: Part, isForMerge: boolean, message: string, remedy: string): Problem =>
  (shard || isLeg) && isForMerge
    ? error(
        'publish-failed',
        message,
        `The job that merges the results needs this one. Run it again ("Re-run failed jobs" in a workflow). ${remedy}`.trim(),
      )
    : warning('publish-failed', message, `This does not change the test result. ${remedy}`);

export const unsavedHistory = (cause: string | undefined): Problem[] =>
  cause
    ? [unpublished({}, false, `The history was not saved: ${cause}`, 'To keep no history, set `history: false`.')]
    : [];

/** Two jobs that nothing tells apart have one history, so a failure that it has excused may be the other's. */
export const twinProblem = ({ status, baseline }: Pick<RunResult, 'status' | 'baseline'>): Problem =>
  (status === 'PASS' && baseline?.existing_failures ? error : warning)(
    'job-doubled',
    'Another job of this workflow run looks just like this one, so the two share one test history and one comment.',
    'Give each its own `name`. In a reusable workflow, build the `name` from its inputs.',
  );

/** The verdict, with what has gone wrong in publishing it. */
export function afterPublishing<T extends Verdict>(verdict: T, more: readonly Problem[]): T {
  const fatal = verdict.status === 'FAIL' ? undefined : more.find(isError);
  const problems = [...more.filter(isError), ...verdict.problems, ...more.filter((problem) => !isError(problem))];
  return { ...verdict, ...(fatal && { status: 'FAIL', reason: fatal.message }), problems };
}
