import { frameworkNamed } from '../frameworks/index.js';
import { javascript } from '../frameworks/javascript/language.js';
import { membersOf } from '../frameworks/javascript/workspaces.js';
import { Project } from '../frameworks/project.js';
import type { Candidate, Detection, Invocation } from '../model/plan.js';
import { warning } from '../model/problem.js';
import type { Repository } from '../model/repository.js';
import { isWithin } from '../support/paths.js';
import type { Found } from './candidates.js';

const languageOf = ({ framework }: Candidate | Invocation): unknown =>
  frameworkNamed(framework)?.language ?? javascript;

function runsTestsOf(invocation: Invocation, { candidate: other, runsBeside }: Found, repository: Repository): boolean {
  if (!isWithin(invocation.directory, other.directory) || languageOf(invocation) !== languageOf(other)) return false;
  if (invocation.directory === other.directory)
    return (other.origin === 'detected' && !runsBeside) || invocation.framework === other.framework;
  const project = new Project(repository, invocation.directory);
  const reaches = frameworkNamed(invocation.framework)?.subprojects?.reaches;
  return (
    invocation.framework === other.framework &&
    (reaches?.(project, invocation.args, project.nameOf(other.directory)) ?? false)
  );
}

/** Why `other` need not run, given that `found` does. */
function overlap({ candidate, visited, keepsApart }: Found, other: Found, repository: Repository): string | undefined {
  const who = `"${candidate.command}" in ${candidate.directory}`;
  const isVisited = other.candidate.origin === 'script' && visited.includes(other.candidate.directory);
  if (
    isVisited ||
    (!keepsApart && candidate.invocations.some((invocation) => runsTestsOf(invocation, other, repository)))
  )
    return `${who} runs these tests`;
  return undefined;
}

/** Why `other` does not run, if a script that calls some of a workspace's packages does not call it. */
function passedOver(
  { candidate, visited }: Found,
  { candidate: other }: Found,
  repository: Repository,
): string | undefined {
  const members =
    visited.length > 0 && languageOf(other) === javascript
      ? membersOf(new Project(repository, candidate.directory))
      : [];
  const isMember = (directory: string): boolean => members.some((member) => member.directory === directory);
  return visited.some(isMember) && isMember(other.directory)
    ? `"${candidate.command}" in ${candidate.directory} chooses among the workspace's packages, and leaves this one out`
    : undefined;
}

/** Keeps each test to one suite. `all` has the outer folders first. */
export function withoutOverlap(
  all: readonly Found[],
  repository: Repository,
  { dropped, problems }: Detection,
): Candidate[] {
  const kept: Found[] = [];
  for (const found of all) {
    const { directory, framework } = found.candidate;
    const because = (rule: typeof overlap): string | undefined =>
      kept.map((outer) => rule(outer, found, repository)).find(Boolean);
    const covered = because(overlap);
    const reason = covered ?? because(passedOver);
    if (reason && !covered)
      problems.push(
        warning(
          'suite-left-out',
          `The tests of ${directory} do not run: ${reason}.`,
          'Give it a `test` script that is called, or list it under `exclude` in .github/test-runner.yml.',
        ),
      );
    if (reason) dropped.push({ directory, framework, reason });
    else kept.push(found);
  }
  return kept.map(({ candidate }) => candidate);
}
