import path from 'node:path';
import { UsageError } from '../model/problem.js';
import { entriesIn } from '../support/files.js';
import { entriesOf, git } from './git.js';

interface Entry {
  tracked: boolean;
  /** Git's id of the content, while the file on disk still has that content. */
  blob?: string;
  /** By git's index, which on Windows is the only one to know. */
  isExecutable?: boolean;
  /** It was found without git. */
  isWalked?: true;
}

export type Listing = Map<string, Entry>;

/** Tracked files, and untracked ones that are not ignored, in one call of git. */
export function listWithGit(root: string): Listing | undefined {
  const flags = ['--cached', '--stage', '--modified', '--deleted', '--others', '--exclude-standard'];
  const output = git(root, ['ls-files', '-z', '-v', ...flags]);
  if (output === undefined) return undefined;
  const listing: Listing = new Map();
  const deleted: string[] = [];
  for (const line of entriesOf(output)) {
    const tag = line[0];
    if (tag === '?') {
      listing.set(line.slice(2).replace(/\/$/, ''), { tracked: false });
      continue;
    }
    const file = line.slice(line.indexOf('\t') + 1);
    const [, mode, blob] = line.split(' ', 3);
    if (tag === 'R' || tag === 'r') deleted.push(file);
    // Git vouches for the content only under H: not for a submodule's, nor for a file that it was told to overlook.
    const vouched = tag === 'H' && mode !== '160000';
    listing.set(file, { tracked: true, blob: vouched ? blob : undefined, isExecutable: mode === '100755' });
  }
  for (const file of deleted) listing.delete(file);
  return listing;
}

/** Without git there are no ignore rules, so the usual homes of dependencies and build output stand in for them. */
const GENERATED =
  /^(\.git|\.hg|node_modules|\.?venv|__pycache__|\.(tox|nox|gradle|cache|dart_tool)|\.\w+_cache|\.test-runner-(cmake|meson)|target|obj)$/;
const MOST_FILES = 1_000_000;

export function listByWalking(root: string): Listing {
  const listing: Listing = new Map();
  const folders = [''];
  for (const folder of folders) {
    for (const entry of entriesIn(path.join(root, folder))) {
      if (!entry.isDirectory()) listing.set(folder + entry.name, { tracked: false, isWalked: true });
      else if (!GENERATED.test(entry.name)) folders.push(`${folder}${entry.name}/`);
    }
    if (listing.size + folders.length > MOST_FILES)
      throw new UsageError(
        `${root} is not a git repository, and holds over a million files.`,
        'Run `git init` and list the data folders in .gitignore, or point `working-directory` at the project.',
      );
  }
  return listing;
}
