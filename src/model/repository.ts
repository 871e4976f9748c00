/** A read-only view of the checkout. Paths are relative to `root`, with `/`; the root itself is `.`. */
export interface Repository {
  /** Absolute: the top of the git work tree, else the working directory. */
  readonly root: string;
  readonly commit?: string;
  readonly branch?: string;
  /** The files that the repository holds: tracked ones, and untracked ones that are not ignored. */
  files(): readonly string[];
  holds(path: string): boolean;
  isTracked(path: string): boolean;
  /** Whether anything is on disk at this path, ignored or not. */
  exists(path: string): boolean;
  read(path: string): string | undefined;
  /** Files with uncommitted changes, else those of the last commit, the most recently modified first. */
  recentlyChanged(): string[];
}

export const WORKFLOW = /^\.github\/workflows\/[^/]+\.ya?ml$/;
