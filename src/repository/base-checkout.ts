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

/** The messages of the commits since another. Without one, that of the latest. */
export const messagesSince = ({ root }: Checkout, commit: string | undefined): string[] =>
  entriesOf(git(root, ['log', '-z', '--format=%B', commit ? `${commit}..HEAD` : '-1']));

export const latestSubject = ({ root }: Checkout): string => git(root, ['log', '-1', '--format=%s'])?.trim() ?? '';

/** A hook that has started us has set these for the user's repository. */
const NOT_THE_HOOKS = { GIT_DIR: undefined, GIT_WORK_TREE: undefined, GIT_INDEX_FILE: undefined };

/** Has a repository write a commit's files elsewhere: it has the filters, and a remote for objects that it lacks. Gives their index. */
function writeFiles(repository: string, commit: string, folder: string): string | undefined {
  const index = scratchFile();
  const settings = ['core.fsmonitor=false', 'core.splitIndex=false', 'core.hooksPath='].flatMap((each) => ['-c', each]);
  const words = [...settings, '--work-tree', folder, 'read-tree', '--reset', '-u', '--no-recurse-submodules', commit];
  return git(repository, words, { env: { ...NOT_THE_HOOKS, GIT_INDEX_FILE: index } }) === undefined ? undefined : index;
}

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
    this.checkOut(commit);
    for (const entry of entriesOf(git(checkout.root, ['ls-tree', '-r', '-z', commit]))) {
      const [, pinned, folder] = /^160000 commit (\w+)\t(.*)/s.exec(entry) ?? [];
      if (!pinned || !folder) continue;
      if (!changed.includes(folder)) copyTree(checkout, this.root, folder);
      // One that was never checked out is needed by no test.
      else if (
        checkout.exists(`${folder}/.git`) &&
        !writeFiles(path.join(checkout.root, folder), pinned, path.join(this.root, folder))
      )
        throw new NoBase(
          `the submodule ${folder} lacks the base's commit ${pinned.slice(0, 7)}: fetch it, as \`fetch-depth: 0\` does`,
        );
    }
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
    git(root, ['init', '--quiet', '--template=', `--object-format=${format}`, this.root], { env: NOT_THE_HOOKS });
    const index = fs.existsSync(own('objects')) && writeFiles(root, commit, this.root);
    if (!index) throw new NoBase(`git could not check out ${commit.slice(0, 7)}`);
    fs.copyFileSync(index, own('index'));
    fs.mkdirSync(own('objects/info'), { recursive: true });
    fs.writeFileSync(own('objects/info/alternates'), `${path.resolve(root, objects)}\n`);
    fs.writeFileSync(own('HEAD'), `${commit}\n`);
    if (fs.existsSync(path.resolve(root, shallow))) fs.copyFileSync(path.resolve(root, shallow), own('shallow'));
  }
}
