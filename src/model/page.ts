// What `report.html` holds. `render/page/` writes it, and `page/` shows it in the browser. Every text is plain text.

/** With more tests than this, the page lists only those that did not pass, and at most this many. */
export const MOST_LISTED_TESTS = 100_000;

export interface Place {
  file: string;
  line?: number;
}

export type Tally = Record<'passed' | 'failed' | 'skipped' | 'flaky', number>;

export interface PageProblem {
  isError: boolean;
  code: string;
  message: string;
  suggestion: string;
  details?: string;
  place?: Place;
}

export interface PageAttachment {
  name: string;
  /** A `data:` address. */
  picture?: string;
  /** The file lies beside the page. */
  isThere: boolean;
}

export interface PageFailure {
  name: string;
  /** The suite or the jobs, where there are several. */
  within?: string;
  place?: Place;
  origin?: Place & { isChanged?: boolean };
  message: string;
  /** Expected against received, each line with the mark of a diff. */
  comparison: string[];
  source?: string;
  output?: string;
  /** With the frames of libraries folded. */
  stack: string;
  reproduce?: string;
  note?: string;
  attachments: PageAttachment[];
}

/** Under one heading, the failures of each cause. `listed` has places in `failures`, for the first of `count`. */
export interface FailureGroup {
  title: string;
  count: number;
  isBlocking: boolean;
  /** How many of the causes are unfolded at first. */
  open: number;
  causes: { count: number; listed: number[]; within?: string }[];
}

/** A suite's run. A job that sent no result has a name and a state alone. */
export interface PageSuite {
  name: string;
  state: 'passed' | 'failed' | 'skipped' | 'cancelled' | 'missing';
  counts?: Tally;
  command?: string;
  /** Its run, and then its retries. None in a hunt, whose further runs are not recorded. `start` is in milliseconds since 1970. */
  spans: { start?: number; ms: number }[];
}

/** Neighbouring tests that differ only in their own titles. */
export interface PageTests {
  /** The place in `suites`. */
  suite: number;
  file: string;
  group: string;
  titles: string[];
  /** A letter for each: passed, failed, skipped, or `r` for one that passed on a retry. */
  statuses: string;
  ms: number[];
  /** By the place of the title, the place in `failures`. */
  failures?: Record<number, number>;
}

export interface CoveredLine {
  line: number;
  /** Absent without a checkout of the commit. */
  text?: string;
  isChanged: boolean;
  /** Absent for a line that cannot be covered. */
  isCovered?: boolean;
}

export interface PageCoverage {
  totals: { name: string; percent: number; covered: number; total: number; minimum?: number; holds: boolean }[];
  /** Undefined if the change is not known. */
  changed?: { file: string; covered: number; total: number; lines: CoveredLine[]; omitted: number }[];
  changedOmitted: number;
  files: { file: string; percent: number; total: number; uncovered: string }[];
  filesOmitted: number;
}

export interface Trend {
  branch: string;
  /** In a merge, the job. */
  label?: string;
  /** The oldest first. */
  runs: (Tally & { commit: string; date: string; coverage?: number; durationMs?: number })[];
  /** `outcomes` has a letter for each run, as in `PageTests`, or a space where the test was not there. */
  flakiest: { name: string; flaky: number; failed: number; outcomes: string }[];
  slowest: { name: string; usualMs: number; latestMs: number }[];
}

export interface Page {
  status: 'PASS' | 'FAIL' | 'NOT_CONFIGURED';
  headline: string;
  /** What was run, where and when. */
  facts: string[];
  figures: string[];
  counts?: Tally;
  notes: string[];
  /** The address of the repository's files at the tested commit. */
  sourceUrl?: string;
  problems: PageProblem[];
  problemsOmitted: number;
  failures: PageFailure[];
  groups: FailureGroup[];
  suites: PageSuite[];
  leftOut: { place: Place; tests?: number; isOnPurpose: boolean; reason: string }[];
  leftOutOmitted: number;
  changedTests: { title: string; count: number; names: readonly string[] }[];
  coverage?: PageCoverage;
  trends: readonly Trend[];
  /** This run, if no trend ends with it and it can be compared with theirs. */
  latest?: Trend['runs'][number];
}
