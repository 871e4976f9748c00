import fs from 'node:fs';
import path from 'node:path';
import { ancestors } from '../support/paths.js';
import type { Checkout } from './checkout.js';
import { entriesOf, git } from './git.js';

const statOf = (file: string): fs.Stats | undefined => {
  try {
    return fs.lstatSync(file);
  } catch {
    return undefined;
  }
};

function copy(from: string, to: string): void {
  const stats = fs.lstatSync(from);
  fs.rmSync(to, { recursive: true, force: true });
  fs.mkdirSync(path.dirname(to), { recursive: true });
  if (stats.isSymbolicLink()) fs.symlinkSync(fs.readlinkSync(from), to);
  else {
    fs.copyFileSync(from, to, fs.constants.COPYFILE_FICLONE);
    fs.utimesSync(to, stats.atime, stats.mtime);
  }
}

function isSame(a: string, b: string): boolean {
  const [x, y] = [statOf(a), statOf(b)];
  if (!x || !y || x.mode !== y.mode || x.size !== y.size) return false;
  return x.isSymbolicLink() ? fs.readlinkSync(a) === fs.readlinkSync(b) : fs.readFileSync(a).equals(fs.readFileSync(b));
}

/**
 * A copy of the working tree, byte for byte, with git's index and HEAD. Only the folders that git ignores whole, such
 * as those of dependencies, are left out.
 */
export class Snapshot {
  private readonly files: Set<string>;
  private readonly folders: Set<string>;
  private readonly index?: string;
  private readonly head?: { commit: string; ref?: string };

  constructor(
    private readonly checkout: Checkout,
    private readonly folder: string,
  ) {
    const { root } = checkout;
    this.files = new Set(this.list());
    for (const file of this.files) copy(this.live(file), this.kept(file));
    const empty = entriesOf(git(root, ['ls-files', '-z', '--others', '--directory'])).filter((name) =>
      name.endsWith('/'),
    );
    this.folders = new Set([...this.files, ...empty.map((name) => name.slice(0, -1))].flatMap(ancestors));
    const [index, commit] = git(root, ['rev-parse', '--git-path', 'index', 'HEAD'])?.split('\n') ?? [];
    if (!index || !commit || !checkout.commit) return;
    this.index = path.resolve(root, index);
    this.head = { commit, ref: git(root, ['symbolic-ref', '--quiet', 'HEAD'])?.trim() };
    copy(this.index, path.join(folder, 'index'));
  }

  /** What has changed since, in the files that git does not ignore, as a patch. Without git it only names them. */
  patch(): string {
    this.checkout.refresh();
    const changed = [...new Set([...this.files, ...this.checkout.files()])].filter(
      (file) => !isSame(this.kept(file), this.live(file)),
    );
    const sides = fs.mkdtempSync(path.join(this.folder, 'sides-'));
    const shown = changed.filter(
      (file) =>
        (this.checkout.holds(file) && !statOf(this.live(file))?.isDirectory()) ||
        (this.files.has(file) && !statOf(this.live(file))),
    );
    for (const [side, source] of [
      ['a', this.kept.bind(this)],
      ['b', this.live.bind(this)],
    ] as const) {
      fs.mkdirSync(path.join(sides, side));
      for (const file of shown.filter((each) => statOf(source(each)))) copy(source(file), path.join(sides, side, file));
    }
    const flags = [
      '--no-index',
      '--no-prefix',
      '--binary',
      '--no-color',
      '--no-ext-diff',
      '--no-textconv',
      '--no-renames',
    ];
    return (
      git(sides, ['diff', ...flags, 'a', 'b'], { evenOnFailure: true }) ??
      shown.map((file) => `Changed: ${file}\n`).join('')
    );
  }

  restore(): void {
    const { root } = this.checkout;
    if (this.index && this.head) {
      const { commit, ref } = this.head;
      if (ref) git(root, ['symbolic-ref', 'HEAD', ref]);
      if (git(root, ['rev-parse', 'HEAD'])?.trim() !== commit)
        git(root, ['update-ref', ...(ref ? [] : ['--no-deref']), 'HEAD', commit]);
      copy(path.join(this.folder, 'index'), this.index);
    }
    // A new file may stand where a folder was, and changed ignore rules may hide one, so they are looked for twice.
    this.removeNewFiles((file) => this.folders.has(file));
    for (const file of this.files)
      if (!isSame(this.kept(file), this.live(file))) copy(this.kept(file), this.live(file));
    this.removeNewFiles(() => true);
    this.checkout.refresh();
  }

  private removeNewFiles(isDue: (file: string) => boolean): void {
    for (const file of this.list().filter((each) => !this.files.has(each) && isDue(each))) {
      fs.rmSync(this.live(file));
      for (const folder of ancestors(file).slice(1))
        if (!this.folders.has(folder) && fs.readdirSync(this.live(folder)).length === 0)
          fs.rmdirSync(this.live(folder));
    }
  }

  private list(): string[] {
    this.checkout.refresh();
    const ignored = entriesOf(
      git(this.checkout.root, ['ls-files', '-z', '--others', '--ignored', '--exclude-standard', '--directory']),
    );
    return [...this.checkout.files(), ...ignored].filter((file) => statOf(this.live(file))?.isDirectory() === false);
  }

  private live(file: string): string {
    return path.join(this.checkout.root, file);
  }

  private kept(file: string): string {
    return path.join(this.folder, 'tree', file);
  }
}
