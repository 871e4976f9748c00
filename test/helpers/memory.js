import path from 'node:path';
import { detectOptionsOf } from '../../src/commands/steps/detection.ts';
import { detect } from '../../src/detect/detect.ts';
import { resolveOptions } from '../../src/options/resolve.ts';
import { makePlan } from '../../src/plan/plan.ts';

/** A repository that exists only as an object of file names and texts. */
export function repositoryInMemory(files, root = path.resolve('/checkout')) {
  const names = Object.keys(files).sort();
  const holds = (file) => Object.hasOwn(files, file);
  return {
    root,
    files: () => names,
    holds,
    isTracked: holds,
    exists: (file) => file === '.' || holds(file) || names.some((name) => name.startsWith(`${file}/`)),
    read: (file) =>
      !holds(file) ? undefined : typeof files[file] === 'string' ? files[file] : JSON.stringify(files[file]),
    recentlyChanged: () => Object.keys(files).reverse(),
  };
}

/** The plan for such a repository. `values` are options as they would be typed. */
export function planOf(files, values = {}) {
  const repository = repositoryInMemory(files);
  const options = resolveOptions({ values }, [], repository.root);
  return makePlan(detect(repository, detectOptionsOf(options, '.')), options, repository);
}
