import path from 'node:path';
import { ancestors } from '../../support/paths.js';
import type { Project } from '../project.js';

const NAMED_FOR_A_LIBRARY = /(^|\/)(bats-(core|support|assert|file|mock|detik)|test[_-]helpers?|node_modules)\//;

export const isTestFile = (file: string): boolean => file.endsWith('.bats') && !NAMED_FOR_A_LIBRARY.test(file);

/** Bats itself, or a library for it, which the project has copied in with its tests. */
function isLibrary(folder: Project): boolean {
  if (folder.first('libexec/bats-core/bats', 'libexec/bats')) return true;
  const isNamedSo = /(^|\/)(libs?\/[^/]+|bats-[^/]+)$/.test(folder.directory);
  return folder.has('load.bash') && (isNamedSo || folder.first('LICENSE', 'LICENSE.md', 'package.json') !== undefined);
}

export const isOwnTest = (top: Project, file: string): boolean =>
  isTestFile(file) &&
  !ancestors(path.posix.dirname(file)).some((folder) => folder !== '.' && top.at(folder).once(isLibrary));

/** The nearest set-up for a whole suite. Bats looks for one only in the folders that it is given. */
export const suiteSetUpOf = (project: Project, file: string): string | undefined =>
  project.first(...ancestors(path.posix.dirname(file)).map((folder) => path.posix.join(folder, 'setup_suite.bash')));
