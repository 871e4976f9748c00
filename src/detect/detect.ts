import path from 'node:path';
import type { Ecosystem, Framework, SurveyWishes } from '../frameworks/framework.js';
import { FRAMEWORKS } from '../frameworks/index.js';
import { javascript } from '../frameworks/javascript/ecosystem.js';
import { membersOf } from '../frameworks/javascript/workspaces.js';
import { foreignFolderOf, Project } from '../frameworks/project.js';
import type { Detection } from '../model/plan.js';
import { error, type Problem } from '../model/problem.js';
import type { Repository } from '../model/repository.js';
import { unique } from '../support/collections.js';
import { isWithin } from '../support/paths.js';
import { messageOf } from '../support/text.js';
import { type Found, fromCommand, fromFiles, fromScript } from './candidates.js';
import { withoutOverlap } from './overlap.js';
import { webEvidence } from './web.js';

export interface Wishes extends SurveyWishes {
  directory: string;
  framework?: string;
  command?: string;
}

/** A package below a folder of tests is what those tests work on. */
const BELOW_TESTS = /^(?:[^/]+\/)*?(tests?|specs?|__tests__|e2e)(?=\/[^/]+\/)/i;

const depthOf = (directory: string): number => (directory === '.' ? 0 : directory.split('/').length);

function brokenManifest(project: Project): Problem[] {
  try {
    JSON.parse(project.read('package.json') ?? '{}');
    return [];
  } catch (cause) {
    const file = project.path('package.json');
    const message = `${file} is not valid JSON, so its tests cannot be found: ${messageOf(cause)}`;
    return [error('load-error', message, 'Mend the file, or set `command`.', { file })];
  }
}

/** A folder outside of any workspace, with a package named after each of several runners, shows what those runners do. */
function foldersOfSamples(top: Project): string[] {
  const named = top
    .files()
    .flatMap((file) => /^(.+)\/(?:jest|vitest|mocha|ava|jasmine|cypress)\/package\.json$/.exec(file)?.[1] ?? []);
  const repeated = unique(named.filter((folder, index) => named.indexOf(folder) < index));
  return repeated.filter((folder) => !membersOf(top).some((member) => isWithin(top.path(folder), member.directory)));
}

/** The top folder, and those below it that have one of the ecosystem's manifests and are the repository's own work. */
function projectFolders(
  top: Project,
  ecosystem: Ecosystem,
  samples: readonly string[],
  detection: Detection,
): string[] {
  const folders = ['.'];
  for (const manifest of top.files().filter((file) => file.includes('/') && ecosystem.isManifest(file))) {
    const foreign =
      foreignFolderOf(manifest) ??
      BELOW_TESTS.exec(manifest)?.[0] ??
      samples.find((folder) => isWithin(folder, manifest));
    const directory = foreign && top.path(foreign);
    if (!directory) folders.push(path.posix.dirname(manifest));
    else if (!detection.dropped.some((other) => other.directory === directory)) {
      detection.dropped.push({
        directory,
        reason: 'the projects in it are taken for fixtures, examples or vendored code',
      });
    }
  }
  return unique(folders).map((folder) => top.path(folder));
}

/** The innermost folders go first, so that a folder is judged without the suites that lie below it. */
function inEcosystem(
  top: Project,
  ecosystem: Ecosystem,
  rivals: readonly Framework[],
  { framework: wished, isExcluded, samples = [] }: Wishes,
  detection: Detection,
): Found[] {
  const [found, excluded]: [Found[], string[]] = [[], []];
  for (const directory of projectFolders(top, ecosystem, samples, detection).sort((a, b) => depthOf(b) - depthOf(a))) {
    const below = [...found.map(({ candidate }) => candidate.directory), ...excluded].filter((other) =>
      isWithin(directory, other),
    );
    const project = new Project(
      top.repository,
      directory,
      below.map((other) => path.posix.relative(directory, other)),
    );
    if (directory !== top.directory && isExcluded?.(directory)) {
      detection.dropped.push({ directory, reason: 'the config file excludes it' });
      excluded.push(directory);
      continue;
    }
    if (ecosystem === javascript) detection.problems.push(...brokenManifest(project));
    const scripted = ecosystem === javascript && fromScript(project, wished, detection.dropped);
    found.push(...(scripted ? [scripted] : fromFiles(project, rivals, detection.dropped)));
  }
  return found;
}

/** Finds how a folder, and everything below it, is tested. It reads files, and runs none. */
export function detect(repository: Repository, wishes: Wishes): Detection {
  const { directory, framework: wished, command } = wishes;
  const top = new Project(repository, directory);
  const frameworks = FRAMEWORKS.filter(({ id }) => !wished || id === wished);
  const checked = unique(['package.json', ...frameworks.flatMap(({ evidence }) => evidence)]);
  const detection: Detection = { candidates: [], dropped: [], problems: [], checked };
  if (command) return { ...detection, candidates: [fromCommand(command, top, wished)] };

  const withSamples = { ...wishes, samples: foldersOfSamples(top) };
  // A script may run any framework, so JavaScript's packages are always looked at.
  const found = unique([javascript, ...frameworks.map(({ ecosystem }) => ecosystem)]).flatMap((ecosystem) => {
    const rivals = frameworks.filter((framework) => framework.ecosystem === ecosystem);
    return inEcosystem(top, ecosystem, rivals, withSamples, detection);
  });
  const surveyed = frameworks.flatMap((framework) => framework.survey?.(top, withSamples, detection) ?? []);
  found.push(...surveyed.map((candidate) => ({ candidate, visited: [], keepsApart: true })));
  const key = ({ candidate }: Found): string => (candidate.directory === '.' ? '' : candidate.directory);
  found.sort((a, b) => Number(key(a) > key(b)) - Number(key(a) < key(b)));
  const candidates = withoutOverlap(found, repository, detection);
  const folders = unique([directory, ...candidates.map((candidate) => candidate.directory)]);
  return {
    ...detection,
    candidates,
    webEvidence: wished
      ? undefined
      : folders.map((folder) => webEvidence(new Project(repository, folder))).find(Boolean),
  };
}
