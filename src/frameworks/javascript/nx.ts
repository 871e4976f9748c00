import { asList, asText, dig } from '../../support/values.js';
import { dataOf } from '../parsers.js';
import type { Project } from '../project.js';
import { manifestOf, scriptOf } from './packages.js';

const ANGULAR_EXECUTOR = /^@(angular\/build|angular-devkit\/build-angular|nx\/angular):(unit-test|karma)$/;

/** The `test` target of a project.json, with the executor that the workspace gives it if it names none. */
function testTargetOf(project: Project) {
  const own = dataOf(project, 'project.json');
  const target = dig(own, 'targets', 'test') ?? dig(own, 'architect', 'test');
  const workspace = target === undefined ? undefined : project.upwards().find((folder) => folder.has('nx.json'));
  if (!workspace) return undefined;
  const defaults = dig(dataOf(workspace, 'nx.json'), 'targetDefaults', 'test');
  const executor = asText(dig(target, 'executor') ?? dig(target, 'builder') ?? dig(defaults, 'executor')) ?? '';
  const name = asText(own.name ?? manifestOf(project).name);
  return { workspace, executor, words: name ? ['nx', 'run', `${name}:test`] : ['nx', 'test'] };
}

/** The `test` target of an Nx project, if one of Angular's builders runs it. */
export function angularTargetOf(project: Project) {
  const target = testTargetOf(project);
  return target && ANGULAR_EXECUTOR.test(target.executor) ? target : undefined;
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
  if (target) return target.executor === '@nx/jest:jest' ? 'jest' : undefined;
  if (project.find(/^jest\.config\./) && infersTests(workspace, /^@nx\/jest\/plugin$/)) return 'jest';
  return project.find(/^vitest\.config\./) && infersTests(workspace, /^@nx\/vitest(\/plugin)?$/) ? 'vitest' : undefined;
}

/** What `nx run-many -t test` runs besides the packages' scripts. */
export function nxTestCalls(workspace: Project): { project: Project; line: string }[] {
  if (workspace.has('.nxignore')) return [];
  return workspace.foldersMatching(['**'], 'project.json').flatMap((folder) => {
    const project = workspace.at(workspace.nameOf(folder));
    const line = scriptOf(project, 'test') === undefined && runnerLineOf(project, workspace);
    return line ? { project, line } : [];
  });
}
