import path from 'node:path';
import { detectionOf } from '../../detect/command.js';
import { frameworkNamed, nameFilterIn } from '../../frameworks/index.js';
import { Project } from '../../frameworks/project.js';
import { isFeatureGate, selectsByArgs } from '../../model/options.js';
import type { Plan } from '../../model/plan.js';
import { GATE_FILE } from '../../model/stored.js';
import { makePlan } from '../../plan/plan.js';
import { relativeTo } from '../../support/paths.js';
import { historyOf } from './history.js';
import type { Job } from './job.js';

/** Whether a variable of the caller's shell, or a `command` given for this run, picks among the tests of a file. */
function selectsInFiles({ suites }: Plan, { options, usualChoice, host }: Job): boolean {
  const isOneOff = usualChoice && 'command' in usualChoice && options.command !== usualChoice.command;
  return suites.some(({ invocations }) =>
    invocations.some(({ framework, args }) => {
      const variable = host.env[frameworkNamed(framework)?.selects?.variable ?? ''] ?? '';
      return nameFilterIn(framework, [...variable.split(' '), ...(isOneOff ? args : [])]) !== undefined;
    }),
  );
}

/** With `whyAll`, `mode: affected` spares no test. */
export async function planFor(job: Job, whyAll?: string): Promise<Plan> {
  const { options, checkout } = job;
  const changed = async (): Promise<string[] | undefined> => {
    const lines = await job.changes.lines();
    return lines && Object.keys(lines).filter((file) => !isOurs(file, job));
  };
  // Detection is loaded only where no `command` takes its place.
  const command = options.mode === 'e2e' ? undefined : options.command;
  const detecting = command ? undefined : await import('./detection.js');
  const detection =
    detecting?.detectFor(job) ?? detectionOf(command ?? '', new Project(checkout, job.directory), options.framework);
  if (isFeatureGate(options)) {
    const { featurePlan } = await import('../../plan/feature.js');
    return featurePlan(
      detection,
      options,
      job.configuration.types,
      await changed(),
      new Project(checkout, job.directory),
    );
  }
  let plan = makePlan(detection, options, checkout);
  plan.isNarrowedByFlags = selectsByArgs(options) || detecting?.leavesSuitesOut(plan, job) || selectsInFiles(plan, job);
  if (options.mode === 'affected' && plan.suites.length > 0)
    plan = (await import('../../plan/affected.js')).affectedPart(plan, await changed(), checkout, options, whyAll);
  return options.shard
    ? (await import('../../plan/shards.js')).shardOf(
        plan,
        options.shard,
        (await (await historyOf(job))?.timings(job.host.agree)) ?? {},
        checkout,
      )
    : plan;
}

/** Hands the types of a feature that have no tests to `generate-command`, and plans again. */
export async function withGeneratedTests(plan: Plan, job: Job): Promise<Plan> {
  const { generateCommand, feature } = job.options;
  if (!generateCommand || !plan.missingTypes?.length) return plan;
  const missing = plan.missingTypes.map(({ name, paths, expected }) => ({ type: name, paths, expected }));
  await job.shell.plain({ name: 'generate-command', directory: job.directory }, generateCommand, {
    input: { feature, missing },
  });
  job.checkout.refresh();
  return planFor(job);
}

/** What earlier runs have left in the working tree is no part of the change. */
export const isOurs = (file: string, { options: { outputDir, history }, checkout }: Job): boolean =>
  path.posix.basename(file) === GATE_FILE ||
  (!checkout.isTracked(file) &&
    [outputDir, history].some(
      (folder) =>
        typeof folder === 'string' && folder !== checkout.root && relativeTo(folder, path.join(checkout.root, file)),
    ));
