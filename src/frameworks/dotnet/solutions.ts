import path from 'node:path';
import { parse } from 'jsonc-parser';
import type { Repository } from '../../model/repository.js';
import { depthOf, isWithin, toPosix } from '../../support/paths.js';
import { asText, asTexts, dig } from '../../support/values.js';
import type { Project } from '../project.js';
import { BrokenDocument, descendants, parseDocument } from '../xml.js';

export const isProjectFile = (file: string): boolean => /\.(cs|fs|vb)proj$/i.test(file);
export const isSolution = (file: string): boolean => /\.slnx?$/i.test(file);
export const isAbove = (solution: string, project: string): boolean => isWithin(path.posix.dirname(solution), project);

/** Solutions that were written on Windows often spell a path in another letter case. */
const beside = (file: string, written: string): string =>
  path.posix.join(path.posix.dirname(file), toPosix(written)).toLowerCase();

export function unlessBroken<T>(work: () => T, otherwise: (cause: BrokenDocument) => T): T {
  try {
    return work();
  } catch (cause) {
    if (cause instanceof BrokenDocument) return otherwise(cause);
    throw cause;
  }
}

/** The projects of a `.sln`, `.slnx` or `.slnf` file, in lower case. */
export function projectsOf(repository: Repository, file: string): string[] {
  const text = repository.read(file) ?? '';
  if (/\.slnf$/i.test(file)) {
    const filter = dig(parse(text), 'solution');
    const solution = asText(dig(filter, 'path'));
    if (!solution) throw new BrokenDocument(file, 'It is not JSON that names a solution.');
    return asTexts(dig(filter, 'projects')).map((project) => beside(beside(file, solution), project));
  }
  const written = /\.slnx$/i.test(file)
    ? descendants(parseDocument(file, text), 'Project').map(({ attributes }) => attributes.Path ?? '')
    : [...text.matchAll(/^\s*Project\("[^"]*"\)\s*=\s*"[^"]*",\s*"([^"]*)"/gm)].map(([, project = '']) => project);
  if (written.length === 0 && !/Solution/.test(text)) throw new BrokenDocument(file, 'It is not a solution.');
  return written.filter(isProjectFile).map((project) => beside(file, project));
}

/** The folders of the projects that the solutions in this folder list. Detection reports one that is broken. */
export function listedFolders(folder: Project): string[] {
  const { repository } = folder;
  const solutions = folder.files().filter((file) => !file.includes('/') && isSolution(file));
  const projects = (): string[] => solutions.flatMap((file) => projectsOf(repository, folder.path(file)));
  const listed = new Set(unlessBroken(projects, () => []));
  if (listed.size === 0) return [];
  return repository.files().flatMap((file) => (listed.has(file.toLowerCase()) ? path.posix.dirname(file) : []));
}

/** The nearest solution above a project that lists it. */
export function solutionOf(repository: Repository, project: string): string | undefined {
  return repository
    .files()
    .filter((file) => isSolution(file) && projectsOf(repository, file).includes(project.toLowerCase()))
    .sort((a, b) => Number(isAbove(b, project)) - Number(isAbove(a, project)) || depthOf(b) - depthOf(a))[0];
}
