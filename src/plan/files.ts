import path from 'node:path';
import picomatch from 'picomatch';
import type { Framework } from '../frameworks/framework.js';
import { FRAMEWORKS, frameworkNamed } from '../frameworks/index.js';
import { Project } from '../frameworks/project.js';
import { argsReach } from '../frameworks/words.js';
import type { Options } from '../model/options.js';
import type { Candidate } from '../model/plan.js';
import { error, type Problem } from '../model/problem.js';
import type { Repository } from '../model/repository.js';
import type { RunRecord } from '../record/record.js';
import { indexBy, unique } from '../support/collections.js';
import { placeIn } from '../support/files.js';
import { ancestors, isWithin, toPosix } from '../support/paths.js';

export const CHECK_FOLDER = 'Verify test files were created in the correct directory.';

export const browserOf = ({ framework }: { framework: string }) => frameworkNamed(framework)?.browser;

/** The frameworks that a candidate is known to use, or all of them. */
function frameworksOf(candidate: Candidate): readonly Framework[] {
  const ids = [candidate.framework, ...candidate.invocations.map(({ framework }) => framework)];
  const known = ids.flatMap((id) => frameworkNamed(id) ?? []);
  return known.length > 0 ? known : FRAMEWORKS;
}

export function isTestFileOf(candidate: Candidate, file: string): boolean {
  if (!isWithin(candidate.directory, file)) return false;
  const name = candidate.directory === '.' ? file : file.slice(candidate.directory.length + 1);
  return frameworksOf(candidate).some((framework) => framework.isTestFile(name));
}

export function testFilesOf(candidate: Candidate, repository: Repository): string[] {
  const project = new Project(repository, candidate.directory);
  const files = project.files().map((name) => project.path(name));
  return files.filter((file) => isTestFileOf(candidate, file));
}

/** Whether a script that could not be read to its end, such as `make check`, has run all of a suite's files already. */
export function isRepeat(suite: Candidate, earlier: readonly RunRecord[], repository: Repository): boolean {
  const opaque = earlier.filter(({ ran }) => ran?.suite.work?.length);
  if (opaque.length === 0 || suite.origin === 'command' || suite.own) return false;
  const top = new Project(repository, '.');
  const isHeard = (file: string): boolean => opaque.some(({ evidence }) => evidence.files.has(file));
  const declares = (file: string): unknown =>
    frameworksOf(suite).some(({ language }) => language.inventory.declared(top, file));
  const files = testFilesOf(suite, repository);
  return files.some(isHeard) && files.every((file) => isHeard(file) || !declares(file));
}

/** The suite that would run a file: the nearest one of the file's language, else the nearest. */
function ownerOf(file: string, nearestFirst: readonly Candidate[], top: Project): Candidate | undefined {
  if (nearestFirst.length < 2) return nearestFirst[0];
  const speaksIt = (candidate: Candidate): boolean =>
    candidate.framework !== 'script' && frameworksOf(candidate).some(({ language }) => language.isSource(file));
  const speakers = nearestFirst.filter((candidate) => !browserOf(candidate) && speaksIt(candidate));
  return (
    nearestFirst.find((candidate) => browserOf(candidate)?.isBrowserTest(top, file)) ??
    speakers.find((candidate) => candidate.directory === speakers[0]?.directory && isTestFileOf(candidate, file)) ??
    speakers[0] ??
    nearestFirst.find(speaksIt) ??
    nearestFirst.find(({ framework }) => framework === 'script') ??
    nearestFirst[0]
  );
}

/** A suite of the config file may have named its own files. */
const mayRun = ({ own, directory }: Candidate, file: string): boolean =>
  own?.files?.some((given) =>
    ancestors(file).some((place) => picomatch(path.posix.join(directory, toPosix(given), '.'), { dot: true })(place)),
  ) ?? true;

/** Whether one of a suite's calls is given no path, or one that leads to the file. */
const reaches = ({ invocations }: Candidate, file: string, repository: Repository): boolean =>
  invocations.some(({ directory, args }) => {
    const project = new Project(repository, directory);
    return isWithin(directory, file) && argsReach(project, args, project.nameOf(file));
  });

export type Owns = (candidate: Candidate, file: string) => boolean;

/** Tells whether, of these suites, one would run a file. Several of one runner in one folder may. */
export function ownership(candidates: readonly Candidate[], repository: Repository): Owns {
  const byFolder = indexBy(candidates, ({ directory }) => directory);
  return (candidate, file) => {
    if (!isWithin(candidate.directory, file)) return false;
    const around = ancestors(file)
      .flatMap((folder) => byFolder.get(folder) ?? [])
      .filter((each) => mayRun(each, file));
    const owner = ownerOf(file, around, new Project(repository, '.'));
    if (candidate.unit !== undefined && owner?.unit === candidate.unit) return true;
    const alike = around.filter((each) => each.directory === owner?.directory && each.framework === owner.framework);
    const reaching = alike.length > 1 ? alike.filter((each) => reaches(each, file, repository)) : [];
    return reaching.length > 0 ? reaching.includes(candidate) : owner === candidate;
  };
}

const targetOf = (asked: string, { workingDirectory }: Options, { root }: Repository): string | undefined =>
  placeIn(root, path.resolve(workingDirectory, toPosix(asked)));

function expand(target: string | undefined, repository: Repository, isTestFile: (file: string) => boolean): string[] {
  if (target === undefined) return [];
  // A file that git ignores, such as a compiled test, may be named, but is never found by a search.
  if (repository.holds(target) || repository.read(target) !== undefined) return [target];
  const fits = repository.exists(target) ? (file: string) => isWithin(target, file) : picomatch(target, { dot: true });
  return repository.files().filter((file) => fits(file) && isTestFile(file));
}

function notFound(asked: string, options: Options, repository: Repository): Problem {
  const target = targetOf(asked, options, repository);
  if (picomatch.scan(asked).isGlob || (target && repository.exists(target)))
    return error('file-not-found', `No test files found matching pattern "${asked}".`, CHECK_FOLDER);
  const namesake = repository.files().find((file) => path.posix.basename(file) === path.posix.basename(toPosix(asked)));
  const meant = namesake && toPosix(path.relative(options.workingDirectory, path.join(repository.root, namesake)));
  const hint = `${meant ? `Did you mean ${meant}? ` : ''}Give each path relative to the working directory.`;
  return error('file-not-found', `Test file not found: ${asked}`, hint);
}

/** What `files` stands for or, in a targeted run without it, the test file that was changed last. */
export function requestedFiles(options: Options, repository: Repository, candidates: readonly Candidate[]) {
  const isTestFile = (file: string): boolean => candidates.some((candidate) => isTestFileOf(candidate, file));
  if (options.mode !== 'targeted' || options.files.length + options.filter.length + options.tag.length > 0) {
    const filesOf = (asked: string): string[] => expand(targetOf(asked, options, repository), repository, isTestFile);
    const requests = options.files.map((asked) => ({ asked, files: filesOf(asked) }));
    const empty = requests.filter(({ files }) => files.length === 0);
    return { requests, problems: empty.map(({ asked }) => notFound(asked, options, repository)) };
  }
  const latest = repository.recentlyChanged().find(isTestFile);
  if (latest) return { requests: [{ asked: latest, files: [latest] }], problems: [] };
  const message = 'No `files` were given, and no test file has changed in the last commit or since.';
  return { requests: [], problems: [error('file-not-found', message, 'Name the files to run with `files`.')] };
}

/** The files that a suite of the config file names for itself. */
export function listedFiles(candidate: Candidate, options: Options, repository: Repository) {
  const [files, workingDirectory] = [candidate.own?.files ?? [], path.join(repository.root, candidate.directory)];
  const { requests, problems } = requestedFiles(
    { ...options, mode: 'full-suite', files, workingDirectory },
    repository,
    [candidate],
  );
  return { files: unique(requests.flatMap((request) => request.files)), problems };
}
