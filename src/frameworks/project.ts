import path from 'node:path';
import picomatch from 'picomatch';
import type { Repository } from '../model/repository.js';
import { indexBy, remembering, unique } from '../support/collections.js';
import { ancestors } from '../support/paths.js';

/** The part of a sorted list that starts with `prefix`. */
function startingWith(sorted: readonly string[], prefix: string): readonly string[] {
  const firstFrom = (bound: string): number => {
    let [low, high] = [0, sorted.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((sorted[middle] ?? '') < bound) low = middle + 1;
      else high = middle;
    }
    return low;
  };
  return sorted.slice(firstFrom(prefix), firstFrom(`${prefix}\uffff`));
}

type Work = (project: Project) => unknown;
const answers = new WeakMap<readonly string[], Map<Work, (folder: string) => unknown>>();

function namesByFolder({ repository }: Project): Map<string, string[]> {
  const folders = [...indexBy(repository.files(), path.posix.dirname)];
  return new Map(folders.map(([folder, files]) => [folder, files.map((file) => path.posix.basename(file))]));
}

/** Enough test files to find a project that uses a runner, without reading every test of one that does not. */
export const sampleOf = (tests: readonly string[]): string[] => tests.slice(0, 50);

/** One folder of the repository, as frameworks look at it. Names are relative to the folder. */
export class Project {
  private listed?: string[];
  private own?: string[];

  /** `apart` are the repository paths of folders that hold foreign code, or have a suite of their own in the same language. */
  constructor(
    readonly repository: Repository,
    readonly directory: string,
    private readonly apart: ReadonlySet<string> = new Set(),
  ) {}

  /** The repository path of `name`. */
  path(name: string): string {
    return path.posix.join(this.directory, name).replace(/(.)\/$/, '$1');
  }

  /** The name of a repository path, as seen from here. */
  nameOf(file: string): string {
    return path.posix.relative(this.directory, file) || '.';
  }

  absolute(name: string): string {
    return path.join(this.repository.root, this.directory, name);
  }

  has(name: string): boolean {
    return this.repository.exists(this.path(name));
  }

  /** Whether it is a file of the repository, which one that git ignores is not. */
  holds(name: string): boolean {
    return this.repository.holds(this.path(name));
  }

  read(name: string): string | undefined {
    return this.repository.read(this.path(name));
  }

  /** Whether the file's text has a match. */
  says(name: string, pattern: RegExp): boolean {
    return pattern.test(this.read(name) ?? '');
  }

  /** The first of `names` that exists. */
  first(...names: string[]): string | undefined {
    return names.find((name) => this.has(name));
  }

  /** Everything that the repository holds below the folder. */
  files(): string[] {
    const prefix = this.directory === '.' ? '' : `${this.directory}/`;
    this.listed ??= startingWith(this.repository.files(), prefix).map((file) => file.slice(prefix.length));
    return this.listed;
  }

  isOwn(name: string): boolean {
    return this.folderApart(name) === undefined;
  }

  /** The files that can be evidence of this project's own tests. */
  ownFiles(): string[] {
    this.own ??= this.files().filter((file) => this.isOwn(file));
    return this.own;
  }

  /** The folders with tests that are not this project's own, which a runner would pick up unless told otherwise. */
  foldersToSkip(isTestFile: (file: string) => boolean): string[] {
    return unique(this.files().flatMap((file) => (isTestFile(file) && this.folderApart(file)) || []));
  }

  /** The files directly in the folder. */
  ownEntries(): readonly string[] {
    return new Project(this.repository, '.').once(namesByFolder).get(this.directory) ?? [];
  }

  /** What `work` gives for this folder. It is worked out once, for as long as the repository has the same files. */
  once<T>(work: (project: Project) => T): T {
    const all = this.repository.files();
    const byWork = answers.get(all) ?? new Map<Work, (folder: string) => unknown>();
    if (!byWork.has(work))
      answers.set(
        all,
        byWork.set(
          work,
          remembering((folder) => work(new Project(this.repository, folder))),
        ),
      );
    return byWork.get(work)?.(this.directory) as T;
  }

  /** The first file directly in the folder whose name fits. */
  find(pattern: RegExp): string | undefined {
    return this.files().find((file) => !file.includes('/') && pattern.test(file));
  }

  /** The names of the folders, this one too, that hold a file of one of these names. */
  foldersWith(...names: string[]): string[] {
    return this.files().flatMap((file) => (names.includes(path.posix.basename(file)) ? path.posix.dirname(file) : []));
  }

  /** The folders below this one that hold `manifest` and fit a workspace's globs. One that starts with `!` takes away. */
  foldersMatching(globs: readonly string[], manifest: string): string[] {
    const patterns = globs.map((glob) => glob.replace(/^(!?)\.\//, '$1').replace(/\/$/, '')).filter(Boolean);
    const wanted = patterns.filter((pattern) => !pattern.startsWith('!'));
    if (wanted.length === 0) return [];
    const ignore = patterns.flatMap((pattern) => /^!(.+)/.exec(pattern)?.[1] ?? []);
    const fits = picomatch(wanted, { ignore });
    return this.foldersWith(manifest).flatMap((folder) => (folder !== '.' && fits(folder) ? this.path(folder) : []));
  }

  at(name: string): Project {
    return new Project(this.repository, this.path(name));
  }

  /** This folder, then each parent up to the root. */
  upwards(): Project[] {
    return ancestors(this.directory).map((directory) => new Project(this.repository, directory));
  }

  private folderApart(name: string): string | undefined {
    if (this.apart.size === 0) return undefined;
    return ancestors(name).findLast((folder) => folder !== '.' && this.apart.has(this.path(folder)));
  }
}
