import { error, type Problem } from '../model/problem.js';
import { findOnPath } from '../support/programs.js';
import type { Project } from './project.js';

export const dependenciesMissing = (what: string, installCommand: string): Problem =>
  error('dependencies-missing', `Dependencies not installed: ${what}.`, `Run "${installCommand}" to install it.`);

/** The problem, if `program` is not on PATH. `setUp` is the action that installs it. */
export function programMissing(what: string, program: string, setUp: string): Problem | undefined {
  const suggestion = `Install it, and put \`${program}\` on PATH. In a workflow, add ${setUp} as an earlier step.`;
  return findOnPath(program) ? undefined : error('program-not-found', `${what} is not installed.`, suggestion);
}

/** For `stopsEarly`: names the first of these files that has such a setting. */
export function stopsBySetting(project: Project, files: readonly string[], stops: (file: string) => unknown) {
  const file = files.find(stops);
  return file && `${project.path(file)} tells it to stop at a failure`;
}
