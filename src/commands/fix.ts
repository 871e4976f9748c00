import type { Fixes, RunResult } from '../record/result.js';
import { Snapshot } from '../repository/snapshot.js';
import { scratchFolder } from '../support/scratch.js';
import { perform } from './index.js';
import { Fixer } from './steps/fixer.js';
import { type Job, jobOf } from './steps/job.js';

/** A run that excuses no failure, and leaves neither a gate file, nor result files, nor history. */
function trial(job: Job): Promise<RunResult> {
  job.checkout.refresh();
  const options = {
    ...job.options,
    history: false,
    failOn: 'any' as const,
    rerun: 'all' as const,
    guard: [],
    quarantine: [],
    expect: undefined,
    generateCommand: undefined,
  };
  return perform(jobOf({ ...job, options }, { ...job.host, earlierResult: undefined }), (result) => result);
}

async function mend(job: Job, judged: RunResult): Promise<RunResult & { fixes: Fixes }> {
  const fixer = new Fixer(job, () => trial(job), judged);
  await fixer.mendAll();
  return { ...fixer.current, fixes: { made: fixer.made, left: fixer.left() } };
}

/** Runs the tests, mends what it can, and gives the result of the files as it leaves them. */
export const fix = async (job: Job): Promise<RunResult> => mend(job, await trial(job));

/** Finds fixes for a run that has been judged, and leaves the checkout as it was. */
export async function proposeFixes(job: Job, judged: RunResult): Promise<Fixes> {
  const snapshot = new Snapshot(job.checkout, scratchFolder());
  try {
    return (await mend(job, judged)).fixes;
  } finally {
    snapshot.restore();
  }
}
