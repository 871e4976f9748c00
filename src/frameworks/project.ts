import path from 'node:path';
import type { Repository } from '../model/repository.js';
import { ancestors, isWithin } from '../support/paths.js';

/** What lies in a folder of such a name is there to be looked at or depended on, not to be tested. */
export const NOT_OWN_CODE =
  /(^|\/)(_*(test[-_]?)?fixtures?_*|test[-_]?data|examples?|samples?|demos?|templates?|vendor|vendored|third[-_]?party|external|node_modules|\.[^/]+)\//i;

/** One folder of the repository, as frameworks look at it. Names are relative to the folder. */
export class Project {
  private listed?: string[];

  constructor(
    readonly repository: Repository,
    readonly directory: string,
  ) {}

  /** The repository path of `name`. */
  path(name: string): string {
    return path.posix.join(this.directory, name).replace(/(.)\/$/, '$1');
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
    const start = this.directory === '.' ? 0 : this.directory.length + 1;
    this.listed ??= this.repository
      .files()
      .flatMap((file) => (isWithin(this.directory, file) ? file.slice(start) : []));
    return this.listed;
  }

  /** The files that can be evidence of tests. */
  ownFiles(): string[] {
    return this.files().filter((file) => !NOT_OWN_CODE.test(file));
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
}
