import type { Plan } from '../../model/plan.js';
import type { Guarding } from './guards.js';
import type { Job } from './job.js';

/** What follows a change through a run. Undefined where none is in view, and only otherwise is its code loaded. */
export async function guardingOf(job: Job, plan?: Plan, wereJudged = false): Promise<Guarding | undefined> {
  const { options, checkout, host } = job;
  const isAsked = options.guard.length > 0 || options.failOn === 'new' || options.base !== undefined;
  const isProposed = host.step
    ? host.step.base?.isProposal
    : checkout.commit && !/^(main|master)$/.test(checkout.branch ?? '');
  return isAsked || isProposed ? (await import('./guards.js')).Guarding.begin(job, plan, wereJudged) : undefined;
}
