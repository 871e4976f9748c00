import path from 'node:path';
import type { Repository } from '../model/repository.js';
import { unique } from '../support/collections.js';
import { ancestors, isWithin } from '../support/paths.js';

const NOT_OWN_CODE =
  /^(?:[^/]+\/)*?(_*(test[-_]?)?fixtures?_*|test[-_]?(data|projects|apps|repos)|examples?|samples?|demos?|templates?|playgrounds?|vendor|vendored|third[-_]?party|external|node_modules|\.[^/]+)(?=\/)/i;

/** The outermost folder above `file` whose name says that it is there to be looked at or depended on, not tested. */
export const foreignFolderOf = (file: string): string | undefined => NOT_OWN_CODE.exec(file)?.[0];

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

/** One folder of the repository, as frameworks look at it. Names are relative to the folder. */
export class Project {
  private listed?: string[];
  private own?: string[];

  /** `nested` are the folders below this one that have a suite of their own in the same language. */
  constructor(
    readonly repository: Repository,
    readonly directory: string,
    readonly nested: readonly string[] = [],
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

  read(name: string): string | undefined {
    return this.repository.read(this.path(name));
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

  /** The files that can be evidence of this project's own tests. */
  ownFiles(): string[] {
    this.own ??= this.files().filter((file) => this.ownerOtherThanUs(file) === undefined);
    return this.own;
  }

  /** The folders with tests that are not this project's own, which a runner would pick up unless told otherwise. */
  foreignFolders(isTestFile: (file: string) => boolean): string[] {
    const folders = this.files().flatMap((file) => (isTestFile(file) ? (this.ownerOtherThanUs(file) ?? []) : []));
    return unique(folders);
  }

  /** The first file directly in the folder whose name fits. */
  find(pattern: RegExp): string | undefined {
    return this.files().find((file) => !file.includes('/') && pattern.test(file));
  }

  at(name: string): Project {
    return new Project(this.repository, this.path(name));
  }

  /** This folder, then each parent up to the root. */
  upwards(): Project[] {
    return ancestors(this.directory).map((directory) => new Project(this.repository, directory));
  }

  private ownerOtherThanUs(file: string): string | undefined {
    return this.nested.find((folder) => isWithin(folder, file)) ?? foreignFolderOf(file);
  }
}
