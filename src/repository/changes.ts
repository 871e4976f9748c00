import { lstatSync } from 'node:fs';
import path from 'node:path';
import { type Base, type ChangedLines, WHOLE_FILE } from '../model/change.js';
import { recordOf, unique } from '../support/collections.js';
import type { Checkout } from './checkout.js';
import { entriesOf, git } from './git.js';

const FETCH_MS = 20_000;
/** A shallow clone is deepened by these in turn, until the branch meets its base. */
const DEEPEN = [4, 16, 64, 256, 1024];
const MOST_DIFFED_BYTES = 2e6;

const commitOf = ({ root }: Checkout, ref: string): string | undefined =>
  git(root, ['rev-parse', '--verify', '--quiet', `${ref}^{commit}`])?.trim();

/** The parents of HEAD, which a shallow clone knows of but hides. */
export const parentsOf = ({ root }: Checkout): string[] =>
  git(root, ['cat-file', 'commit', 'HEAD'])
    ?.split('\n\n')[0]
    ?.match(/(?<=^parent )\w+$/gm) ?? [];

/** Where the commit under test has left its base, as far as that shows without the network. */
export function mergeBaseOf(checkout: Checkout, { name, ancestor }: Base): string | undefined {
  const meeting = (tip: string): string | undefined => git(checkout.root, ['merge-base', '--', tip, 'HEAD'])?.trim();
  if (ancestor) return meeting(ancestor) || ancestor;
  return name === checkout.branch ? checkout.commit : meeting(name) || meeting(`origin/${name}`);
}

/** The merge base, fetched if need be. Only a clone that is shallow already is fetched by depth. */
export function fetchMergeBase(checkout: Checkout, base: Base): string | undefined {
  const known = mergeBaseOf(checkout, base);
  if (known && commitOf(checkout, known)) return known;
  const isShallow = git(checkout.root, ['rev-parse', '--is-shallow-repository'])?.trim() === 'true';
  const fetch = (depth: string, ...refs: string[]): boolean =>
    git(
      checkout.root,
      [
        'fetch',
        '--quiet',
        '--no-tags',
        '--no-recurse-submodules',
        '--refmap=',
        ...(isShallow ? [depth] : []),
        'origin',
        ...refs,
      ],
      { timeout: FETCH_MS },
    ) !== undefined;
  if (known) return fetch('--depth=1', known) ? known : undefined;
  const name = base.name.replace(/^origin\//, '');
  const tip =
    commitOf(checkout, `origin/${name}`) ?? (fetch('--depth=1', name) ? commitOf(checkout, 'FETCH_HEAD') : undefined);
  const meeting = (): string | undefined => tip && git(checkout.root, ['merge-base', tip, 'HEAD'])?.trim();
  for (const more of tip && isShallow ? DEEPEN : []) {
    // A commit of one's own is not on the remote. Whatever is asked for, git deepens all that the clone has.
    if (meeting() || !(fetch(`--deepen=${more}`, name, checkout.commit ?? 'HEAD') || fetch(`--deepen=${more}`, name)))
      break;
  }
  return meeting();
}

/** The files that the working tree has changed since a commit, the untracked too. */
export function filesSince(checkout: Checkout, commit: string): string[] | undefined {
  const names = git(checkout.root, ['diff', '--name-only', '--no-renames', '--no-relative', '-z', commit, '--']);
  return names === undefined
    ? undefined
    : unique([...entriesOf(names), ...checkout.files().filter((file) => !checkout.isTracked(file))]);
}

/** What the working tree has changed since a commit, uncommitted and untracked files too. */
export async function changesSince(checkout: Checkout, commit: string): Promise<ChangedLines | undefined> {
  const diff = (flags: string[], leftOut: readonly string[] = []): string | undefined =>
    git(checkout.root, [
      '-c',
      'core.quotePath=false',
      'diff',
      '--no-color',
      '--no-ext-diff',
      '--no-textconv',
      '--no-relative',
      ...flags,
      commit,
      '--',
      ...leftOut.map((file) => `:(exclude,literal)${file}`),
    ]);
  const names = diff(['--name-only', '--no-renames', '-z']);
  if (names === undefined) return undefined;
  const { addedLinesByFile, hasReadableName } = await import('../support/diff.js');
  const isLarge = (file: string): boolean =>
    (lstatSync(path.join(checkout.root, file), { throwIfNoEntry: false })?.size ?? 0) > MOST_DIFFED_BYTES;
  const undiffed = entriesOf(names).filter((file) => checkout.holds(file) && (isLarge(file) || !hasReadableName(file)));
  // Git takes a source file for binary if it holds a NUL, or if an attribute says so.
  const patch = diff(
    ['--text', '--irreversible-delete', '--unified=0', '--find-renames', '--src-prefix=a/', '--dst-prefix=b/'],
    undiffed,
  );
  if (patch === undefined) return undefined;
  const added = addedLinesByFile(patch);
  for (const file of undiffed) added.set(file, [WHOLE_FILE]);
  const changed: ChangedLines = recordOf(entriesOf(names).map((file) => [file, added.get(file) ?? []]));
  for (const file of checkout.files()) if (!checkout.isTracked(file)) changed[file] = [WHOLE_FILE];
  return changed;
}
