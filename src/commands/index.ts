import { unfinished } from '../judge/facts.js';
import { problemOf, UsageError } from '../model/problem.js';
import type { RunResult } from '../record/result.js';
import type { Job } from './steps/job.js';

/** Writes a result out, and gives it with whatever has gone wrong in that. */
export type Publish = (result: RunResult) => RunResult | Promise<RunResult>;

async function commandFor({ options: { mode } }: Job): Promise<(job: Job, publish: Publish) => Promise<RunResult>> {
  if (mode === 'merge') return (await import('./merge.js')).merge;
  if (mode === 'hunt') return (await import('./hunt.js')).hunt;
  return mode === 'report' ? (await import('./report.js')).report : (await import('./run.js')).run;
}

/** Does the command that the job's mode stands for. Only a usage error is thrown: any other is a failed result. */
export async function perform(job: Job, publish: Publish): Promise<RunResult> {
  try {
    return await (await commandFor(job))(job, publish);
  } catch (thrown) {
    if (thrown instanceof UsageError) throw thrown;
    const { jobResult } = await import('./steps/result.js');
    return publish(jobResult(job, unfinished(problemOf(thrown))));
  }
}
