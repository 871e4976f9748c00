import path from 'node:path';
import type { Framework, Language, ProjectOptions } from '../frameworks/framework.js';
import { FRAMEWORKS, frameworkNamed } from '../frameworks/index.js';
import { javascript } from '../frameworks/javascript/language.js';
import { dependenciesOf, manifestOf } from '../frameworks/javascript/packages.js';
import { Project } from '../frameworks/project.js';
import type { Detection, Dropped } from '../model/plan.js';
import { error, type Problem } from '../model/problem.js';
import type { Repository } from '../model/repository.js';
import { unique } from '../support/collections.js';
import { ancestors, depthOf, isHidden } from '../support/paths.js';
import { messageOf } from '../support/text.js';
import { asFields } from '../support/values.js';
import { type Found, fromFiles, fromScript } from './candidates.js';
import { detectionOf } from './command.js';
import { withVariablesOf } from './direct.js';
import { type EntryNotes, type EntryOptions, fromEntry } from './entry.js';
import { foreignFolders } from './foreign.js';
import { withoutOverlap } from './overlap.js';
import { byOwnScript, fromOtherScripts } from './scripts.js';

export interface DetectOptions extends ProjectOptions, EntryOptions {
  directory: string;
  command?: string;
  isOnlyInBrowser?: boolean;
}

const BELOW_TESTS = /(^|\/)(tests?|specs?|__tests__|e2e)\//i;
const FRONT_END_PACKAGE = /^(react|vue|svelte|angular|@angular\/core|next|nuxt|remix|@remix-run\/react)$/;
const FRONT_END_FILE = /^(app\/views\/|(vite|webpack)\.config\.[^/]*$|src\/.*\.(jsx|tsx|vue|svelte)$)/;

const PAGE = /^((public|src)\/)?(index|app)\.html$|^app\/views\/|^(next|nuxt|remix|astro)\.config\./;

/** A package for others to import, with no page that a browser could open. It may use a front end's tools all the same. */
function isLibrary(project: Project): boolean {
  const { peerDependencies, exports, private: isPrivate } = manifestOf(project);
  const isImported =
    (exports !== undefined && isPrivate !== true) ||
    Object.keys(asFields(peerDependencies)).some((name) => FRONT_END_PACKAGE.test(name));
  return isImported && !project.files().some((name) => PAGE.test(name));
}

/** What shows that a project has a web front end, if anything does. */
function webEvidenceOf(project: Project): string | undefined {
  if (isLibrary(project)) return undefined;
  const dependency = dependenciesOf(project).find((name) => FRONT_END_PACKAGE.test(name));
  if (dependency) return `${project.path('package.json')} depends on ${dependency}`;
  const file = project.files().find((name) => FRONT_END_FILE.test(name));
  return file && `${project.path(file)} is there`;
}

function brokenManifest(project: Project): Problem[] {
  try {
    JSON.parse(project.read('package.json') ?? '{}');
    return [];
  } catch (cause) {
    const file = project.path('package.json');
    const message = `${file} is not valid JSON, so its tests cannot be found: ${messageOf(cause)}`;
    return [error('load-error', message, 'Fix the file, or set `command`.', { file })];
  }
}

/** A package among the tests or in a hidden folder has an installation of its own, which a job may well go without. */
const isNotInstalled = (project: Project, top: Project, { members, awaitsInstall }: Language): boolean =>
  (BELOW_TESTS.test(top.nameOf(project.directory)) || isHidden(top.nameOf(project.directory))) &&
  awaitsInstall?.(project) === true &&
  !project.upwards().some((root) => members?.(root).includes(project.directory));

/** The top folder, and those of the repository's own below it that hold a project in this language. */
function projectFolders(top: Project, language: Language, { dropped }: Detection): string[] {
  const { manifests, marksProject = (file) => manifests.test(path.posix.basename(file)) } = language;
  const isMark = (file: string): boolean => file.includes('/') && marksProject(file, top);
  for (const directory of top.foldersToSkip(isMark).map((folder) => top.path(folder)))
    if (!dropped.some((other) => other.directory === directory))
      dropped.push({ directory, reason: 'it is a fixture, an example or vendored code, and is in no workspace' });
  return unique(['.', ...top.ownFiles().filter(isMark).map(path.posix.dirname)]).map((folder) => top.path(folder));
}

const frameworksFor = ({ framework }: DetectOptions) => FRAMEWORKS.filter(({ id }) => !framework || id === framework);

/** Their files are no sign of a suite, whether or not they make up a project. */
const excludedFolders = (top: Project, { isExcluded }: DetectOptions): string[] =>
  isExcluded
    ? unique(unique(top.files().map(path.posix.dirname)).flatMap(ancestors))
        .map((folder) => top.path(folder))
        .filter((folder) => folder !== top.directory && isExcluded(folder))
    : [];

const isInBrowser = ({ framework }: { framework: string }): boolean => frameworkNamed(framework)?.browser !== undefined;

/** `scripts.test` speaks for a package's tests, unless it runs only those in a browser. Then other scripts do, or else its files. */
function inPackage(
  project: Project,
  rivals: readonly Framework[],
  chosen: string | undefined,
  dropped: Dropped[],
): Found[] {
  const main = fromScript(project, chosen, dropped);
  const { invocations = [], work = [] } = main?.candidate ?? {};
  const isOnlyInBrowser =
    invocations.length > 0 && invocations.every(isInBrowser) && !work.some(({ words }) => words.includes('test'));
  if (main) return [main, ...(isOnlyInBrowser ? fromOtherScripts(project, chosen) : [])];
  const others = fromOtherScripts(project, chosen);
  return others.length > 0 ? others : fromFiles(project, rivals, dropped);
}

/** With the test tasks of the folders that have a suite, and of those above them. */
function withEntries(top: Project, found: readonly Found[], options: DetectOptions, { problems }: Detection): Found[] {
  const folders = found.flatMap(({ candidate }) => ancestors(top.nameOf(candidate.directory)));
  const notes: EntryNotes = { problems, replaced: [] };
  const entries = unique(['.', ...folders]).flatMap((folder) =>
    fromEntry(top.at(folder), options, found.length === 0 && !options.framework, notes),
  );
  return [...entries, ...found.map((each) => withVariablesOf(notes.replaced, each))];
}

/** The innermost folders go first, so that a folder is judged without the suites that lie below it. */
function inLanguage(top: Project, language: Language, options: DetectOptions, detection: Detection): Found[] {
  const { framework: chosen, isExcluded } = options;
  const { dropped, foreign, problems } = detection;
  const rivals = frameworksFor(options).filter((framework) => framework.language === language);
  const apart = new Set([...foreign, ...excludedFolders(top, options)]);
  const folders = projectFolders(top, language, detection).sort((a, b) => depthOf(b) - depthOf(a));
  return folders.flatMap((directory) => {
    const project = new Project(top.repository, directory, apart);
    if (directory !== top.directory && isExcluded?.(directory)) {
      dropped.push({ directory, reason: 'the config file excludes it', isOnPurpose: true });
      return [];
    }
    if (language === javascript) problems.push(...brokenManifest(project));
    const found =
      language === javascript
        ? inPackage(project, rivals, chosen, dropped)
        : fromFiles(project, rivals, dropped).map((each) =>
            isInBrowser(each.candidate) ? byOwnScript(each, project) : each,
          );
    if (found.length === 0) return [];
    if (isNotInstalled(project, top, language)) {
      dropped.push({
        directory,
        reason: 'it is in no workspace, and its dependencies are not installed',
        isOnPurpose: true,
      });
      return [];
    }
    apart.add(directory);
    return found;
  });
}

/** Each browser framework as if it had been chosen, unless one has. */
function inBrowser(repository: Repository, options: DetectOptions): Detection {
  const all = FRAMEWORKS.filter(({ browser }) => browser);
  const chosen = all.filter(({ id }) => id === options.framework);
  const found = (chosen.length > 0 ? chosen : all).map(({ id }) =>
    detect(repository, { ...options, framework: id, isOnlyInBrowser: false }),
  );
  const used = options.command ? [] : found.filter(({ candidates }) => candidates.length > 0);
  const [first] = [...used, ...found] as [Detection];
  return used.length > 1 ? { ...first, candidates: used.flatMap(({ candidates }) => candidates) } : first;
}

/** Finds how a folder, and everything below it, is tested. It reads files, and runs none. */
export function detect(repository: Repository, options: DetectOptions): Detection {
  if (options.isOnlyInBrowser) return inBrowser(repository, options);
  const { directory, framework: chosen, command } = options;
  if (command) return detectionOf(command, new Project(repository, directory), chosen);
  const foreign = foreignFolders(new Project(repository, directory));
  const top = new Project(repository, directory, new Set(foreign));
  const frameworks = frameworksFor(options);
  const checked = unique(['package.json', ...frameworks.flatMap(({ about }) => about.evidence)]);
  const detection: Detection = { candidates: [], dropped: [], foreign, problems: [], checked };

  // A script may run any framework, so JavaScript's packages are always looked at.
  const languages = unique([javascript, ...frameworks.map(({ language }) => language)]);
  const found = languages.flatMap((language) => inLanguage(top, language, options, detection));
  const spanning = frameworks.flatMap((framework) => framework.subprojects?.detect?.(top, options, detection) ?? []);
  found.push(...spanning.map((candidate) => ({ candidate, keepsApart: true })));
  const all = withEntries(top, found, options, detection);
  const key = ({ candidate }: Found): string => (candidate.directory === '.' ? '' : candidate.directory);
  all.sort((a, b) => Number(key(a) > key(b)) - Number(key(a) < key(b)));
  const candidates = withoutOverlap(all, repository, detection);
  const folders = unique([directory, ...candidates.map((candidate) => candidate.directory)]);
  const signs = chosen ? [] : folders.map((folder) => webEvidenceOf(new Project(repository, folder)));
  return { ...detection, candidates, webEvidence: signs.find(Boolean) };
}
