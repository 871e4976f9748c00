import { frameworkNamed } from '../../frameworks/index.js';
import { changedFile, VENDORED } from '../../inventory/changed-files.js';
import type { Change, ChangedFile } from '../../model/guards.js';
import type { Configuration, Options } from '../../model/options.js';
import type { Plan } from '../../model/plan.js';
import { UsageError } from '../../model/problem.js';
import { CONFIG_FILES, readConfigFile } from '../../options/config-file.js';
import { givenIn } from '../../options/layer.js';
import { chosenValues } from '../../options/resolve.js';
import { optionsNamed } from '../../options/table.js';
import { Changes } from '../../repository/base.js';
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
export function readChange(job: Job, plan: Plan | undefined, mayFetch: boolean): ReadChange | undefined {
  const { options, given, checkout, host } = job;
  // A change cannot choose what it is compared with: the config file's `base` holds once the usual base has it too.
  const changes = new Changes({ options: { ...options, base: undefined }, checkout }, host);
  const usual = options.base && !givenIn(given, 'base') ? changeIn({ ...job, changes }, plan, mayFetch) : undefined;
  return usual && guardingIn(usual.before).base !== options.base ? usual : changeIn(job, plan, mayFetch);
}

function changeIn(job: Job, plan: Plan | undefined, mayFetch: boolean): ReadChange | undefined {
  const { checkout, changes } = job;
  const commit = changes.baseCommit(mayFetch);
  const names = commit && changes.filesSince(commit);
  if (!commit || !names) return undefined;
  const before = remembering((file) => textAt(checkout, commit, file));
  const [files, isOwn] = [new Map<string, ChangedFile>(), ownerOf(job, plan)];
  const isInstalled = (file: string): boolean =>
    INSTALLED.test(file) || (VENDORED.test(file) && !checkout.isTracked(file) && checkout.exists(file));
  for (const file of names.filter((each) => !isOurs(each, job) && !isInstalled(each)))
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
export function guardingIn(
  read: (file: string) => string | undefined,
): Pick<Options, 'guard' | 'base'> & Pick<Configuration, 'quarantine'> {
  const file = CONFIG_FILES.find((name) => read(name) !== undefined);
  try {
    const config = file === undefined ? undefined : readConfigFile(file, read(file) ?? '');
    const { guard = [], base } = chosenValues(optionsNamed('guard', 'base'), config ? [config.layer] : []);
    return { guard, base, quarantine: config?.configuration.quarantine ?? [] };
  } catch (cause) {
    if (!(cause instanceof UsageError)) throw cause;
    return { guard: [], quarantine: [] };
  }
}
