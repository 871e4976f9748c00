import { type JobRow, type JobSummary, jobLabel } from '../model/job.js';
import { groupBy } from '../support/collections.js';

import type { MergeEvidence } from './merge-rules.js';

/** A row for each result, each shard that sent none, and each needed job that has none. */
export function jobRows({ jobs, needs }: Pick<MergeEvidence, 'jobs' | 'needs'>): JobRow[] {
  const STATES: Record<string, JobRow['state']> = { success: 'passed', skipped: 'skipped', cancelled: 'cancelled' };
  const rowsOf = (same: readonly [JobSummary, ...JobSummary[]]): JobRow[] => {
    const [{ label, shard }] = same;
    const rowOf = (job: JobSummary): JobRow => ({
      label: jobLabel(job),
      state: job.status === 'FAIL' ? 'failed' : 'passed',
      counts: job.counts,
      durationMs: job.durationMs,
    });
    if (!shard) return same.map(rowOf);
    return Array.from({ length: shard.total }, (_, place): JobRow[] => {
      const found = same.filter((job) => job.shard?.index === place + 1);
      return found.length > 0
        ? found.map(rowOf)
        : [{ label: jobLabel({ label, shard: { ...shard, index: place + 1 } }), state: 'missing' }];
    }).flat();
  };
  const silent = Object.entries(needs).filter(([id]) => !jobs.some(({ job }) => job === id));
  return [
    ...groupBy(jobs, ({ key }) => key).flatMap(rowsOf),
    ...silent.map(([label, result]): JobRow => ({ label, state: STATES[result] ?? 'failed' })),
  ];
}
