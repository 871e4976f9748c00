import fs from 'node:fs';
import path from 'node:path';
import { scratchFile, scratchFolder } from '../support/scratch.js';
import type { Checkout } from './checkout.js';
import { entriesOf, git } from './git.js';
import { type CarriedOver, carryOver, copyTree } from './installed.js';

/** Says why the base cannot be tested, worded to follow "since". */
export class NoBase extends Error {}

/** The text of a file at a commit. */
export const textAt = ({ root }: Checkout, commit: string, file: string): string | undefined =>
  git(root, ['cat-file', 'blob', `${commit}:${file}`]);

/** The messages of the commits since another. */
export const messagesSince = ({ root }: Checkout, commit: string): string[] =>
  entriesOf(git(root, ['log', '-z', '--format=%B', `${commit}..HEAD`]));

export const latestSubject = ({ root }: Checkout): string => git(root, ['log', '-1', '--format=%s'])?.trim() ?? '';

/**
 * A commit's files in a temporary folder, with what the user's checkout has installed. It is a repository of its own
 * that borrows the user's objects, so nothing is written to the user's.
 */
export class BaseCheckout {
  readonly root: string;
  readonly carried: CarriedOver;

  constructor(
    private readonly checkout: Checkout,
    commit: string,
    changed: readonly string[],
  ) {
    this.root = path.join(scratchFolder(), path.basename(checkout.root));
    const modules = entriesOf(git(checkout.root, ['ls-tree', '-r', '-z', commit])).flatMap((entry) =>
      entry.startsWith('160000') ? entry.slice(entry.indexOf('\t') + 1) : [],
    );
    const moved = modules.find((folder) => changed.includes(folder));
    if (moved) throw new NoBase(`the submodule ${moved} has changed, and the base's is not checked out`);
    this.checkOut(commit);
    for (const folder of modules) copyTree(checkout, this.root, folder);
    this.carried = carryOver(checkout, this.root, changed);
  }

  has(file: string): boolean {
    return fs.existsSync(path.join(this.root, file));
  }

  /** Makes a file as the user's checkout has it, or gives it this text. */
  take(file: string, text?: string): void {
    const target = path.join(this.root, file);
    fs.rmSync(target, { recursive: true, force: true });
    if (text === undefined) copyTree(this.checkout, this.root, file);
    else {
      fs.mkdirSync(path.dirname(target), { recursive: true });
      fs.writeFileSync(target, text);
    }
  }

  private checkOut(commit: string): void {
    const { root } = this.checkout;
    const [objects = '', shallow = '', format] = (
      git(root, ['rev-parse', '--git-path', 'objects', '--git-path', 'shallow', '--show-object-format']) ?? ''
    ).split('\n');
    const own = (name: string): string => path.join(this.root, '.git', name);
    // A hook that has started us has set these for the user's repository.
    const env = { GIT_DIR: undefined, GIT_WORK_TREE: undefined, GIT_INDEX_FILE: undefined };
    git(root, ['init', '--quiet', '--template=', `--object-format=${format}`, this.root], { env });
    // The user's repository writes the files, since it has the filters, and a remote for objects that it lacks.
    const index = scratchFile();
    const flags = [
      '-c',
      'core.fsmonitor=false',
      '-c',
      'core.splitIndex=false',
      '-c',
      'core.hooksPath=',
      '--work-tree',
      this.root,
    ];
    const words = [...flags, 'read-tree', '--reset', '-u', '--no-recurse-submodules', commit];
    if (!fs.existsSync(own('objects')) || git(root, words, { env: { GIT_INDEX_FILE: index } }) === undefined)
      throw new NoBase(`git could not check out ${commit.slice(0, 7)}`);
    fs.copyFileSync(index, own('index'));
    fs.mkdirSync(own('objects/info'), { recursive: true });
    fs.writeFileSync(own('objects/info/alternates'), `${path.resolve(root, objects)}\n`);
    fs.writeFileSync(own('HEAD'), `${commit}\n`);
    if (fs.existsSync(path.resolve(root, shallow))) fs.copyFileSync(path.resolve(root, shallow), own('shallow'));
  }
}
