import { existsSync } from 'node:fs';
import path from 'node:path';
import type { Problem } from '../../model/problem.js';
import type { TestRecord } from '../../model/records.js';
import { findOnPath } from '../../support/paths.js';
import { escapeRegExp, listOf } from '../../support/text.js';
import type { AttachContext, Attachment, Ecosystem, Finding } from '../framework.js';
import { dependenciesMissing } from '../messages.js';
import type { Project } from '../project.js';
import { dependenciesOf, manifestOf } from './manifest.js';
import { packageManagerOf } from './package-manager.js';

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
  const manager = packageManagerOf(project);
  return manager.name === 'npm' && project.upwards().some((folder) => folder.has('package-lock.json'))
    ? 'npm ci'
    : manager.install;
}

export const javascript: Ecosystem = {
  isSource: (file) => SOURCE.test(file) || /\.(coffee|vue|svelte)$/.test(file),
  addCommand: (project, tool) => `${packageManagerOf(project).add} ${tool}`,
  missingDependencies(project, output) {
    const declared = dependenciesOf(project);
    const missing = NOT_FOUND.test(output) ? declared.filter((name) => !isInstalled(project, name)) : [];
    const named = missing.filter((name) => new RegExp(`[\\s'"]${escapeRegExp(name)}['"/:]`).test(output));
    const culprits = named.length > 0 || missing.length < declared.length ? named : missing;
    return culprits.length > 0
      ? dependenciesMissing(`${listOf(culprits)} not found`, installCommand(project))
      : undefined;
  },
};

export const JS_TEST_PATTERN = '**/*.{test,spec}.{js,ts,jsx,tsx}';

export const isNamedLikeATest = (file: string): boolean => /(^|[/._-])(test|spec)\.[cm]?[jt]sx?$/.test(file);

export const isInTestFolder = (file: string, folder: RegExp): boolean =>
  SOURCE.test(file) && !file.endsWith('.d.ts') && folder.test(file);

export function attachPreload({ hooksDirectory, env }: AttachContext): Attachment {
  const option = `--require ${JSON.stringify(path.join(hooksDirectory, 'preload.cjs'))}`;
  return { env: { NODE_OPTIONS: [env.NODE_OPTIONS, option].filter(Boolean).join(' ') }, restored: ['node'] };
}

export function packageNotInstalled(project: Project, name: string): Problem | undefined {
  if (isInstalled(project, name) || findOnPath(name)) return undefined;
  const isDeclared = project.upwards().some((folder) => dependenciesOf(folder).includes(name));
  const command = isDeclared ? installCommand(project) : `${packageManagerOf(project).add} ${name}`;
  return dependenciesMissing(`Test framework "${name}" not found`, command);
}

export const runProgram = (project: Project, ...words: string[]): string[] => [
  ...packageManagerOf(project).exec,
  ...words,
];

interface Package {
  words: [string, ...string[]];
  config: RegExp;
  isTestFile(file: string): boolean;
  /** Decides between two that are only dependencies. */
  tieBreak?: number;
}

/** A dependency outweighs a configuration file, and both outweigh either. Only a configuration can move the tests. */
export function detectPackage(
  project: Project,
  { words, config, isTestFile, tieBreak = 0 }: Package,
): Finding | undefined {
  const [name] = words;
  const isDependency = dependenciesOf(project).includes(name);
  const configFile =
    project.find(config) ?? (name in manifestOf(project) ? `the "${name}" key of package.json` : undefined);
  if (!isDependency && !configFile) return undefined;
  const reason = [isDependency && `package.json depends on ${name}`, configFile && `${configFile} configures it`];
  if (!configFile && !project.ownFiles().some(isTestFile))
    return { dropped: `${reason[0]}, but there is no test file` };
  return {
    words: runProgram(project, ...words),
    reason: isDependency ? reason.filter(Boolean).join(', and ') : `${configFile} configures ${name}`,
    strength: isDependency ? (configFile ? 3 : 2 + tieBreak) : 1,
  };
}

/** A pattern for one test's name. A report's titles may be joined or prefixed in any way, so there only the last counts. */
export function exactName({ titles, runner }: TestRecord, separator = ' '): string {
  if (runner) return `^${titles.map(escapeRegExp).join(separator)}$`;
  return `${escapeRegExp(
    titles
      .at(-1)
      ?.split(/ [›>] /)
      .at(-1)
      ?.trim() ?? '',
  )}$`;
}
