import path from 'node:path';
import { ancestors, depthOf, isWithin } from '../../support/paths.js';
import { readLists } from '../ctest/lists.js';
import { readMesonBuild } from '../meson/build-file.js';
import { Project } from '../project.js';
import type { BuildFile } from './build-file.js';

export const SYSTEMS = {
  ctest: { manifest: 'CMakeLists.txt', read: readLists, marker: 'CMakeCache.txt' },
  meson: { manifest: 'meson.build', read: readMesonBuild, marker: 'meson-private/coredata.dat' },
};
export type System = keyof typeof SYSTEMS;

/** A project of CMake's or Meson's, with the folders that it adds. */
export interface Build {
  system: System;
  project: Project;
  /** For each folder, the project's own first, whether it is added only under a condition. Vendored ones are not here. */
  folders: Map<string, boolean>;
  hasTests: boolean;
}

const NAMED_AS_VENDORED =
  /(^|\/)(_?deps|dependencies|(3rd|third)[-_]?party|extern(als?)?|vendor(ed)?|subprojects|submodules|node_modules|googletest|gtest|catch2?)(\/|$)/i;
const LICENCE = /^((un)?licen[cs]e|copying)\b/i;

export const hasLicence = (folder: Project): boolean => folder.ownEntries().some((name) => LICENCE.test(name));

/** Whether a folder below `from` holds other people's code, or is a build folder that git does not ignore. */
export function isVendored(from: Project, directory: string): boolean {
  const name = from.nameOf(directory);
  const isApart = (folder: Project): boolean =>
    hasLicence(folder) || Object.values(SYSTEMS).some(({ marker }) => folder.holds(marker));
  return NAMED_AS_VENDORED.test(name) || ancestors(name).some((each) => each !== '.' && isApart(from.at(each)));
}

/** `all` are the folders that have the system's build file. Those that this build adds go into `reached`. */
function buildAt(system: System, project: Project, all: readonly string[], reached: Set<string>): Build {
  const fileAt = (directory: string): BuildFile =>
    new Project(project.repository, directory).once(SYSTEMS[system].read);
  const mayBeAdded = (from: string, other: string): boolean =>
    isWithin(from, other) && (path.posix.dirname(other) === from || !fileAt(other).isProject);
  const folders = new Map([[project.directory, false]]);
  for (const [directory, isConditional] of folders)
    for (const { name, isConditional: isGuarded } of fileAt(directory).subfolders) {
      const named = name === undefined ? undefined : path.posix.join(directory, name).replace(/(.)\/$/, '$1');
      const added = all.filter((each) => !folders.has(each) && (named ? each === named : mayBeAdded(directory, each)));
      for (const each of added) {
        reached.add(each);
        if (isWithin(project.directory, each) && !isVendored(project, each))
          folders.set(each, isConditional || isGuarded || !named);
      }
    }
  const files = [...folders.keys()].map(fileAt);
  const hasTests =
    files.some((file) => file.hasTests) ||
    (files.some((file) => file.enablesTesting) && files.some((file) => file.mayHaveTests));
  return { system, project, folders, hasTests };
}

/** Every project of the repository that no other adds to its build, the outer ones first. */
export function buildsOf(root: Project): Build[] {
  return (['ctest', 'meson'] as const).flatMap((system) => {
    const { manifest, read } = SYSTEMS[system];
    const all = root.foldersWith(manifest).sort((a, b) => depthOf(a) - depthOf(b));
    const reached = new Set<string>();
    return all.flatMap((directory) =>
      reached.has(directory) || !root.at(directory).once(read).isProject
        ? []
        : buildAt(system, root.at(directory), all, reached),
    );
  });
}
