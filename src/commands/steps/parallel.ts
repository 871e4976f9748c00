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
    ? 'a feature gate runs its types in order'
    : options.reports.length + options.coverageFiles.length > 0 &&
      'their files could not be told apart. Give each suite its own `reports` and `coverage-files` in the config file';
  if (why) return void host.log.show([`The suites run one after the other, since ${why}.`]);
  const timings = (await history?.timings()) ?? {};
  return {
    most: options.parallel,
    msOf: ({ name }) => timings[name] && Object.values(timings[name]).reduce((sum, ms) => sum + ms, 0),
  };
}
