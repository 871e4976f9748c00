import path from 'node:path';
import { parse } from 'jsonc-parser';
import type { Repository } from '../../model/repository.js';
import { toPosix } from '../../support/paths.js';
import { asText, asTexts, dig } from '../../support/values.js';
import type { Project } from '../project.js';
import { BrokenDocument, descendants, parseDocument } from '../xml.js';

export const isProjectFile = (file: string): boolean => /\.(cs|fs|vb)proj$/i.test(file);
export const isSolution = (file: string): boolean => /\.slnx?$/i.test(file);

const beside = (file: string, written: string): string => path.posix.join(path.posix.dirname(file), toPosix(written));

/** The projects of a `.sln`, `.slnx` or `.slnf` file. */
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

/** Solutions that were written on Windows often spell a path in another letter case. */
const inLowerCase = (file: string): string => file.toLowerCase();

const lists = (repository: Repository, solution: string, project: string): boolean =>
  projectsOf(repository, solution).map(inLowerCase).includes(inLowerCase(project));

/** The folders of the projects that the solutions in this folder list. Detection reports one that is broken. */
export function listedFolders(folder: Project): string[] {
  const { repository } = folder;
  const solutions = folder.files().filter((file) => !file.includes('/') && isSolution(file));
  if (solutions.length === 0) return [];
  try {
    const listed = new Set(solutions.flatMap((file) => projectsOf(repository, folder.path(file))).map(inLowerCase));
    return repository.files().flatMap((file) => (listed.has(inLowerCase(file)) ? path.posix.dirname(file) : []));
  } catch (cause) {
    if (cause instanceof BrokenDocument) return [];
    throw cause;
  }
}

/** The nearest solution above a project that lists it. */
export function solutionOf(repository: Repository, project: string): string | undefined {
  const listing = repository.files().filter((file) => isSolution(file) && lists(repository, file, project));
  const isAbove = (file: string): number =>
    Number(!path.posix.relative(path.posix.dirname(file), project).startsWith('..'));
  return listing.sort((a, b) => isAbove(b) - isAbove(a) || b.split('/').length - a.split('/').length)[0];
}
