import path from 'node:path';
import { unique } from '../../support/collections.js';
import { isWithin } from '../../support/paths.js';
import { asText } from '../../support/values.js';
import type { Project } from '../project.js';
import { manifestOf } from './manifest.js';

export const SOURCE = /\.([cm]?[jt]sx?|vue|svelte)$/;
/** Tests get at these in other ways than by importing them. */
const NOT_IMPORTED = /(^|[/._-])(__mocks__|_*fixtures?_*|setup\w*|teardown|bin|cli|workers?|scripts)([/._-]|$)/i;

const IMPORT = /\b(from|import|require)\s*\(?\s*["']([^"'\n]*)["']/g;
const BUILT = /\/(dist|build|out)(\/|$)/;

/** Any string may be a path or a package's name, in an import or in a call that reads or starts a file. */
export const stringsIn = (text: string): string[] =>
  [...text.matchAll(/["'`](?:<rootDir>\/)?([@\w.~#][^\s"'`]{0,200})["'`]/g)].map(([, value = '']) => value);

export const stemOf = (file: string): string => file.replace(SOURCE, '').replace(/\/index$/, '');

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
