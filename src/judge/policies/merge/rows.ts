import { jobLabel } from '../../../model/job.js';
import { summaryOf } from '../../../record/record.js';
import type { JobRow } from '../../../record/schema.js';
import type { JobResult, MergeFacts, Variant } from './facts.js';

const STATES: Record<string, JobRow['state']> = { success: 'passed', skipped: 'skipped', cancelled: 'cancelled' };

const rowOf = (job: JobResult): JobRow => ({
  name: jobLabel(job),
  state: job.status === 'FAIL' ? 'failed' : 'passed',
  summary: job.summary,
});
const emptyRow = (name: string, state: JobRow['state']): JobRow => ({ name, state, summary: summaryOf(undefined, 0) });

function rowsOf({ jobs }: Variant): JobRow[] {
  const [{ label, shard }] = jobs;
  if (!shard) return jobs.map(rowOf);
  return Array.from({ length: shard.total }, (_, place) => {
    const found = jobs.filter((job) => job.shard?.index === place + 1);
    return found.length > 0
      ? found.map(rowOf)
      : emptyRow(jobLabel({ label, shard: { ...shard, index: place + 1 } }), 'missing');
  }).flat();
}

/** A row for each result, each shard that sent none, and each needed job that has none. */
export function jobRows({ variants, needs, testJobs = [], options }: MergeFacts): JobRow[] {
  const owes = (id: string): boolean =>
    !options.allowedSkips.includes(id) &&
    testJobs.some((job) => job.id === id && job.senders.some(({ job: sender, least }) => sender === id && least > 0));
  const stateOf = (id: string, result: string): JobRow['state'] =>
    result === 'success' && owes(id) ? 'missing' : (STATES[result] ?? 'failed');
  const silent = Object.entries(needs).filter(
    ([id]) => !variants.some(({ jobs }) => jobs.some(({ job }) => job === id)),
  );
  return [...variants.flatMap(rowsOf), ...silent.map(([id, result]) => emptyRow(id, stateOf(id, result)))];
}
