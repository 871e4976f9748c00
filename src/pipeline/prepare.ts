import path from 'node:path';
import { detect } from '../detect/detect.js';
import type { Options } from '../model/options.js';
import type { Detection, Plan } from '../model/plan.js';
import { type Layer, resolveOptions, workingDirectoryOf } from '../options/resolve.js';
import { readSessionConfig, SESSION_CONFIG } from '../options/session-config.js';
import { makePlan } from '../plan/plan.js';
import { Checkout } from '../repository/checkout.js';
import { relativeTo } from '../support/paths.js';

/** What every command starts from. */
export interface Job {
  options: Options;
  checkout: Checkout;
  /** The working directory, as a repository path. */
  directory: string;
}

export async function openJob(given: Layer, cwd: string): Promise<Job> {
  const workingDirectory = workingDirectoryOf(given, cwd);
  const checkout = new Checkout(workingDirectory);
  const directory = relativeTo(checkout.root, workingDirectory) ?? '.';
  const session = checkout.read(path.posix.join(directory, SESSION_CONFIG));
  const files = session === undefined ? [] : [await readSessionConfig(session)];
  return { options: resolveOptions(given, files, workingDirectory), checkout, directory };
}

export function detectFor({ options: { framework, command }, checkout, directory }: Job): Detection {
  return detect(checkout, { directory, framework, command });
}

export const planFor = (job: Job): Plan => makePlan(detectFor(job), job.options, job.checkout);
