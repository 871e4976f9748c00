import path from 'node:path';
import { exclusionOf } from '../../detect/exclusion.js';
import { foreignFolders } from '../../detect/foreign.js';
import { frameworkNamed } from '../../frameworks/index.js';
import { javascript } from '../../frameworks/javascript/language.js';
import { Project } from '../../frameworks/project.js';
import { pathsAmong } from '../../frameworks/words.js';
import { inventoryOf } from '../../inventory/candidates.js';
import type { Scope } from '../../inventory/inventory.js';
import type { TestFile } from '../../model/inventory.js';
import { isNarrowed, selectsByArgs } from '../../model/options.js';
import type { Invocation, Plan, Suite } from '../../model/plan.js';
import { isTestFileOf } from '../../plan/files.js';
import type { RunRecord } from '../../record/record.js';
import { isWithin } from '../../support/paths.js';
import type { Job } from './job.js';

function choiceOf({ options, configuration, usualChoice }: Job): Scope['choice'] {
  const chosen = {
    args: selectsByArgs(options),
    command: options.command,
    framework: options.framework,
    project: options.project.length,
    suites: configuration.suites.length,
  };
  const option = Object.entries(chosen).find(([, value]) => value)?.[0];
  return option ? { option, isByCaller: option === 'args' || usualChoice !== undefined } : undefined;
}

/** The inventory's code is loaded only if a file may hold tests that have no result. */
async function inventoryIn(job: Job, scope: Pick<Scope, 'plan' | 'isTakenCareOf'>, records: readonly RunRecord[]) {
  const { checkout: repository, directory, configuration } = job;
  const isOpen = (file: string): boolean => !records.some(({ evidence }) => evidence.files.has(file));
  const files = repository.files().filter((file) => isWithin(directory, file) && inventoryOf(file) && isOpen(file));
  if (files.length === 0) return [];
  const { takeInventory } = await import('../../inventory/inventory.js');
  const foreign = scope.plan.foreign ?? foreignFolders(new Project(repository, directory));
  const said = { isExcluded: exclusionOf(configuration), choice: choiceOf(job) };
  return takeInventory({ ...scope, plan: { ...scope.plan, foreign }, repository, files, ...said }, records);
}

const isAccounted = ({ options }: Job): boolean => options.mode === 'full-suite' && !isNarrowed(options);

/** The files of tests that have no result after a run. Undefined for a narrowed one, which answers for no other test. */
export async function unheardAfter(
  job: Job,
  plan: Plan,
  records: readonly RunRecord[],
): Promise<TestFile[] | undefined> {
  if (!isAccounted(job)) return undefined;
  return inventoryIn(job, { plan, isTakenCareOf: (file) => plan.isOfOtherShard?.(file) ?? false }, records);
}

/** Likewise after a run of the affected tests, which answers only for the files that have changed. */
export async function unheardInChange(
  job: Job,
  plan: Plan,
  records: readonly RunRecord[],
): Promise<TestFile[] | undefined> {
  if (!plan.changed || isNarrowed(job.options) || job.options.shard) return undefined;
  return inventoryIn(job, { plan, isTakenCareOf: (file) => !plan.changed?.has(file) }, records);
}

/** False if each of its runners is given paths that lie elsewhere, or none, and does not take the file by its name. */
function mayReach(suite: Suite, file: string, top: Project): boolean {
  const { invocations, work = [] } = suite;
  const misses = ({ framework, directory, args }: Invocation): boolean => {
    const [project, { language, subprojects } = {}] = [top.at(directory), frameworkNamed(framework)];
    const reaches = (folder: string): boolean | undefined => subprojects?.reaches?.(project, args, folder);
    if (language !== javascript) return !isTestFileOf(suite, file) && pathsAmong(args, project).length === 0;
    return reaches('.') === true && !reaches(project.nameOf(path.posix.dirname(file)));
  };
  return work.length > 0 || invocations.length === 0 || !invocations.every(misses);
}

/** Those that a plan can be seen to leave out. What a script reaches shows only when it runs. */
export async function unplanned(job: Job, plan: Plan): Promise<TestFile[]> {
  const mayRun = (suite: Suite, file: string): boolean =>
    isTestFileOf(suite, file) || (suite.origin !== 'detected' && isWithin(suite.directory, file));
  const top = new Project(job.checkout, '.');
  const isDropped = (file: string): boolean =>
    plan.dropped.some(
      ({ directory, framework, isOnPurpose, isSlip }) =>
        (isOnPurpose || isSlip) &&
        isWithin(directory, file) &&
        frameworkNamed(framework)?.browser?.isBrowserTest(top, file) !== false,
    );
  const isApart = (file: string): boolean =>
    (plan.foreign ?? []).some((folder) => isWithin(folder, file)) ||
    isDropped(file) ||
    Boolean(inventoryOf(file)?.separateKind?.(file));
  const mayBeRun = (file: string): boolean => plan.suites.some((suite) => mayRun(suite, file)) && !isApart(file);
  const isTakenCareOf = (file: string): boolean =>
    mayBeRun(file) && plan.suites.some((suite) => mayRun(suite, file) && mayReach(suite, file, top));
  const files = isAccounted(job) && !job.options.shard ? await inventoryIn(job, { plan, isTakenCareOf }, []) : [];
  // That a runner's settings miss a file is a guess, and is shown only where something else answers for it.
  return files.filter(({ file, purpose, elsewhere }) => purpose ?? elsewhere ?? !mayBeRun(file));
}

/** For a merge: those outside of the folders that its jobs have answered for. */
export async function beyond(job: Job, folders: readonly string[], records: readonly RunRecord[]): Promise<TestFile[]> {
  if (folders.length === 0 || folders.some((folder) => isWithin(folder, job.directory))) return [];
  const plan: Plan = {
    suites: [],
    dropped: [],
    problems: [],
    isWebProject: false,
    selection: { files: [], filters: [], tags: [] },
  };
  return inventoryIn(job, { plan, isTakenCareOf: (file) => folders.some((folder) => isWithin(folder, file)) }, records);
}
