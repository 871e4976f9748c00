import path from 'node:path';
import type { Repository } from '../../model/repository.js';
import { indexBy } from '../../support/collections.js';
import { ancestors } from '../../support/paths.js';
import type { Graph } from '../framework.js';
import { Evaluation } from './msbuild/evaluate.js';
import { UNKNOWN } from './msbuild/expand.js';
import { isProjectFile, unlessBroken } from './solutions.js';

/** A project uses those that it references, compiles files of, or has a path to, for any of its target frameworks. */
export function graph(repository: Repository): Graph {
  const projects = repository.files().filter(isProjectFile);
  const byFolder = indexBy(projects, path.posix.dirname);
  const byName = indexBy(projects, (file) => path.posix.parse(file).name.toLowerCase());
  const folders = [...byFolder.keys()];
  const packageOf = (file: string): string | undefined => ancestors(file).find((folder) => byFolder.has(folder));
  /** The projects that may build an assembly, which is given by its name or by its path. */
  const building = (assembly: string): string[] =>
    byName.get(assembly.replace(/^.*[\\/]|\.(dll|exe)$|,.*/gi, '').toLowerCase())?.map(path.posix.dirname) ?? [];
  function usedFor(file: string, target: string): string[] {
    const project = new Evaluation(repository, file, { targetframework: target.trim() || undefined });
    const owner = (given: string): string | undefined => packageOf(project.resolve(given) ?? '/');
    const paths = project.written().flatMap((text) => text.match(/\.\.[\\/][^";]*/g) ?? []);
    const included = project.includes('ProjectReference', 'Compile');
    return [
      // What cannot be followed to a project may be any of them.
      ...included.flatMap((given) => (given.includes(UNKNOWN) ? folders : (owner(given) ?? folders))),
      ...paths.flatMap((given) => owner(given) ?? []),
      ...project.includes('Reference', 'Analyzer').flatMap(building),
    ];
  }
  const targetsOf = (file: string): string[] =>
    new Evaluation(repository, file).property('TargetFrameworks').split(';');
  const usedBy = (file: string): string[] =>
    unlessBroken(
      () => targetsOf(file).flatMap((target) => usedFor(file, target)),
      () => folders,
    );
  return { packageOf, dependencies: new Map([...byFolder].map(([folder, files]) => [folder, files.flatMap(usedBy)])) };
}
