import { isFeatureGate } from '../../model/options.js';
import type { Plan } from '../../model/plan.js';
import type { JobHistory } from '../../record/history/job-history.js';
import type { Runner } from '../../run/suites.js';
import type { Job } from './job.js';

/** Undefined where the suites run one after the other. */
export async function parallelFor(
  { options, host }: Job,
  plan: Plan,
  history?: JobHistory,
): Promise<Runner['parallel']> {
  if (options.parallel === 1 || plan.suites.length < 2) return undefined;
  const why = isFeatureGate(options)
    ? '`feature` runs its types of tests in order'
    : options.reports.length + options.coverageFiles.length > 0 &&
      'it would not be known which suite wrote which report. Give each suite its own `reports` and `coverage-files` in .github/test-runner.yml';
  if (why) return void host.log.show([`Despite \`parallel\`, the suites run one after the other, since ${why}.`]);
  const timings = (await history?.timings()) ?? {};
  return {
    most: options.parallel,
    msOf: ({ name }) => timings[name] && Object.values(timings[name]).reduce((sum, ms) => sum + ms, 0),
  };
}
