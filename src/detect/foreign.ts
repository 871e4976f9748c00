import path from 'node:path';
import { LANGUAGES } from '../frameworks/index.js';
import { javascript } from '../frameworks/javascript/language.js';
import { Project } from '../frameworks/project.js';
import { groupBy, unique } from '../support/collections.js';
import { ancestors, depthOf } from '../support/paths.js';

const { basename, dirname } = path.posix;

const NAMED_FOR_IT =
  /(^|\/)(_*(test[-_]?)?fixtures?_*|test[-_]?(data|projects|apps|repos)|src\/test\/resources|examples?|samples?|demos?|playgrounds?|templates?|vendor(ed)?|third[-_]?party|external)\//i;
/** What tests work on, and what a package manager has installed. */
const NEEDS_NO_MANIFEST =
  /(^|\/)((tests?|specs?|__tests__|e2e)\/(.*\/)?_*(testdata|fixtures)_*|node_modules|site-packages)$/i;
const NAMED_FOR_A_RUNNER = /\/(jest|vitest|mocha|ava|jasmine|cypress)\/package\.json$/;
const LICENCE = /^((un)?licen[cs]e|copying)(-\w+)?(\.(md|txt|rst))?$/i;

const isManifest = (file: string): boolean => LANGUAGES.some(({ manifests }) => manifests.test(basename(file)));

/** A folder with a package named for each of several runners shows what those runners do, if the job leaves it alone. */
function foldersOfSamples(top: Project): string[] {
  const named = top.files().flatMap((file) => (NAMED_FOR_A_RUNNER.test(file) ? top.at(dirname(file)) : []));
  return groupBy(named, ({ directory }) => dirname(directory)).flatMap((rivals) => {
    const parent = rivals[0].at('..');
    const packages = parent.foldersWith('package.json').map((name) => parent.at(name));
    // Only an installation of its own counts, since the repository may well use one of those runners itself.
    const isInstalled = packages.some((each) => each.first('node_modules', '.pnp.cjs'));
    const isIdle = !isInstalled && rivals.some((each) => javascript.awaitsInstall?.(each));
    return rivals.length > 1 && isIdle ? parent.directory : [];
  });
}

/** The folders below `top` that are foreign unless something declares them, as repository paths. */
function suspectsBelow(top: Project): Set<string> {
  const folders = new Set(foldersOfSamples(top));
  for (const folder of unique(top.files().map(dirname)))
    for (const each of ancestors(folder)) if (NEEDS_NO_MANIFEST.test(each)) folders.add(top.path(each));
  for (const file of top.files())
    if (NAMED_FOR_IT.test(file) && (isManifest(file) || LICENCE.test(basename(file))))
      folders.add(top.path(dirname(file)));
  return folders;
}

/** The folders that the repository's workspaces and solutions declare. One that is itself foreign has no say. */
function declaredFolders({ repository }: Project, suspects: ReadonlySet<string>): string[] {
  const declared = new Set<string>();
  const roots = unique(repository.files().filter(isManifest).map(dirname));
  for (const root of roots.sort((a, b) => depthOf(a) - depthOf(b))) {
    const suspect = ancestors(root).find((folder) => suspects.has(folder));
    if (suspect && !declared.has(suspect)) continue;
    const project = new Project(repository, root);
    for (const member of LANGUAGES.flatMap(({ members }) => members?.(project) ?? [])) declared.add(member);
  }
  return [...declared];
}

/**
 * The outermost folders of foreign code below `top`, as repository paths. Such a folder holds no member of a workspace.
 * It holds samples of runners, or has its own manifest or licence at or below one named for fixtures, examples and the like.
 */
export function foreignFolders(top: Project): string[] {
  const suspects = suspectsBelow(top);
  if (suspects.size === 0) return [];
  const own = new Set(declaredFolders(top, suspects).flatMap(ancestors));
  const isForeign = (folder: string): boolean => suspects.has(folder) && !own.has(folder);
  return [...suspects].filter((folder) => ancestors(folder).findLast(isForeign) === folder);
}
