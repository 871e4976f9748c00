import { frameworkNamed } from '../frameworks/index.js';
import { javascript } from '../frameworks/javascript/language.js';
import { membersOf } from '../frameworks/javascript/packages.js';
import { Project } from '../frameworks/project.js';
import type { Candidate, Detection, Invocation } from '../model/plan.js';
import type { Repository } from '../model/repository.js';
import { ancestors } from '../support/paths.js';
import type { Found } from './candidates.js';

const languageOf = ({ framework }: Candidate | Invocation) => frameworkNamed(framework)?.language ?? javascript;

/** Whether a call in the other's folder, or above it, runs its tests. */
function runsTestsOf(invocation: Invocation, { candidate: other, runsBeside }: Found, repository: Repository): boolean {
  const isSame = invocation.framework === other.framework;
  if (invocation.directory === other.directory)
    return isSame || (other.origin === 'detected' && !runsBeside && languageOf(invocation) === languageOf(other));
  const project = new Project(repository, invocation.directory);
  const reaches = frameworkNamed(invocation.framework)?.subprojects?.reaches;
  return isSame && (reaches?.(project, invocation.args, project.nameOf(other.directory)) ?? false);
}

/** Keeps each test to one suite. `all` has the outer folders first. */
export function withoutOverlap(all: Found[], repository: Repository, { dropped }: Detection): Candidate[] {
  // By folder, the suites that are kept: their calls there, who calls its script, and who calls only other members'.
  const calls = new Map<string, { invocation: Invocation; who: string; task?: string }[]>();
  const [callers, choosers] = [new Map<string, string>(), new Map<string, string>()];

  function keep({ candidate, visited = [], keepsApart, speaksForMembers, task }: Found): Candidate {
    const who = `"${candidate.command}" in ${candidate.directory}`;
    for (const invocation of keepsApart ? [] : candidate.invocations)
      calls.set(invocation.directory, [...(calls.get(invocation.directory) ?? []), { invocation, who, task }]);
    for (const folder of visited) callers.set(folder, who);
    const members =
      speaksForMembers && visited.length > 0 ? membersOf(new Project(repository, candidate.directory)) : [];
    if (members.some(({ directory }) => callers.get(directory) === who))
      for (const { directory } of members) choosers.set(directory, who);
    return candidate;
  }

  return all.flatMap((found) => {
    const { directory, framework, origin } = found.candidate;
    const above = ancestors(directory)
      .flatMap((folder) => calls.get(folder) ?? [])
      .filter(({ task }) => !task || task !== found.task);
    const runner =
      (origin === 'script' && !found.task && callers.get(directory)) ||
      above.findLast(({ invocation }) => runsTestsOf(invocation, found, repository))?.who;
    const chooser = languageOf(found.candidate) === javascript && choosers.get(directory);
    if (!runner && !chooser) return keep(found);
    const reason = runner
      ? `${runner} runs these tests`
      : `${chooser} chooses among the workspace's packages, and leaves this one out`;
    dropped.push({ directory, framework, reason, isSlip: !runner });
    return [];
  });
}
