import type { JobSummary } from '../model/job.js';
import { type Problem, warning } from '../model/problem.js';
import { groupBy, unique } from '../support/collections.js';

// Which of the stored results a merge counts.

/** Results are of one job if a workflow says so, or if they are the same shard or the very same result. */
const slotOf = ({ key, leg, shard, id }: JobSummary): string =>
  JSON.stringify([key, leg ?? (shard ? shard.index : id)]);

/** After "re-run failed jobs" a job has a result from each attempt, and only its newest counts. */
export function newestAttempts<T extends { job: JobSummary }>(results: readonly T[]): T[] {
  return groupBy(results, ({ job }) => slotOf(job)).flatMap((same) => {
    const newest = Math.max(...same.map(({ job }) => job.attempt));
    return same.filter(({ job }) => job.attempt === newest);
  });
}

/** A needed job without results may have called a reusable workflow, whose jobs have ids of their own. */
export function neededAmong<T extends { job: JobSummary }>(
  results: readonly T[],
  needs: Readonly<Record<string, string>>,
): T[] {
  const ids = Object.keys(needs);
  const areAllKnown =
    ids.length > 0 && ids.every((id) => needs[id] === 'skipped' || results.some(({ job }) => job.job === id));
  return results.filter(({ job }) => !areAllKnown || job.job === undefined || ids.includes(job.job));
}

/** Another reporter may be there for these, or they have been forgotten. */
export const unneededFailures = (leftOut: readonly { job: JobSummary }[]): Problem[] =>
  unique(leftOut.flatMap(({ job }) => (job.status === 'FAIL' ? [job.job] : []))).map((id) =>
    warning(
      'job-failed',
      `The tests of the job ${id} have failed, and do not count here.`,
      'If they should, add it to `needs`.',
    ),
  );
