import path from 'node:path';
import { detectConfigured } from '../detect/configured.js';
import type { Wishes } from '../detect/detect.js';
import { FRAMEWORKS } from '../frameworks/index.js';
import type { Timings } from '../model/history.js';
import type { Configuration, Options } from '../model/options.js';
import { isNarrowed } from '../model/options.js';
import type { Detection, Plan } from '../model/plan.js';
import { CONFIG_FILES, readConfigFile } from '../options/config-file.js';
import { type Layer, resolveOptions, workingDirectoryOf } from '../options/resolve.js';
import { readSessionConfig, SESSION_CONFIG } from '../options/session-config.js';
import { makePlan } from '../plan/plan.js';
import { shardOf } from '../plan/shards.js';
import { Checkout } from '../repository/checkout.js';
import { relativeTo } from '../support/paths.js';

/** What every command starts from. */
export interface Job {
  options: Options;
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
      : [...(config ? [config.layer] : []), ...(session === undefined ? [] : [await readSessionConfig(session)])];
  const configuration = config?.configuration ?? { suites: [], exclude: [] };
  return { options: resolveOptions(given, layers, workingDirectory), configuration, checkout, directory };
}

export function wishesOf(options: Options, directory: string): Wishes {
  const { command, project: projects, targetFramework, args } = options;
  const implied = FRAMEWORKS.find(({ browser, survey }) =>
    options.mode === 'e2e' ? browser : projects.length > 0 && survey,
  );
  const framework = options.mode === 'e2e' ? implied?.id : (options.framework ?? implied?.id);
  return {
    directory,
    framework,
    command,
    projects,
    targetFramework,
    args,
    isTailored: isNarrowed(options) || options.noBuild || projects.length > 0,
  };
}

export const detectFor = ({ options, configuration, checkout, directory }: Job): Detection =>
  detectConfigured(checkout, wishesOf(options, directory), configuration);

export async function planFor(job: Job, timings: () => Promise<Timings>): Promise<Plan> {
  const { options, checkout } = job;
  const plan = makePlan(detectFor(job), options, checkout);
  return options.shard ? shardOf(plan, options.shard, await timings(), checkout) : plan;
}
