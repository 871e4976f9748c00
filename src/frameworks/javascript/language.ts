import { existsSync } from 'node:fs';
import path from 'node:path';
import type { Problem } from '../../model/problem.js';
import type { ReportedTest } from '../../model/reported-test.js';
import { findOnPath } from '../../support/programs.js';
import { escapeRegExp, listOf } from '../../support/text.js';
import { BY_FILE, type Framework, type Language, type Match, type Placed } from '../framework.js';
import { dependenciesMissing, stopsBySetting } from '../messages.js';
import type { Project } from '../project.js';
import { argsReach, type Part, pathsReach, wordsFrom } from '../words.js';
import { inventory } from './inventory.js';
import { declaredFolders, dependenciesOf, manifestOf, packageManagerOf } from './packages.js';
import { isOn, type Setting, settingsOf, settingsOfData, textsOf } from './settings.js';
import { workspaceGraph } from './workspace-graph.js';

const SOURCE = /\.[cm]?[jt]sx?$/;
const NOT_FOUND =
  /Cannot find (module|package)|Failed to (resolve import|load url)|not found|is not recognized|Couldn't find the node_modules state|install" to update|running an install/i;

/** Looks where Node would, which includes the folders above the repository. */
function isInstalled(project: Project, name: string): boolean {
  for (let folder = project.absolute('.'); ; folder = path.dirname(folder)) {
    const places = [path.join('node_modules', name), '.pnp.cjs', '.pnp.js'];
    if (places.some((place) => existsSync(path.join(folder, place)))) return true;
    if (path.dirname(folder) === folder) return false;
  }
}

function installCommand(project: Project): string {
  const { name } = packageManagerOf(project);
  const isLocked = name === 'npm' && project.upwards().some((folder) => folder.has('package-lock.json'));
  return isLocked ? 'npm ci' : `${name} install`;
}

export const javascript: Language = {
  // Nx marks a project with a file of its own.
  manifests: /^((package|project|deno)\.jsonc?|pnpm-workspace\.yaml)$/,
  members: declaredFolders,
  awaitsInstall: (project) => dependenciesOf(project).some((name) => !isInstalled(project, name)),
  inventory,
  namesErrors: true,
  isSource: (file) => SOURCE.test(file) || /\.(coffee|vue|svelte)$/.test(file),
  graph: workspaceGraph,
  testScope: 'file',
  addCommand: (project, tool) => `${packageManagerOf(project).add} ${tool}`,
  missingDependencies(project, output) {
    const declared = dependenciesOf(project);
    const missing = NOT_FOUND.test(output) ? declared.filter((name) => !isInstalled(project, name)) : [];
    const named = missing.filter((name) => new RegExp(`[\\s'"]${escapeRegExp(name)}['"/:]`).test(output));
    const culprits = named.length > 0 || missing.length < declared.length ? named : missing;
    if (culprits.length > 0) return dependenciesMissing(`${listOf(culprits)} not found`, installCommand(project));
  },
};

export const isNamedLikeATest = (file: string): boolean => /(^|[/._-])(test|spec)\.[cm]?[jt]sx?$/.test(file);

export const isInTestFolder = (file: string, folder: RegExp): boolean =>
  SOURCE.test(file) && !file.endsWith('.d.ts') && folder.test(file);

/** A task that a cache replays runs no test. A daemon would outlive the hooks that it has loaded. */
const RUN_EVERYTHING = { TURBO_FORCE: 'true', NX_SKIP_NX_CACHE: 'true', NX_DAEMON: 'false' };

/** What most of JavaScript's frameworks have in common. */
export const DEFAULTS: Pick<Framework, 'language' | 'attach' | 'shards'> = {
  language: javascript,
  attach({ hooksDirectory, env }) {
    const option = `--require ${JSON.stringify(path.join(hooksDirectory, 'preload.cjs'))}`;
    const NODE_OPTIONS = wordsFrom(env.NODE_OPTIONS, option).join(' ');
    return { env: { ...RUN_EVERYTHING, NODE_OPTIONS }, restored: ['node'] };
  },
  shards: BY_FILE,
};

export const TEST_FILES = '**/*.{test,spec}.{js,ts,jsx,tsx}';

export function packageNotInstalled(project: Project, name: string): Problem | undefined {
  if (isInstalled(project, name) || findOnPath(name)) return undefined;
  const isDeclared = project.upwards().some((folder) => dependenciesOf(folder).includes(name));
  const command = isDeclared ? installCommand(project) : `${packageManagerOf(project).add} ${name}`;
  return dependenciesMissing(`Test framework "${name}" not found`, command);
}

export const runProgram = (project: Project, ...words: Part[]) => wordsFrom(packageManagerOf(project).exec, ...words);

/** A runner that is a dependency of the project, and that a file or a key of package.json configures. */
export interface Package extends Pick<Framework, 'isTestFile' | 'explains'> {
  words: [string, ...string[]];
  /** The file that configures it, if there is one. */
  configIn(project: Project): string | undefined;
  /** The flag that leaves a folder out, for a runner that looks in every folder. */
  ignoring?(folder: string): string;
  /** Decides between two that are only dependencies. */
  tieBreak?: number;
}

const SAYS_WHERE = ['include', 'projects', 'workspace', 'roots', 'rootDir', 'testMatch', 'testRegex', 'dir'];
const SAYS_WHERE_NOT = ['exclude', 'testPathIgnorePatterns', 'modulePathIgnorePatterns'];

/** From the runner's own file, else from its key of package.json. */
export function runnerSettings(project: Project, { words: [name], configIn }: Package): Setting[] {
  const [file, own] = [configIn(project), manifestOf(project)[name]];
  return file ? settingsOf(project, file) : own && project.holds('package.json') ? settingsOfData(own) : [];
}

/** A configuration is not run, so this goes by the paths that it names. */
function packageReaches(project: Project, runner: Package, args: readonly string[], folder: string): boolean {
  const settings = runnerSettings(project, runner);
  const named = (keys: string[]) => textsOf(settings, ...keys).map((text) => text.replace(/^(<rootDir>)?\/?/, ''));
  const unwanted = named(SAYS_WHERE_NOT).flatMap((given) => given.split('/'));
  const isLeftOut = folder.split('/').some((part) => unwanted.includes(part));
  const wanted = /\.workspace\./.test(runner.configIn(project) ?? '') ? [] : named(SAYS_WHERE);
  const root = named(['projects']).length > 0 ? [] : named(['rootDir']);
  return (
    !isLeftOut &&
    argsReach(project, args, folder) &&
    pathsReach(wanted, folder) &&
    pathsReach(
      root.filter((given) => !given.startsWith('..')),
      folder,
    )
  );
}

/** A dependency outweighs a configuration file, and both outweigh either. Only a configuration can move the tests. */
function detectPackage(project: Project, runner: Package): Match | undefined {
  const { words, isTestFile, ignoring, tieBreak = 0 } = runner;
  const [name] = words;
  const isDependency = dependenciesOf(project).includes(name);
  const config = runner.configIn(project) ?? (name in manifestOf(project) && `the "${name}" key of package.json`);
  const dependsOnIt = `package.json depends on ${name}`;
  if (config) {
    // A package below the top often has a configuration from a template, and no tests yet.
    if (project.directory !== '.' && !project.files().some(isTestFile))
      return { dropped: `${config} configures ${name}, but there is no test file` };
    const reason = isDependency ? `${dependsOnIt}, and ${config} configures it` : `${config} configures ${name}`;
    return { command: runProgram(project, words), reason, strength: isDependency ? 3 : 1 };
  }
  if (!isDependency) return undefined;
  if (!project.ownFiles().some(isTestFile)) return { dropped: `${dependsOnIt}, but there is no test file` };
  const command = runProgram(project, words, ignoring && project.foldersToSkip(isTestFile).map(ignoring));
  return { command, reason: dependsOnIt, strength: 2 + tieBreak, keepsApart: true };
}

export const fromPackage = (runner: Package): Omit<Framework, 'about' | 'recognise'> => ({
  ...DEFAULTS,
  id: runner.words[0],
  isTestFile: runner.isTestFile,
  detect: (project) => detectPackage(project, runner),
  subprojects: { reaches: (project, args, folder) => packageReaches(project, runner, args, folder) },
  explains: {
    notInstalled: (project) => packageNotInstalled(project, runner.words[0]),
    stopFlag: /^(--bail|-b)$/,
    stopsEarly(_args, project) {
      const file = runner.configIn(project) ?? 'package.json';
      return stopsBySetting(project, [file], () => isOn(runnerSettings(project, runner), 'bail'));
    },
    ...runner.explains,
  },
});

/** A pattern for one test's name. A report's titles may be joined or prefixed in any way, so there only the last counts. */
export function exactName({ titles, runner }: ReportedTest, separator = ' '): string {
  if (runner) return `^${titles.map(escapeRegExp).join(separator)}$`;
  const last = (titles.at(-1) ?? '').split(/ [›>] /).at(-1) ?? '';
  return `${escapeRegExp(last.trim())}$`;
}

/** A pattern for just these tests. */
export const exactNames = (tests: readonly Placed[], separator = ' '): string =>
  `^(${tests.map(({ titles }) => titles.map(escapeRegExp).join(separator)).join('|')})$`;
