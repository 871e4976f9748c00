/** The tests that one source file declares. */
export interface Declared {
  /** Of the first of them. */
  line: number;
  /** The names that their results would carry. A name that is worked out when the file runs is missing. */
  titles: string[];
  /** The runners that it may be written for, as commands name them. */
  tools: readonly string[];
  /** One of those is a runner that we hear from, and the file is surely meant for it. */
  isKnown: boolean;
  /** It imports no runner, so any program may be its runner. */
  usesGlobals?: boolean;
}

/** A file that declares tests, of which no result has been seen. */
export interface TestFile {
  readonly file: string;
  readonly line?: number;
  /** Why it is left out whatever runs: it is excluded, is foreign, has a condition, or is of a separate kind. */
  readonly purpose?: string;
  /** Who else answers for it: another command of the project, or the user by a choice of suites. */
  readonly elsewhere?: string;
  /** That choice was made for this run alone, by a flag or an input. */
  readonly isByCaller?: boolean;
  /** Why detection has no suite for it. */
  readonly cause?: string;
  /** A sentence with the line that would run it. */
  readonly remedy?: string;
}

/** Tests inside a file, which a runner has seen and has not run. */
export interface LeftOut {
  file: string;
  line?: number;
  /** A clause, such as `-m "not slow"` deselects them. */
  why: string;
  /** How to have them run. Without it, they are left out on purpose. */
  remedy?: string;
  tests: number;
}

/** A runner's own list of what not to run, in one of two notations. Both are held against absolute paths, with `/`. */
export interface Exclusion {
  setting: string;
  globs?: string[];
  patterns?: string[];
}
