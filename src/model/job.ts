import type { Base, ChangedLines, Comparison } from './change.js';
import type { Thresholds } from './coverage.js';
import type { Mode } from './options.js';
import type { Problem } from './problem.js';
import type { TestStatus } from './records.js';
import type { Counts, Status } from './result.js';

export interface Shard {
  /** From 1. */
  index: number;
  total: number;
}

/** What a CI service says about the step that is running. */
export interface Step {
  workflow: string;
  job: string;
  step: string;
  runId: number;
  attempt: number;
  /** The commit that the run is for, whatever has been checked out. */
  sha: string;
  /** Set only in a run for a push to a branch. */
  pushedBranch?: string;
  base?: Base;
  /** Whose history applies, the nearest first. */
  branches: string[];
}

/** Who a result is from. */
export interface Identity {
  /** The same in every run, and for all shards of one variant. */
  key: string;
  /** The working directory, as a repository path. */
  directory: string;
  /** The job's id in its workflow. */
  job?: string;
  /** The job and its variant, as people read them. */
  label: string;
  /** Tells the legs of a matrix apart, and how many there should be. */
  leg?: string;
  legs?: number;
  runId?: number;
  attempt: number;
  sha?: string;
}

/** A minimum that only the merge can hold a shard to. */
export interface CoverageGate {
  /** The folder whose files it is for. */
  directory: string;
  thresholds: Thresholds;
}

/** A shard's part of one suite. */
export interface Share {
  suite: string;
  /** The files or packages that were given to this shard. */
  units: string[];
  /** The number of those of all shards, and a hash of who was given what. */
  of: number;
  split: string;
}

/** What a result says about its job, for a merge. */
export interface JobFacts extends Identity {
  /** Random, to know a copy from another job's result. */
  id: string;
  tree?: string;
  /** A hash of the tracked files before the run. */
  tracked?: string;
  isNarrowed: boolean;
  /** Of the files that it has coverage of. Absent if they are not known. */
  changedLines?: ChangedLines;
  shard?: Shard & {
    shares: Share[];
    coverageGates: CoverageGate[];
    minTests?: number;
    holdsPassRate?: boolean;
    /** It ran on files that differ from the commit. */
    uncommitted?: boolean;
    /** The items of `files`, `filter` and `tag`, and those of them that a test matched. */
    asked: string[];
    matched: string[];
  };
}

/** A stored result, without its tests. */
export interface JobSummary extends JobFacts {
  status: Status;
  mode: Mode;
  commit?: string;
  counts?: Counts;
  durationMs: number;
  /** By suite. */
  totals: Record<string, number | undefined>;
  problems: Problem[];
  comparison?: Comparison;
}

/** What fetching the results of a run has shown. */
export interface Fetched {
  problems: Problem[];
  needs?: Record<string, string>;
  /** The run that the results must be of. */
  runId: number;
  sha?: string;
}

/** One line of the summary's table of jobs. */
export interface JobRow {
  label: string;
  state: 'passed' | 'failed' | 'skipped' | 'cancelled' | 'missing';
  counts?: Counts;
  durationMs?: number;
}

/** One test as it is stored. An equal name alone does not make two tests the same. */
export interface TestEntry {
  suite: string;
  /** Empty if it is not known. */
  file: string;
  name: string;
  /** `name` in two parts, of which neighbouring tests share the first. */
  parts?: readonly [string, string];
  status: TestStatus | 'flaky';
  durationMs: number;
  /** The runner's project, or where the file is not known, the class or package. */
  variant: string;
  /** As its record has them. */
  causes?: readonly string[];
}

export const jobLabel = ({ label, shard }: Pick<JobFacts, 'label'> & { shard?: Shard }): string =>
  [label, shard && `shard ${shard.index}/${shard.total}`].filter(Boolean).join(', ') || 'tests';
