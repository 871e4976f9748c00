import path from 'node:path';
import picomatch from 'picomatch';
import { ancestors, isHidden, isWithin } from '../../support/paths.js';
import type { Project } from '../project.js';
import { configuresPytest, isTestFile, pytestSetting } from '../pytest/settings.js';
import { pathsReach } from '../words.js';
import { fileNaming } from './requirements.js';

// A requirements.txt may be there only to deploy its folder, as a Lambda's is.

const USUALLY_SKIPPED = ['build', 'dist', 'venv', 'node_modules'];
const IMPORT = /^\s*(?:from|import) (\w+)/gm;

const hasModule = (folder: Project, name: string): boolean => folder.has(`${name}.py`) || folder.has(name);

/** The folder that pytest puts on `sys.path` for a file: the innermost that is no package. */
const baseOf = (root: Project, file: string): string =>
  ancestors(path.posix.dirname(file)).find((folder) => !root.has(`${folder}/__init__.py`)) ?? '.';

const importsOf = (root: Project, file: string): string[] =>
  [...(root.read(file) ?? '').matchAll(IMPORT)].map(([, name = '']) => name);

/** The folders that hold each name under which a test, or a module beside it, is imported. One process has one of each. */
function homesOfNames(root: Project): Map<string, Set<string>> {
  const homes = new Map<string, Set<string>>();
  const goesByPath = pytestSetting(root, 'addopts').some((word) => word.endsWith('importlib'));
  for (const file of root.files().filter(isTestFile)) {
    const base = baseOf(root, file);
    const own = goesByPath ? [] : path.posix.relative(base, file).split('/', 1);
    const beside = importsOf(root, file).filter((name) => hasModule(root.at(base), name));
    for (const name of [...own, ...beside]) homes.set(name, (homes.get(name) ?? new Set()).add(base));
  }
  return homes;
}

function enters(root: Project, folder: string): boolean {
  const skipped = pytestSetting(root, 'norecursedirs');
  const isSkipped = picomatch(skipped.length > 0 ? skipped : USUALLY_SKIPPED);
  const ignored = pytestSetting(root, 'addopts').flatMap((word, index, words) =>
    words[index - 1] === '--ignore' ? word : (/^--ignore=(.+)/.exec(word)?.[1] ?? []),
  );
  return (
    pathsReach(pytestSetting(root, 'testpaths'), folder) &&
    !isHidden(folder) &&
    !ancestors(folder).some((each) => isSkipped(each) || isSkipped(path.posix.basename(each))) &&
    !(ignored.length > 0 && pathsReach(ignored, folder))
  );
}

/** Whether its tests can be imported from the root, beside all the others. */
function loadsFrom(root: Project, folder: string): boolean {
  const clashes = [...root.once(homesOfNames).values()].some(
    (homes) => homes.size > 1 && [...homes].some((home) => isWithin(folder, home)),
  );
  const isOnPath = (file: string): boolean =>
    baseOf(root, file) === folder ||
    root.has(`${folder}/conftest.py`) ||
    pytestSetting(root, 'pythonpath').some((given) => path.posix.join(given, '.') === folder);
  const needsFolder = (file: string): boolean =>
    !isOnPath(file) && importsOf(root, file).some((name) => hasModule(root.at(folder), name));
  return !clashes && !root.files().some((file) => isWithin(folder, file) && isTestFile(file) && needsFolder(file));
}

/** Whether the pytest of a folder above, up to `top`, would run the tests in this one. */
export function belongsAbove(nested: Project, top: Project): boolean {
  if (nested.first('.venv', 'venv')) return false;
  const root = nested
    .upwards()
    .slice(1)
    .filter(({ directory }) => isWithin(top.directory, directory))
    .find((folder) => configuresPytest(folder) || folder.has('conftest.py') || fileNaming(folder, /\bpytest\b/));
  const folder = root?.nameOf(nested.directory) ?? '';
  return root !== undefined && enters(root, folder) && loadsFrom(root, folder);
}
