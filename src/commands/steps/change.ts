import { frameworkNamed } from '../../frameworks/index.js';
import { changedFile } from '../../inventory/changed-files.js';
import type { Change, ChangedFile } from '../../model/guards.js';
import type { Plan } from '../../model/plan.js';
import { UsageError } from '../../model/problem.js';
import { CONFIG_FILES, readConfigFile } from '../../options/config-file.js';
import { chosenValues } from '../../options/resolve.js';
import { optionsNamed } from '../../options/table.js';
import { textAt } from '../../repository/base-checkout.js';
import { remembering } from '../../support/collections.js';
import { isWithin } from '../../support/paths.js';
import type { Job } from './job.js';
import { isOurs } from './planning.js';

// Reads how the checkout differs from its base.

/** With the text of each file on the base. */
export interface ReadChange extends Change {
  before(file: string): string | undefined;
}

const INSTALLED = /(^|\/)(node_modules|\.?venv|__pycache__)(\/|$)/;

/** Undefined if the base is not known. Call it before the tests run, since they may change files. */
export async function readChange(job: Job, plan: Plan | undefined, mayFetch: boolean): Promise<ReadChange | undefined> {
  const { checkout, changes } = job;
  const commit = changes.baseCommit(mayFetch);
  const names = commit && changes.filesSince(commit);
  if (!commit || !names) return undefined;
  const before = remembering((file) => textAt(checkout, commit, file));
  const [files, isOwn] = [new Map<string, ChangedFile>(), ownerOf(job, plan)];
  for (const file of names.filter((each) => !isOurs(each, job) && !INSTALLED.test(each)))
    files.set(file, changedFile(file, checkout, before, isOwn(file)));
  const base = changes.base();
  return { commit, name: base?.branch ?? commit.slice(0, 7), files, before };
}

/** A job that has been given its suites answers only for their languages. */
function ownerOf({ directory, options }: Job, plan: Plan | undefined): (file: string) => boolean {
  const isChosen = options.framework ?? options.command ?? options.project[0];
  const calls = isChosen ? (plan?.suites.flatMap(({ invocations }) => invocations) ?? []) : [];
  const languages = calls.flatMap(({ framework }) => frameworkNamed(framework)?.language ?? []);
  return (file) =>
    isWithin(directory, file) && (languages.length === 0 || languages.some(({ isSource }) => isSource(file)));
}

/** What a config file says about the guards. One that cannot be read says nothing. */
export function guardingIn(read: (file: string) => string | undefined) {
  const file = CONFIG_FILES.find((name) => read(name) !== undefined);
  try {
    const config = file === undefined ? undefined : readConfigFile(file, read(file) ?? '');
    const { guard = [] } = chosenValues(optionsNamed('guard'), config ? [config.layer] : []);
    return { guard, quarantine: config?.configuration.quarantine ?? [] };
  } catch (cause) {
    if (!(cause instanceof UsageError)) throw cause;
    return { guard: [], quarantine: [] };
  }
}
