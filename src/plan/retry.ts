import path from 'node:path';
import { frameworkNamed } from '../frameworks/index.js';
import { Project } from '../frameworks/project.js';
import { type Options, optionsOf } from '../model/options.js';
import type { Suite } from '../model/plan.js';
import type { Repository } from '../model/repository.js';
import type { FailedTest, RunRecord } from '../record/record.js';
import { suiteOf } from './plan.js';

// A test that fails for what another has left behind would pass alone. So it runs again in the company in which it failed.

/** These give each file a process or a context of its own. Under the others, a file shares one with its package. */
const KEEPS_FILES_APART = new Set([
  ...['jest', 'vitest', 'nuxt', 'node-test', 'ava', 'tap', 'playwright', 'cypress'],
  ...['deno', 'dart', 'flutter', 'bats'],
]);

/** The files of the first run that hold these tests or their company. Undefined if that takes all of the suite. */
export function companyOf(
  tests: readonly { file?: string }[],
  ran: ReadonlyMap<string, string>,
  suite: Suite,
  repository: Repository,
): string[] | undefined {
  if (tests.some(({ file }) => !file)) return undefined;
  const project = new Project(repository, suite.directory);
  const groupsOf = (file: string): string[] => {
    const runner = ran.get(file) || suite.framework;
    if (KEEPS_FILES_APART.has(runner)) return [file];
    const unit = frameworkNamed(runner)?.shards?.unitOf?.(file, project);
    return [path.posix.dirname(file), ...(unit === undefined ? [] : [unit])].map((group) => `${runner} ${group}`);
  };
  const groups = new Set(tests.flatMap(({ file = '' }) => groupsOf(file)));
  const files = [...ran.keys()].filter((file) => groupsOf(file).some((group) => groups.has(group)));
  return files.length < ran.size ? files : undefined;
}

/** The suite that runs these tests of a record once more. */
export const retryOf = (
  suite: Suite,
  { evidence }: RunRecord,
  tests: readonly FailedTest[],
  options: Options,
  repository: Repository,
): Suite => repeatOf(suite, companyOf(tests, evidence.files, suite, repository), options, repository);

/** The suite that runs these of its files once more, or else all of them. */
export function repeatOf(
  suite: Suite,
  files: string[] | undefined,
  options: Options,
  repository: Repository,
  noBuild = true,
): Suite {
  const asked: Options = {
    ...optionsOf(suite, options),
    args: suite.askedArgs,
    filter: suite.filters,
    tag: suite.tags,
    coverage: 'false',
    noBuild,
    diagnostics: [],
  };
  const again = suiteOf(suite, files ?? suite.files ?? [], asked, repository);
  const narrowing = files && { split: undefined, related: undefined };
  return { ...again, ...narrowing, command: suite.unit ? again.command : suite.command };
}
