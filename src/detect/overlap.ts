import { frameworkNamed } from '../frameworks/index.js';
import { javascript } from '../frameworks/javascript/language.js';
import { membersOf } from '../frameworks/javascript/packages.js';
import { Project } from '../frameworks/project.js';
import type { Candidate, Detection, Dropped, Invocation } from '../model/plan.js';
import type { Repository } from '../model/repository.js';
import { unique } from '../support/collections.js';
import { ancestors, isWithin } from '../support/paths.js';
import { shellLine } from '../support/quote.js';
import type { Found } from './candidates.js';

const languageOf = ({ framework }: Candidate | Invocation) => frameworkNamed(framework)?.language ?? javascript;

const nameOf = ({ command, directory }: Candidate): string =>
  `"${command}" in ${directory === '.' ? 'the top folder' : directory}`;

/** Why a workspace's test script does not reach one of its packages, and what would change that. */
function unreached({ directory, origin }: Candidate, script: string): Pick<Dropped, 'reason' | 'remedy'> {
  return origin === 'detected'
    ? {
        reason: `${directory}/package.json has no test script for ${script} to call`,
        remedy: `add a \`test\` script to ${directory}/package.json`,
      }
    : {
        reason: `${script} tests other packages of the workspace, but not ${directory}`,
        remedy: `add ${directory} to the packages that the workspace's \`test\` script runs`,
      };
}

/** Whether a call in the other's folder, or above it, runs its tests. */
function runsTestsOf(invocation: Invocation, { candidate: other, runsBeside }: Found, repository: Repository): boolean {
  const isSame = invocation.framework === other.framework;
  if (invocation.directory === other.directory)
    return isSame || (other.origin === 'detected' && !runsBeside && languageOf(invocation) === languageOf(other));
  const project = new Project(repository, invocation.directory);
  const reaches = frameworkNamed(invocation.framework)?.subprojects?.reaches;
  return isSame && (reaches?.(project, invocation.args, project.nameOf(other.directory)) ?? false);
}

/** The path after one of these holds no tests to run. */
const NAMES_OTHER_PATH = /^--(rootdir|confcutdir|basetemp|cov|ignore|deselect)$/;

/** The folder of a call, and the paths outside of it that it is given. */
function placesOf({ directory, args }: Invocation, repository: Repository): string[] {
  const project = new Project(repository, directory);
  const outside = args.filter((word, at) => /^\.\.(\/|$)/.test(word) && !NAMES_OTHER_PATH.test(args[at - 1] ?? ''));
  return [directory, ...outside.map((word) => project.path(word))];
}

/**
 * A task may test in a folder that is no project of its own, and so lies in a detected suite.
 * Gives the task if it leaves that suite no test file, and else the suite, without those folders if it can skip them.
 */
function besideTasks(
  found: Found,
  all: readonly Found[],
  repository: Repository,
  foreign: readonly string[],
): Found | string {
  const { candidate } = found;
  const { directory, framework } = candidate;
  const isTestFile = frameworkNamed(framework)?.isTestFile;
  const language = languageOf(candidate);
  if (candidate.origin !== 'detected' || found.runsBeside || language === javascript || !isTestFile) return found;
  const isBelow = (folder: string): boolean => folder !== directory && ancestors(folder).includes(directory);
  const suites = all.map((other) => other.candidate);
  const inner = suites.filter((other) => other.origin === 'detected' && languageOf(other) === language);
  const apart = [...foreign, ...inner.map((other) => other.directory)].filter(isBelow);
  const isOwn = (file: string): boolean => !apart.some((folder) => isWithin(folder, file));
  const calls = suites.flatMap((suite) =>
    suite.invocations
      .filter((call) => suite.origin === 'script' && languageOf(call) === language)
      .filter((call) => isBelow(call.directory) && isOwn(call.directory))
      .flatMap((call) => placesOf(call, repository).map((place) => ({ place, suite }))),
  );
  if (calls.length === 0) return found;
  const project = new Project(repository, directory);
  const tests = project.files().filter((file) => isTestFile(file) && isOwn(project.path(file)));
  const callers = tests.map((file) => calls.find(({ place }) => ancestors(project.path(file)).includes(place)));
  if (callers[0] && callers.every(Boolean)) return nameOf(callers[0].suite);
  const flags = unique(callers.flatMap((call) => (call ? `--ignore=${project.nameOf(call.place)}` : [])));
  const added = flags.filter((flag) => !candidate.invocations[0]?.args.includes(flag));
  if (framework !== 'pytest' || added.length === 0) return found;
  const invocations = candidate.invocations.map((call) => ({ ...call, args: [...call.args, ...added] }));
  const command = `${candidate.command} ${shellLine(added)}`;
  return { ...found, candidate: { ...candidate, command, invocations } };
}

/** Keeps each test to one suite. `all` has the outer folders first. */
export function withoutOverlap(all: Found[], repository: Repository, { dropped, foreign }: Detection): Candidate[] {
  // By folder, the suites that are kept: their calls there, who calls its script, and who calls only other members'.
  const calls = new Map<string, { invocation: Invocation; who: string; task?: string }[]>();
  const [callers, choosers] = [new Map<string, string>(), new Map<string, string>()];

  function keep({ candidate, visited = [], keepsApart, speaksForMembers, task }: Found): Candidate {
    const who = nameOf(candidate);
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
    const rest = besideTasks(found, all, repository, foreign);
    const runner =
      (origin === 'script' && !found.task && callers.get(directory)) ||
      above.findLast(({ invocation }) => runsTestsOf(invocation, found, repository))?.who ||
      (typeof rest === 'string' && rest);
    const chooser = languageOf(found.candidate) === javascript && choosers.get(directory);
    if (!runner && !chooser && typeof rest !== 'string') return keep(rest);
    const why = runner ? { reason: `${runner} runs these tests` } : unreached(found.candidate, chooser || '');
    dropped.push({ directory, framework, ...why, isSlip: !runner });
    return [];
  });
}
