import type { Problem } from './problem.js';

export type TestStatus = 'passed' | 'failed' | 'skipped';

export interface TestError {
  message: string;
  stack?: string;
  expected?: string;
  received?: string;
  /** What the test printed. */
  output?: string;
}

/** One test as a report states it. Nothing in it has been checked against the repository. */
export interface ReportedTest {
  /** The enclosing groups, then the test's own title. */
  titles: string[];
  status: TestStatus;
  durationMs?: number;
  /** It passed after a failed attempt. */
  flaky?: boolean;
  /** Where it can fail in several ways at once: a label for each subtest or phase that has failed. */
  causes?: string[];
  /** It started and never ended. */
  unfinished?: boolean;
  file?: string;
  /** Where the test is declared, from 1. */
  line?: number;
  /** A class, module or file name that may lead to the file. */
  className?: string;
  goPackage?: string;
  /** Tells apart the runs of one test in several projects of its runner. */
  variant?: string;
  /** The framework that reported it, where the source says so. */
  runner?: string;
  /** What the runner needs, beyond file and titles, to select this test. */
  selector?: string;
  /** The words that rerun it, where the report's format says enough. */
  rerun?: string[];
  error?: TestError;
  /** The absolute paths of its screenshots and traces, which the hook also names as attachments of the run. */
  attachments?: string[];
}

/** Where readers put what they find, as they find it. */
export interface ResultSink {
  /** The report is of a run of ours. It is worth more memory to name every test, and what is no test is told apart. */
  isOurRun?: boolean;
  /** What wrote the report is known to have succeeded, which settles records that can be read in two ways. */
  hasSucceeded?: boolean;
  test(reported: ReportedTest): void;
  /** A test that is not counted since a subtest has failed, with what it has printed itself. */
  parent?(reported: ReportedTest): void;
  /** Something that fails no run, but keeps its failures from being excused. `why` is worded to follow "since". */
  inexcusable?(why: string): void;
  /** `file` may be any path that the report gives; without one, `details` is searched for a place. */
  problem(problem: Problem): void;
  /** The running time that a report states for itself. */
  duration(ms: number): void;
}

export const TITLE_SEPARATOR = ' › ';

/** A longer name is cut where it is shown. */
export const LONGEST_NAME = 1000;

export const fullName = (reported: Pick<ReportedTest, 'titles'>): string => reported.titles.join(TITLE_SEPARATOR);

/** Tools join a test's titles in many ways. */
export const comparableName = (name: string): string => name.replace(/ [›>] |::|[/_.]/g, ' ').toLowerCase();
