import path from 'node:path';
import type { Repository } from '../../model/repository.js';
import { unique } from '../../support/collections.js';
import { ancestors, isWithin } from '../../support/paths.js';
import { asFields, asText } from '../../support/values.js';
import type { Graph } from '../framework.js';
import { Project } from '../project.js';
import { manifestOf } from './manifest.js';
import { membersOf } from './workspaces.js';

export const SOURCE = /\.([cm]?[jt]sx?|vue|svelte)$/;
const MEMBERS_SETTINGS = /\/(package|jest\.config|\.mocharc)\.json$/;
const DEPENDENCY_KEYS = ['dependencies', 'devDependencies', 'peerDependencies', 'optionalDependencies'];
/** Tests get at these in other ways than by importing them. */
const NOT_IMPORTED = /(^|[/._-])(__mocks__|_*fixtures?_*|setup\w*|teardown|bin|cli|workers?|scripts)([/._-]|$)/i;

const IMPORT = /\b(from|import|require)\s*\(?\s*["']([^"'\n]*)["']/g;
const BUILT = /\/(dist|build|out)(\/|$)/;

/** Any string may be a path or a package's name, in an import or in a call that reads or starts a file. */
const stringsIn = (text: string): string[] =>
  [...text.matchAll(/["'`](?:<rootDir>\/)?([@\w.~#][^\s"'`]{0,200})["'`]/g)].map(([, value = '']) => value);

const stemOf = (file: string): string => file.replace(SOURCE, '').replace(/\/index$/, '');

/** What the root's `paths` make each alias stand for. */
function aliasesOf(repository: Repository): [string, string][] {
  const text = ['tsconfig.json', 'tsconfig.base.json'].map((file) => repository.read(file) ?? '').join('\n');
  return [...text.matchAll(/"([^"*]+?)\/?\*?"\s*:\s*\[\s*"([^"*]+)/g)].map(([, alias = '', target = '']) => [
    alias,
    path.posix.normalize(target),
  ]);
}

/** Packages use each other through their manifests, and often without saying so there. */
export function workspaceGraph(repository: Repository, suites: readonly string[]): Graph {
  const roots = unique(['.', ...suites.flatMap(ancestors)]).map((folder) => new Project(repository, folder));
  const folders = unique(['.', ...suites, ...roots.flatMap(membersOf).map(({ directory }) => directory)]);
  const nearest = (file: string): string => ancestors(file).find((folder) => folders.includes(folder)) ?? '.';
  const manifests = new Map(folders.map((folder) => [folder, manifestOf(new Project(repository, folder))]));
  const names = [
    ...[...manifests].map(([folder, { name }]): [string, string] => [asText(name) ?? '', folder]),
    ...aliasesOf(repository),
  ];
  const named = (text: string): string[] =>
    names.flatMap(([name, target]) => (name && `${text}/`.startsWith(`${name}/`) ? nearest(target) : []));
  const dependencies = new Map(
    [...manifests].map(([folder, manifest]) => [
      folder,
      new Set(DEPENDENCY_KEYS.flatMap((key) => Object.keys(asFields(manifest[key]))).flatMap(named)),
    ]),
  );
  for (const file of folders.length > 1
    ? repository.files().filter((each) => SOURCE.test(each) || MEMBERS_SETTINGS.test(each))
    : []) {
    for (const text of stringsIn(repository.read(file) ?? ''))
      for (const used of text.startsWith('.')
        ? [nearest(path.posix.join(path.posix.dirname(file), text))]
        : named(text))
        dependencies.get(nearest(file))?.add(used);
  }
  // What lies at the root of a workspace may serve every package.
  const packageOf = (file: string): string | undefined =>
    folders.length > 1 && nearest(file) === '.' ? undefined : nearest(file);
  return { packageOf, dependencies: new Map([...dependencies].map(([folder, used]) => [folder, [...used]])) };
}

/** The files that a configuration names, or that `unseen` finds in any source, with all that they import in turn. */
function reachedAside(project: Project, unseen: RegExp): Set<string> {
  const sources = project.files().filter((file) => SOURCE.test(file));
  const byStem = new Map(sources.map((file) => [stemOf(file), file]));
  const resolve = (from: string, text: string): string[] =>
    unique([path.posix.dirname(from), '.']).flatMap((base) => byStem.get(stemOf(path.posix.join(base, text))) ?? []);
  // An alias may lead to it, so the end of the path is enough.
  const resolveQueried = (text: string): string[] => {
    const [, name] = /([^/]+)\?\w/.exec(text) ?? [];
    return name ? sources.filter((file) => `/${stemOf(file)}`.endsWith(`/${stemOf(name)}`)) : [];
  };
  const { jest, bin } = manifestOf(project);
  const reached = new Set([
    ...sources.filter((file) => /(^|\/)[^/]*\.(config|workspace)\./.test(file) || NOT_IMPORTED.test(file)),
    ...stringsIn(JSON.stringify([jest, bin, project.read('jest.config.json')?.replaceAll('"', "'")])).flatMap((text) =>
      resolve('.', text),
    ),
    // With a query such as `?raw`, a runner takes the file for another.
    ...sources.flatMap((file) =>
      [...(project.read(file) ?? '').matchAll(IMPORT)].flatMap(([, , text = '']) => resolveQueried(text)),
    ),
    // The path may reach such a call through a variable, so every string of the file counts that is not an import's.
    ...sources.flatMap((file) => {
      const text = project.read(file) ?? '';
      const calls = text.match(unseen) ?? [];
      return [...calls, calls.length > 0 ? text.replace(IMPORT, '') : '']
        .flatMap(stringsIn)
        .flatMap((each) => resolve(file, each));
    }),
  ]);
  for (const file of reached)
    for (const text of stringsIn(project.read(file) ?? '')) for (const other of resolve(file, text)) reached.add(other);
  return reached;
}

/** Whether something imports what a build has made of the sources, which hides the sources behind it. */
function importsBuildOutput(project: Project): boolean {
  const stems = new Set(project.repository.files().map(stemOf));
  const { name, imports } = manifestOf(project);
  const isBuilt = (file: string, text: string): boolean => {
    if (!text.startsWith('.')) return `${text}/`.startsWith(`${asText(name)}/`);
    const target = project.path(path.posix.join(path.posix.dirname(file), text.replace(/\?.*/, '')));
    return BUILT.test(text) || !(stems.has(stemOf(target)) || stems.has(`${target}.json`));
  };
  const hasOne = (file: string): boolean =>
    [...(project.read(file) ?? '').matchAll(IMPORT)].some(([, , text = '']) => isBuilt(file, text));
  return (
    BUILT.test(JSON.stringify(imports ?? '')) || project.ownFiles().some((file) => SOURCE.test(file) && hasOne(file))
  );
}

/** `followsRequire` says whether the runner's own search sees `require`. */
export function importsShowAll(project: Project, changed: readonly string[], followsRequire: boolean): boolean {
  const unseen = new RegExp(
    String.raw`\b(fork|spawn\w*|exec\w*|Worker|URL|readFile\w*|resolve|join|(import|require)(Actual|Mock)${followsRequire ? '' : '|require'})(<.*>)?\(.*`,
    'g',
  );
  const aside = reachedAside(project, unseen);
  const hasComputedImport = (file: string): boolean =>
    /\b(import|require)\(\s*(?!["'][^"']*["']\s*[,)])[^\s)]|\bimport\.meta\.glob\b[^;]*?(\?\w|\b(query|as)\s*:)/.test(
      project.read(file) ?? '',
    );
  return (
    changed.every(
      (file) => isWithin(project.directory, file) && project.repository.holds(file) && !aside.has(project.nameOf(file)),
    ) &&
    !project.files().some((file) => SOURCE.test(file) && hasComputedImport(file)) &&
    !importsBuildOutput(project)
  );
}
