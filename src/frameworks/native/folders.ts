import { statSync } from 'node:fs';
import path from 'node:path';
import { entriesIn } from '../../support/files.js';
import { asText, dig, tryJson } from '../../support/values.js';
import type { Project } from '../project.js';
import type { System } from './builds.js';

/** Where we build if the job has not. It lies directly in the project, as tests that look for `../data` expect. */
export const OWN_FOLDER: Record<System, string> = { ctest: '.test-runner-cmake', meson: '.test-runner-meson' };

const HOLDS_BUILDS = /build|^(out|bin|tmp|_|\.)/i;

const subfoldersOf = (project: Project, name: string): string[] =>
  entriesIn(project.absolute(name)).flatMap((entry) =>
    entry.isDirectory() && !/^(\.git|node_modules)$/.test(entry.name) ? path.posix.join(name, entry.name) : [],
  );

/** An entry of a build folder's CMake cache. */
export const cached = (project: Project, folder: string, name: string): string | undefined =>
  new RegExp(`^${name}:\\w+=(.*?)\\r?$`, 'm').exec(project.read(`${folder}/CMakeCache.txt`) ?? '')?.[1];

const SOURCE_OF: Record<System, (project: Project, folder: string) => string | undefined> = {
  ctest: (project, folder) => cached(project, folder, 'CMAKE_HOME_DIRECTORY'),
  meson: (project, folder) =>
    asText(dig(tryJson(project.read(`${folder}/meson-info/meson-info.json`) ?? ''), 'directories', 'source')),
};

/** Whether a folder has been configured for this project, where the project now is. */
export function isConfigured(system: System, project: Project, folder: string): boolean {
  const source = SOURCE_OF[system](project, folder);
  const identity = (name: string): unknown => statSync(name, { throwIfNoEntry: false })?.ino;
  return source !== undefined && identity(source) !== undefined && identity(source) === identity(project.absolute('.'));
}

/** The folders that the job has configured for this project, the latest first. */
export function configuredFolders(system: System, project: Project): string[] {
  const beside = project.upwards().flatMap(({ directory }) => subfoldersOf(project, project.nameOf(directory)));
  const deeper = (names: string[]): string[] => names.flatMap((name) => subfoldersOf(project, name));
  const second = deeper(beside.filter((name) => HOLDS_BUILDS.test(path.posix.basename(name))));
  const third = deeper(second.filter((name) => /build/i.test(path.posix.basename(name))));
  const changedAt = (name: string): number => statSync(project.absolute(name)).mtimeMs;
  return ['.', ...beside, ...second, ...third]
    .filter((name) => name !== OWN_FOLDER[system] && isConfigured(system, project, name))
    .sort((a, b) => changedAt(b) - changedAt(a));
}
