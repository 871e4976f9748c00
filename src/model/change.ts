/** The first line and the last. */
export type LineRange = [number, number];

/** The lines that are new, in order, by repository path. A file that was only deleted, or deleted from, has none. */
export type ChangedLines = Record<string, LineRange[]>;

/** For a file whose changed lines are all of them, or are not known. */
export const WHOLE_FILE: LineRange = [1, Number.MAX_SAFE_INTEGER];

/** What a run is compared with. */
export interface Base {
  /** What git knows it by. */
  name: string;
  /** The branch whose history applies, if it is one. */
  branch?: string;
  /** The run is for a pull request or a merge group. */
  isProposal?: boolean;
  /** The run's own commit is a merge into it. */
  isMergedInto?: boolean;
  /** A commit that is known to lie behind the one under test, though it may not have been fetched. */
  ancestor?: string;
}

/** The lists of a comparison with a baseline, and those of what a change has done to the tests. */
export const COMPARED = ['fixed', 'added', 'removed', 'skipped'] as const;
export const TEST_CHANGES = ['added', 'removed', 'renamed', 'skipped'] as const;
