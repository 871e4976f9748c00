import type { TestJob } from '../../../model/job.js';
import { type Problem, warning } from '../../../model/problem.js';
import type { JobFacts, Status } from '../../../record/schema.js';
import { groupBy, unique } from '../../../support/collections.js';

interface Stored {
  job: JobFacts;
  status: Status;
}

/** Results are of one job if a workflow says so, or if they are the same shard or the very same result. */
const slotOf = ({ job: { key, leg, shard, id } }: Stored): string =>
  JSON.stringify([key, leg ?? (shard ? shard.index : id)]);

const byPlace = ({ job: a }: Stored, { job: b }: Stored): number =>
  a.label.localeCompare(b.label) || (a.shard?.index ?? 0) - (b.shard?.index ?? 0);

/** The stored results that a merge counts, in order, and warnings of those that it leaves out. */
export function countedAmong<T extends Stored>(
  all: readonly T[],
  needs: Readonly<Record<string, string>>,
  testJobs: readonly TestJob[] = [],
): { counted: T[]; problems: Problem[] } {
  // After "Re-run failed jobs" a job has a result from each attempt.
  const newest = groupBy(all, slotOf).flatMap((same) => {
    const attempt = Math.max(...same.map(({ job }) => job.attempt));
    return same.filter(({ job }) => job.attempt === attempt);
  });
  // A needed job without results may have called a reusable workflow, whose jobs have ids of their own.
  const ids = Object.keys(needs);
  const areAllKnown =
    ids.length > 0 && ids.every((id) => needs[id] === 'skipped' || newest.some(({ job }) => job.job === id));
  const isNeeded = ({ job: { job } }: Stored): boolean => {
    const owners = testJobs.filter(({ senders }) => senders.some((sender) => sender.job === job));
    if (owners.length > 0) return owners.some(({ place }) => place === 'awaited');
    return !areAllKnown || job === undefined || ids.includes(job);
  };
  // Another reporter may be there for the others, or they have been forgotten.
  const failed = newest.filter((result) => !isNeeded(result) && result.status === 'FAIL').map(({ job }) => job.job);
  const problems = unique(failed).map((id) =>
    warning(
      'job-failed',
      `The tests of the job ${id} have failed, and do not count here.`,
      'If they should, add it to `needs`.',
    ),
  );
  return { counted: newest.filter(isNeeded).sort(byPlace), problems };
}
