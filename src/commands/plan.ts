import { allowingNoTests } from '../judge/policies/if-no-tests.js';
import { notRunOf } from '../judge/rules/accounts.js';
import type { Plan } from '../model/plan.js';
import { redactProblem } from '../record/redact.js';
import { unplanned } from './steps/inventory.js';
import type { Job } from './steps/job.js';
import { planFor } from './steps/planning.js';

/** What `run` would run, fit to be shown. */
export async function plan(job: Job): Promise<Plan> {
  const { redactor } = job.host;
  const made = await planFor(job);
  return {
    ...made,
    suites: made.suites.map((suite) => ({
      ...suite,
      command: redactor.redact(suite.command),
      reason: redactor.redact(suite.reason),
    })),
    notRun: notRunOf({ inventory: await unplanned(job, made), records: [] }),
    problems: allowingNoTests(job.options, made.problems).map((problem) => redactProblem(problem, redactor)),
  };
}
