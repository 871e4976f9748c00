import { asList, asText, dig } from '../../support/values.js';
import { dataOf } from '../parsers.js';
import type { Project } from '../project.js';
import { manifestOf, scriptOf } from './manifest.js';

const ANGULAR_EXECUTOR = /^@(angular\/build|angular-devkit\/build-angular|nx\/angular):(unit-test|karma)$/;

const workspaceAround = (project: Project): Project | undefined =>
  project.upwards().find((folder) => folder.has('nx.json'));

/** The `test` target of a project.json, with the executor that the workspace gives it if it names none. */
function testTargetOf(project: Project): { executor?: string } | undefined {
  const own = dataOf(project, 'project.json');
  const target = dig(own, 'targets', 'test') ?? dig(own, 'architect', 'test');
  const workspace = target === undefined ? undefined : workspaceAround(project);
  if (!workspace) return undefined;
  const defaults = dig(dataOf(workspace, 'nx.json'), 'targetDefaults', 'test');
  const executor = asText(dig(target, 'executor') ?? dig(target, 'builder') ?? dig(defaults, 'executor'));
  return { executor };
}

export interface AngularTarget {
  /** Those after `nx`. */
  words: string[];
  workspace: Project;
  executor: string;
}

/** The `test` target of an Nx project, if one of Angular's builders runs it. */
export function angularTargetOf(project: Project): AngularTarget | undefined {
  const { executor = '' } = testTargetOf(project) ?? {};
  const workspace = ANGULAR_EXECUTOR.test(executor) ? workspaceAround(project) : undefined;
  const name = asText(dig(dataOf(project, 'project.json'), 'name') ?? manifestOf(project).name);
  return workspace && { words: name ? ['run', `${name}:test`] : ['test'], workspace, executor };
}

/** Whether a plugin makes a `test` target for every project that configures its runner. */
const infersTests = (workspace: Project, plugin: RegExp): boolean =>
  asList(dig(dataOf(workspace, 'nx.json'), 'plugins')).some((entry) => {
    const name = dig(entry, 'options', 'targetName') ?? dig(entry, 'options', 'testTargetName') ?? 'test';
    const isLimited = dig(entry, 'include') ?? dig(entry, 'exclude');
    return plugin.test(asText(entry) ?? asText(dig(entry, 'plugin')) ?? '') && name === 'test' && !isLimited;
  });

/** What a project's `test` target amounts to, if that is a runner which the hooks hear from. */
function runnerLineOf(project: Project, workspace: Project): string | undefined {
  const target = testTargetOf(project);
  if (angularTargetOf(project)) return 'ng test';
  if (target?.executor) return target.executor === '@nx/jest:jest' ? 'jest' : undefined;
  if (target) return undefined;
  if (project.find(/^jest\.config\./) && infersTests(workspace, /^@nx\/jest\/plugin$/)) return 'jest';
  return project.find(/^vitest\.config\./) && infersTests(workspace, /^@nx\/vitest(\/plugin)?$/) ? 'vitest' : undefined;
}

/** What `nx run-many -t test` runs besides the packages' scripts. */
export function nxTestCalls(workspace: Project): { project: Project; line: string }[] {
  if (workspace.has('.nxignore')) return [];
  return workspace
    .foldersMatching(['**'], 'project.json')
    .map((folder) => workspace.at(workspace.nameOf(folder)))
    .flatMap((project) => {
      const line = scriptOf(project, 'test') === undefined ? runnerLineOf(project, workspace) : undefined;
      return line ? { project, line } : [];
    });
}
