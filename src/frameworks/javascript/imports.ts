import path from 'node:path';
import { unique } from '../../support/collections.js';
import { isWithin } from '../../support/paths.js';
import { asText } from '../../support/values.js';
import { dataOf, textsIn } from '../parsers.js';
import type { Project } from '../project.js';
import { allPathsIn, type Outline, outlineOf, pathsIn } from './outline.js';
import { manifestOf } from './packages.js';
import { SOURCE } from './syntax.js';

/** Tests get at these in other ways than by importing them. */
const NOT_IMPORTED =
  /\.(config|workspace)\.|(^|[/._-])(__mocks__|_*fixtures?_*|setup\w*|teardown|bin|cli|workers?|scripts)([/._-]|$)/i;
const LOADS_BY_PATH =
  /(^|\.)(fork|spawn\w*|exec\w*|Worker|URL|readFile\w*|resolve|join|(import|require)(Actual|Mock))$/;
const BUILT = /\/(dist|build|out)(\/|$)/;

export const stemOf = (file: string): string => file.replace(SOURCE, '').replace(/\/index$/, '');

/** The files that a configuration names, or that a source loads unseen by the runner, with all that they import in turn. */
function reachedAside(project: Project, sources: ReadonlyMap<string, Outline>, followsRequire: boolean): Set<string> {
  const files = [...sources.keys()];
  const byStem = new Map(files.map((file) => [stemOf(file), file]));
  const resolve = (from: string, texts: readonly string[]): string[] =>
    unique([path.posix.dirname(from), '.']).flatMap((base) =>
      texts.flatMap((text) => byStem.get(stemOf(path.posix.join(base, text))) ?? []),
    );
  // With a query such as `?raw`, a runner takes the file for another. An alias may lead to it, so its name is enough.
  const resolveQueried = (text: string): string[] => {
    const [, name] = /([^/]+)\?\w/.exec(text) ?? [];
    return name ? files.filter((file) => `/${stemOf(file)}`.endsWith(`/${stemOf(name)}`)) : [];
  };
  // The path may reach such a call through a variable, so every string of the file counts that is not an import's.
  const unseenIn = ({ calls, requires, strings }: Outline): string[] => {
    const required = followsRequire ? [] : requires;
    return required.length > 0 || calls.some((name) => LOADS_BY_PATH.test(name)) ? [...required, ...strings] : [];
  };
  const { jest, bin } = manifestOf(project);
  const reached = new Set([
    ...files.filter((file) => NOT_IMPORTED.test(file)),
    ...resolve('.', pathsIn(textsIn([jest, bin, dataOf(project, 'jest.config.json')]))),
    ...[...sources].flatMap(([file, outline]) => [
      ...[...outline.imports, ...outline.requires].flatMap(resolveQueried),
      ...resolve(file, pathsIn(unseenIn(outline))),
    ]),
  ]);
  for (const file of reached) {
    const outline = sources.get(file);
    for (const other of outline ? resolve(file, allPathsIn(outline)) : []) reached.add(other);
  }
  return reached;
}

/** Whether something imports what a build has made of the sources, which hides the sources behind it. */
function importsBuildOutput(project: Project, sources: ReadonlyMap<string, Outline>): boolean {
  const stems = new Set(project.repository.files().map(stemOf));
  const { name, imports: aliases } = manifestOf(project);
  const isBuilt = (file: string, text: string): boolean => {
    if (!text.startsWith('.')) return `${text}/`.startsWith(`${asText(name)}/`);
    const target = project.path(path.posix.join(path.posix.dirname(file), text.replace(/\?.*/, '')));
    return BUILT.test(text) || !(stems.has(stemOf(target)) || stems.has(`${target}.json`));
  };
  return (
    textsIn(aliases).some((text) => BUILT.test(text)) ||
    [...sources].some(([file, { imports, requires }]) => [...imports, ...requires].some((text) => isBuilt(file, text)))
  );
}

/** `followsRequire` says whether the runner's own search sees `require`. */
export function importsShowAll(project: Project, changed: readonly string[], followsRequire: boolean): boolean {
  if (!changed.every((file) => isWithin(project.directory, file) && project.repository.holds(file))) return false;
  const sources = new Map<string, Outline>();
  for (const file of project.files().filter((each) => SOURCE.test(each))) {
    const outline = outlineOf(project, file);
    if (!outline || outline.hasHiddenImport) return false;
    sources.set(file, outline);
  }
  const aside = reachedAside(project, sources, followsRequire);
  return !changed.some((file) => aside.has(project.nameOf(file))) && !importsBuildOutput(project, sources);
}
