import type { Execution } from '../model/execution.js';
import type { Exclusion, LeftOut } from '../model/inventory.js';
import type { Suite } from '../model/plan.js';
import { LONGEST_NAME, type ReportedTest } from '../model/reported-test.js';
import { indexBy } from '../support/collections.js';
import { formatDuration } from '../support/duration.js';
import { clip } from '../support/text.js';
import { readable } from './failure/readable.js';
import type { Counts, CoverageGate, Failure, StoredRecord, Summary } from './schema.js';
import { NO_TESTS, type TestRow, type TestTable } from './table.js';

/** A failed test, with what it takes to run it again. */
export interface FailedTest {
  readonly reported: ReportedTest;
  readonly file?: string;
  /** The framework that reported it. */
  readonly runner?: string;
  readonly row: TestRow;
  /** Of its row in the table. */
  readonly place: number;
  readonly failure: Failure;
}

/** What runners and reports have said about a run, beside its tests. The judge decides what it means. */
export interface Evidence {
  /** The frameworks whose hooks reported. */
  runners: readonly string[];
  /** Those that began to report and did not reach their end. */
  cutShort: readonly string[];
  /** Those that were called, at least once, without finding a test. */
  idleRunners: readonly string[];
  /** The number of calls of runners that reported. */
  calls: number;
  /** The counts come from report files, not from hooks. */
  fromReports: boolean;
  /** A framework whose hook has said that a failure keeps other tests from running. */
  stopsEarly?: string;
  /** A runner's process has ended on an error, perhaps after its last result. */
  hasCrashed?: boolean;
  /** Any other cause of the run's failure than its tests, worded to follow "since". */
  secondCause?: string;
  /** A test that may have failed by itself, and is not counted since a subtest of it has failed. */
  hiddenFailure?: string;
  /** The items of `files`, `filter` and `tag` that an executed test matched, as `selectionKey` writes them. */
  matched: readonly string[];
  /** The first test that ran and was not asked for. */
  stray?: string;
  /** A runner did not understand the tag that it was given. */
  ignoredTag?: boolean;
  /** Tests that passed after more than `test-timeout`, with no runner to stop them. */
  overtime: readonly { name: string; ms: number }[];
  /** The project's own minimums of coverage, which a shard has turned off. */
  coverageGates: readonly CoverageGate[];
  /** One of them has more rules than percentages of the whole. */
  hasFileGates?: boolean;
  /** The files that have results, each with its runner. */
  files: ReadonlyMap<string, string>;
  /** Those that a runner has loaded, for the runners that tell. */
  loaded: ReadonlySet<string>;
  leftOut: readonly LeftOut[];
  exclusions: readonly Exclusion[];
  /** The first of the failed tests. */
  failed: readonly FailedTest[];
  /** Absolute paths of the traces and screenshots of failures. */
  attachments: readonly string[];
}

/**
 * One run of tests: of a suite, in report files, in a shard, as a retry, or in history. It is made once and never
 * changed. A policy that has something to say about it gives a new record.
 */
export interface RunRecord extends StoredRecord {
  readonly tests: TestTable;
  readonly evidence: Readonly<Evidence>;
  /** Absent unless this process ran it. */
  readonly ran?: { readonly suite: Suite; readonly execution: Execution };
  /** The runs of its failed tests that followed it. */
  readonly retries: readonly RunRecord[];
  /** The further runs of the tests that a change has added. */
  readonly repeats?: readonly RunRecord[];
  /** How many of its flaky tests one of those has shown to be so. */
  readonly retried: number;
  /** In a merge, where `name` starts with the job's, the suite's own. */
  readonly suiteName?: string;
}

export const NO_COUNTS: Counts = { total: 0, passed: 0, failed: 0, skipped: 0, flaky: 0 };
const UNKNOWN_COUNTS = { total: null, passed: null, failed: null, skipped: null, flaky: null };

export const NO_EVIDENCE: Readonly<Evidence> = {
  runners: [],
  cutShort: [],
  idleRunners: [],
  calls: 0,
  fromReports: false,
  matched: [],
  overtime: [],
  coverageGates: [],
  files: new Map(),
  loaded: new Set(),
  leftOut: [],
  exclusions: [],
  failed: [],
  attachments: [],
};

export const summaryOf = (counts: Counts | undefined, ms: number): Summary => ({
  ...(counts ?? UNKNOWN_COUNTS),
  duration: formatDuration(ms),
  duration_ms: Math.round(ms),
});

/** What is not given is empty, or not known. */
export const recordWith = (given: Pick<RunRecord, 'name'> & Partial<RunRecord>): RunRecord =>
  Object.freeze({
    framework: 'unknown',
    directory: '.',
    command: null,
    exit_code: null,
    summary: summaryOf(undefined, 0),
    failures: [],
    flaky_tests: [],
    problems: [],
    tests: NO_TESTS,
    evidence: NO_EVIDENCE,
    retries: [],
    retried: 0,
    ...given,
  });

/** Undefined where there were no per-test results. */
export const countsOf = ({ summary }: { summary: Summary }): Counts | undefined =>
  summary.total === null ? undefined : summary;

export const executed = (counts: Counts): number => counts.passed + counts.failed;

/** Undefined if none of them has counts. */
export function sumCounts(all: readonly { summary: Summary }[]): Counts | undefined {
  const known = all.flatMap((each) => countsOf(each) ?? []);
  return known.length > 0 ? sumFields(known, NO_COUNTS) : undefined;
}

export const timeOf = (records: readonly RunRecord[]): number =>
  records.reduce((sum, { summary }) => sum + summary.duration_ms, 0);

/** Undefined if no test ran in a browser. */
export function sumBrowserCounts(records: readonly RunRecord[]): RunRecord['browser'] {
  const known = records.flatMap(({ browser }) => browser ?? []);
  return known.length > 0 ? sumFields(known, { total: 0, passed: 0, console_errors: 0 }) : undefined;
}

function sumFields<Key extends string>(
  all: readonly Record<Key, number>[],
  zero: Record<Key, number>,
): Record<Key, number> {
  const sum = { ...zero };
  for (const each of all) for (const key in zero) sum[key] += each[key];
  return sum;
}

/** The name that a test's failure has. */
export const failureName = (name: string): string => clip(readable(name).trim(), LONGEST_NAME) || '(unnamed test)';

/** For one pass through a record's rows: gives each row's failure, or its failed attempt. Namesakes take turns. */
export function failureFinder({ failures, flaky_tests }: RunRecord): (row: TestRow) => Failure | undefined {
  const byName = (list: readonly Failure[]): Map<string, Failure[]> =>
    indexBy(list.toReversed(), ({ test_name }) => test_name);
  const [failed, flaky] = [byName(failures), byName(flaky_tests)];
  return ({ status, name }) =>
    (status === 'failed' ? failed : status === 'flaky' ? flaky : undefined)?.get(failureName(name))?.pop();
}
