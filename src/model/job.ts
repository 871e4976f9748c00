import type { Base } from './change.js';
import type { Problem } from './problem.js';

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
  /** On `workflow_run`, where the checkout is not what was tested. */
  followsRun?: number;
  base?: Base;
  /** Whose history applies, the nearest first. */
  branches: string[];
}

/** Where a change may have a waiver. */
export interface Messages {
  commits: string[];
  description: string[];
}

/** What fetching the results of a run has shown. */
export interface Fetched {
  problems: Problem[];
  needs?: Record<string, string>;
  /** The run that the results must be of. */
  runId: number;
  sha?: string;
}

export const jobLabel = ({ label, shard }: { label: string; shard?: Shard }): string =>
  [label, shard && `shard ${shard.index}/${shard.total}`].filter(Boolean).join(', ') || 'tests';
