import path from 'node:path';
import type { Repository } from '../../model/repository.js';
import { ancestors } from '../../support/paths.js';
import type { Graph } from '../framework.js';
import { BrokenDocument } from '../xml.js';
import { Evaluation } from './msbuild/evaluate.js';
import { UNKNOWN } from './msbuild/expand.js';
import { isProjectFile } from './solutions.js';

/** A project uses those that it references, compiles files of, or has a path to, for any of its target frameworks. */
export function graph(repository: Repository): Graph {
  const projects = repository.files().filter(isProjectFile);
  const folders = projects.map((file) => path.posix.dirname(file));
  const packageOf = (file: string): string | undefined => ancestors(file).find((folder) => folders.includes(folder));
  /** The projects that may build an assembly, which is given by its name or by its path. */
  const building = (assembly: string): string[] => {
    const name = assembly.replace(/^.*[\\/]|\.(dll|exe)$|,.*/gi, '').toLowerCase();
    return folders.filter((_, index) => path.posix.parse(projects[index] ?? '').name.toLowerCase() === name);
  };
  function usedBy(file: string): string[] {
    try {
      const targets = new Evaluation(repository, file, {}).property('TargetFrameworks').split(';');
      return targets.flatMap((target) => {
        const project = new Evaluation(repository, file, target.trim() ? { targetframework: target.trim() } : {});
        const written = [...project.items('ProjectReference'), ...project.items('Compile')].map(
          ({ include }) => include,
        );
        const paths = project.written().flatMap((text) => text.match(/\.\.[\\/][^";]*/g) ?? []);
        const assemblies = ['Reference', 'Analyzer'].flatMap((kind) => project.items(kind));
        return [
          // What cannot be followed to a project may be any of them.
          ...written.flatMap((given) =>
            given.includes(UNKNOWN) ? folders : (packageOf(project.resolve(given) ?? '/') ?? folders),
          ),
          ...paths.flatMap((given) => packageOf(project.resolve(given) ?? '/') ?? []),
          ...assemblies.flatMap(({ include }) => building(include)),
        ];
      });
    } catch (cause) {
      if (cause instanceof BrokenDocument) return folders;
      throw cause;
    }
  }
  const dependencies = new Map<string, string[]>();
  for (const file of projects)
    dependencies.set(path.posix.dirname(file), [
      ...(dependencies.get(path.posix.dirname(file)) ?? []),
      ...usedBy(file),
    ]);
  return { packageOf, dependencies };
}
