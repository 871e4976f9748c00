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
  /** The commit that its checks are shown on, such as the head of a pull request. */
  head: string;
  /** Set only in a run for a push to a branch. */
  pushedBranch?: string;
  /** On `workflow_run`, where the checkout is not what was tested. */
  followsRun?: number;
  base?: Base;
  /** Whose history applies, the nearest first. */
  branches: string[];
  site?: Site;
}

/** Where a step runs. */
export interface Site {
  /**
   * What makes other calls that have the same workflow, job, step and matrix: a reusable workflow that is called
   * several times, or a composite action with several of them. Absent if nothing does.
   */
  sharedBy?: 'workflow' | 'action' | 'unknown';
  system: string[];
  image?: string;
  tools: string[];
  /** Counts a call with this key in this job, from 1. */
  turnOf(key: string): number;
}

/** A job of the reporter's workflow that runs test-runner, itself or in a workflow that it calls. */
export interface TestJob {
  id: string;
  /**
   * `awaited`: it ends before the reporter starts. `apart`: it does not run, comes later, may fail, or has a reporter
   * of its own. `beside`: it runs, and nothing waits for it. `perhaps-beside`: only a run can tell whether it does.
   */
  place: 'awaited' | 'apart' | 'beside' | 'perhaps-beside';
  /** The ids that its results have, and how many of each it must send. */
  senders: { job: string; least: number }[];
}

/** What the reporter has found in its workflow's files. */
export interface Declared {
  testJobs?: readonly TestJob[];
  isWorkflowUnread?: boolean;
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
