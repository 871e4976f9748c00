import type { Comparison } from './change.js';
import type { Coverage, Thresholds } from './coverage.js';
import type { Execution } from './execution.js';
import type { FeatureResult } from './feature.js';
import type { Fixes } from './fix.js';
import type { CoverageGate, JobFacts, JobRow } from './job.js';
import type { Kind } from './kinds.js';
import type { Mode } from './options.js';
import type { Suite } from './plan.js';
import type { Problem } from './problem.js';
import type { TestRecord } from './records.js';

export type Status = 'PASS' | 'FAIL' | 'NOT_CONFIGURED';

export interface Counts {
  total: number;
  passed: number;
  failed: number;
  skipped: number;
  /** Among the passed. */
  flaky: number;
}

export const noCounts = (): Counts => ({ total: 0, passed: 0, failed: 0, skipped: 0, flaky: 0 });

export const executed = (counts: Counts): number => counts.passed + counts.failed;

/** A failed test, or the failed attempt of a flaky one, placed in the repository. */
export interface Failure {
  name: string;
  suite: string;
  file?: string;
  line?: number;
  message: string;
  stack: string;
  expected?: string;
  received?: string;
  output?: string;
  reproduce?: string;
  unfinished?: boolean;
  kind: Kind;
  /** Whether the baseline has this failure too. Absent without a baseline. */
  change?: 'new' | 'existing';
  /** How often it was flaky in the remembered runs of the baseline's branch. */
  flaked?: { times: number; runs: number; branch: string };
  /** In a merge, the jobs in which it failed. */
  jobs?: string[];
}

/** A failure in an earlier attempt at the same commit. */
export type EarlierFailure = Pick<Failure, 'suite' | 'file' | 'name' | 'message'>;

/** One test, as it is handed on while a report is read. */
export interface Reported {
  suite: string;
  record: TestRecord;
  failure?: Failure;
  file?: string;
  /** The framework that wrote the report. */
  runner?: string;
}

/** What the reports of one suite say. */
export interface Findings {
  /** Absent when there were no per-test results at all. */
  counts?: Counts;
  failures: Failure[];
  flakes: Failure[];
  problems: Problem[];
  /** The frameworks whose hooks reported. */
  runners: string[];
  /** The frameworks that began to report and did not reach their end. */
  cutShort: string[];
  /** A framework whose hook has said that a failure keeps other tests from running. */
  stopsEarly?: string;
  /** A runner's process has ended on an error, perhaps after its last result. */
  hasCrashed?: boolean;
  /** Any other reason why its failures cannot be excused, worded to follow "since". */
  inexcusable?: string;
  /** A test that may have failed by itself, and is not counted since a subtest of it has failed. */
  hiddenFailure?: string;
  /** The frameworks that were called, at least once, without finding a test. */
  idleRunners: string[];
  /** The number of calls of runners that reported. */
  calls: number;
  /** The failures that passed when we ran them again. */
  retried: number;
  /** The counts come from report files, not from hooks. */
  fromReports: boolean;
  /** The items of `files`, `filter` and `tag` that an executed test matched, as `selectionKey` writes them. */
  matched: string[];
  coverageGates: CoverageGate[];
  statedMs: number;
  /** The part of `counts` that ran in a browser. */
  browser?: { total: number; passed: number };
  consoleErrors: number;
  /** Absolute paths of the traces and screenshots of failures. */
  attachments: string[];
}

export function noFindings(): Findings {
  return {
    failures: [],
    flakes: [],
    problems: [],
    runners: [],
    cutShort: [],
    idleRunners: [],
    calls: 0,
    retried: 0,
    fromReports: false,
    matched: [],
    coverageGates: [],
    statedMs: 0,
    consoleErrors: 0,
    attachments: [],
  };
}

export const selectionKey = (option: 'files' | 'filter' | 'tag', item: string): string => `${option}:${item}`;

/** Everything known about one suite. In report mode nothing ran, so there is no suite and no execution. */
export interface SuiteResult {
  name: string;
  framework: string;
  directory: string;
  ran?: { suite: Suite; execution: Execution };
  /** In a merge, what its job has said of how it ran. */
  stated?: { suite: string; command?: string; exitCode?: number };
  findings: Findings;
}

export interface Verdict {
  status: Status;
  /** One line that says why. */
  reason: string;
  problems: Problem[];
}

export interface RunResult extends Verdict {
  mode: Mode;
  /** Only some of the tests were asked for. */
  isNarrowed?: boolean;
  /** As in the plan. */
  isPartial?: boolean;
  isWebProject?: boolean;
  name?: string;
  /** ISO 8601. */
  date: string;
  commit?: string;
  branch?: string;
  /** Absent when no suite gave per-test results. */
  counts?: Counts;
  durationMs: number;
  failures: Failure[];
  flakes: Failure[];
  suites: SuiteResult[];
  coverage?: Coverage;
  thresholds: Thresholds;
  comparison?: Comparison;
  feature?: FeatureResult;
  fixes?: Fixes;
  /** In `affected` mode, what was chosen and why. */
  choices?: string[];
  job?: JobFacts;
  merged?: {
    rows: JobRow[];
    /** What the jobs ran, taken together, and the hash of the files if they all had the same. */
    mode: Mode;
    tree?: string;
    /** The failures that only repeat one of another job, and are not listed again. */
    repeats: number;
  };
}

export const distinctFailures = ({ counts, merged }: RunResult): number =>
  (counts?.failed ?? 0) - (merged?.repeats ?? 0);

export const sumCounts = (suites: readonly SuiteResult[]): Counts | undefined =>
  sumOf(suites.map(({ findings }) => findings.counts));

export function sumOf(all: readonly (Counts | undefined)[]): Counts | undefined {
  const known = all.filter((counts) => counts !== undefined);
  if (known.length === 0) return undefined;
  const sum = noCounts();
  for (const counts of known) for (const key of Object.keys(sum) as (keyof Counts)[]) sum[key] += counts[key];
  return sum;
}

export function exitCodeOf({ ran, stated }: SuiteResult): number | undefined {
  return ran?.execution.ending.kind === 'exited' ? ran.execution.ending.code : stated?.exitCode;
}

export const suiteDurationMs = ({ ran, findings }: SuiteResult): number =>
  ran?.execution.durationMs ?? findings.statedMs;

/** Undefined if no test ran in a browser. */
export function browserCounts(
  suites: readonly SuiteResult[],
): { total: number; passed: number; consoleErrors: number } | undefined {
  const known = suites.flatMap(({ findings: { browser, consoleErrors } }) =>
    browser ? { ...browser, consoleErrors } : [],
  );
  const sum = (key: keyof (typeof known)[number]): number => known.reduce((total, each) => total + each[key], 0);
  return known.length > 0
    ? { total: sum('total'), passed: sum('passed'), consoleErrors: sum('consoleErrors') }
    : undefined;
}
