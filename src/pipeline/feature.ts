import type { FeatureResult } from '../model/feature.js';
import type { TestEntry } from '../model/job.js';
import type { Options } from '../model/options.js';
import type { Plan } from '../model/plan.js';
import { noCounts } from '../model/result.js';
import { unique } from '../support/collections.js';
import type { Commands } from './commands.js';
import type { Job } from './prepare.js';

/** Hands the types without tests to `generate-command`, and plans again. */
export async function withGenerated(
  plan: Plan,
  { options, checkout, directory }: Job,
  commands: Commands,
  replan: () => Promise<Plan>,
): Promise<Plan> {
  const { generateCommand, feature } = options;
  if (!generateCommand || !plan.missingTypes?.length) return plan;
  const missing = plan.missingTypes.map(({ name, paths, expected }) => ({ type: name, paths, expected }));
  await commands.plain({ name: 'generate-command', directory }, generateCommand, { input: { feature, missing } });
  checkout.refresh();
  return replan();
}

/** Counts a feature's tests by type and file, as they are handed to `count`. */
export function featureTally({ suites }: Plan, { feature }: Options): FeatureResult & { count(test: TestEntry): void } {
  const types = unique(suites.flatMap(({ type }) => type ?? [])).map(
    ({ name, title }): FeatureResult['types'][number] => ({ name, title, files: new Map() }),
  );
  function count({ suite, file, status }: TestEntry): void {
    const files = types.find(({ name }) => name === suites.find((each) => each.name === suite)?.type?.name)?.files;
    const counts = files?.get(file) ?? noCounts();
    counts.total += 1;
    counts[status === 'flaky' ? 'passed' : status] += 1;
    files?.set(file, counts);
  }
  return { name: feature, types, count };
}
