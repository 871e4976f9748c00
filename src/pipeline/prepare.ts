import path from 'node:path';
import { detectConfigured } from '../detect/configured.js';
import type { DetectOptions } from '../detect/detect.js';
import { FRAMEWORKS, loadParsers } from '../frameworks/index.js';
import { Project } from '../frameworks/project.js';
import type { ChangedLines } from '../model/change.js';
import type { Timings } from '../model/history.js';
import type { Configuration, Options } from '../model/options.js';
import { isFeatureGate, isNarrowed, selectsByArgs } from '../model/options.js';
import type { Detection, Plan } from '../model/plan.js';
import { GATE_FILE } from '../model/stored.js';
import { CONFIG_FILES, readConfigFile } from '../options/config-file.js';
import type { Layer } from '../options/layer.js';
import { resolveOptions, usualChoice, workingDirectoryOf } from '../options/resolve.js';
import { readSessionConfig, SESSION_CONFIG } from '../options/session-config.js';
import { makePlan } from '../plan/plan.js';
import { Checkout } from '../repository/checkout.js';
import { relativeTo } from '../support/paths.js';

/** What every command starts from. */
export interface Job {
  options: Options;
  /** If a flag or an input chooses among the suites, the choice that the project's own files make. */
  usualChoice?: Partial<Options>;
  configuration: Configuration;
  checkout: Checkout;
  /** The working directory, as a repository path. */
  directory: string;
}

export async function openJob(given: Layer, cwd: string): Promise<Job> {
  const workingDirectory = workingDirectoryOf(given, cwd);
  const checkout = new Checkout(workingDirectory);
  const directory = relativeTo(checkout.root, workingDirectory) ?? '.';
  const session = checkout.read(path.posix.join(directory, SESSION_CONFIG));
  const file = CONFIG_FILES.find((name) => checkout.exists(name));
  const config = file === undefined ? undefined : await readConfigFile(file, checkout.read(file) ?? '');
  // The jobs of a merge have each applied these already.
  const layers =
    given.values.mode?.trim() === 'merge'
      ? []
      : [...(config ? [config.layer] : []), ...(session === undefined ? [] : [readSessionConfig(session)])];
  const configuration = config?.configuration ?? { suites: [], exclude: [], types: [] };
  const options = resolveOptions(given, layers, workingDirectory);
  return { options, usualChoice: usualChoice(given, layers), configuration, checkout, directory };
}

export function detectOptionsOf(options: Options, directory: string): DetectOptions {
  const { command, project: projects, targetFramework, args } = options;
  const implied = FRAMEWORKS.find(({ browser, subprojects }) =>
    options.mode === 'e2e' ? browser : projects.length > 0 && subprojects?.detect,
  );
  const framework = options.mode === 'e2e' ? implied?.id : (options.framework ?? implied?.id);
  return {
    directory,
    framework,
    command,
    projects,
    targetFramework,
    args,
    needsOurCommand: isNarrowed(options) || options.noBuild || projects.length > 0,
  };
}

/** `loadParsers` must have been awaited. */
export const detectFor = ({ options, configuration, checkout, directory }: Job): Detection =>
  detectConfigured(checkout, detectOptionsOf(options, directory), configuration);

function leavesSuitesOut({ suites }: Plan, job: Job): boolean {
  if (!job.usualChoice || job.options.mode !== 'full-suite') return false;
  const options = { ...job.options, ...job.usualChoice };
  return makePlan(detectFor({ ...job, options }), options, job.checkout).suites.length > suites.length;
}

export async function planFor(
  job: Job,
  memory: { timings(): Promise<Timings> },
  changes: { lines(): Promise<ChangedLines | undefined> },
): Promise<Plan> {
  const { options, checkout } = job;
  const changed = async (): Promise<string[] | undefined> => {
    const lines = await changes.lines();
    return lines && Object.keys(lines).filter((file) => !isOurs(file, job));
  };
  await loadParsers(checkout);
  const detection = detectFor(job);
  if (isFeatureGate(options)) {
    const { featurePlan } = await import('../plan/feature.js');
    return featurePlan(
      detection,
      options,
      job.configuration.types,
      await changed(),
      new Project(checkout, job.directory),
    );
  }
  let plan = makePlan(detection, options, checkout);
  plan.isNarrowedByFlags = selectsByArgs(options) || leavesSuitesOut(plan, job);
  if (options.mode === 'affected' && plan.suites.length > 0)
    plan = (await import('../plan/affected.js')).affectedPart(plan, await changed(), checkout, options.base);
  return options.shard
    ? (await import('../plan/shards.js')).shardOf(plan, options.shard, await memory.timings(), checkout)
    : plan;
}

/** What earlier runs have left in the working tree is no part of the change. */
const isOurs = (file: string, { options: { outputDir, history }, checkout }: Job): boolean =>
  path.posix.basename(file) === GATE_FILE ||
  (!checkout.isTracked(file) &&
    [outputDir, history].some(
      (folder) =>
        typeof folder === 'string' && folder !== checkout.root && relativeTo(folder, path.join(checkout.root, file)),
    ));
