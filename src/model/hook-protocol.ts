import type { Thresholds } from './coverage.js';
import type { Exclusion, LeftOut } from './inventory.js';
import type { Order, Related, Split } from './plan.js';
import type { ReportedTest, TestError } from './reported-test.js';

/** What the hooks inside a suite's processes are told, through `settings.json` beside them. */
export interface HookSettings {
  /** The folder of the installation that holds the hooks. */
  hooksSource: string;
  eventsDirectory: string;
  /** Absolute. Empty means all. */
  files: string[];
  /** `root` is what the paths in it start from. */
  shard?: Split & { root: string };
  /** With absolute paths. */
  related?: Related;
  filters: string[];
  /** Only in a hunt. */
  order?: Order;
  tags: string[];
  args: string[];
  /** All of `args`, also those that are on the command line already. */
  askedArgs: string[];
  testTimeoutMs?: number;
  coverage: 'auto' | 'on' | 'off';
  /** The suite calls one runner once, so a requested file is that call's to run even if the script does not list it. */
  soleRunner: boolean;
}

export type StartedTest = Omit<ReportedTest, 'status'> & Partial<Pick<ReportedTest, 'status'>>;

/**
 * What a runner reports outside of any test. `changed` says that it lacks something which its hook needs for the verdict,
 * and `changed-extra` something which the verdict can do without.
 */
export type RunnerErrorKind = 'compile' | 'load' | 'setup' | 'unhandled' | 'aborted' | 'changed' | 'changed-extra';

/**
 * What is lost if a runner lacks a part that its hook uses. Without the `verdict` the run fails. Without `excuses` it
 * gets a warning, and no failure in it is excused. Without an `extra` it gets only the warning.
 */
export type Stake = 'verdict' | 'excuses' | 'extra';

/** One line of an event stream. Each runner process writes its own stream, from `begin` to `end`. */
export type HookEvent =
  | { event: 'begin'; runner: string; cwd: string }
  /** If nothing more is heard of `id`, the test has the status given here, or without one, it never ended. */
  | { event: 'start'; id: string; test: StartedTest }
  /** Closes `id` with a result, or without one if it turned out to be a group. */
  | { event: 'finish'; id?: string; test?: ReportedTest }
  | { event: 'error'; kind: RunnerErrorKind; file?: string; line?: number; error: TestError }
  /** The test files that the runner has loaded, whether or not it has found tests in them. */
  | { event: 'loaded'; files: string[] }
  /** Files whose tests have run, though no result names them: a build file, or a source of a test program. */
  | { event: 'ran'; files: string[] }
  | ({ event: 'left-out' } & LeftOut)
  | ({ event: 'excludes' } & Exclusion)
  | { event: 'only'; file?: string }
  /** The runner has left tests out because of a failure, or is set to. */
  | { event: 'stops-early' }
  /** An error that nothing has caught has ended the runner's process. */
  | { event: 'crashed' }
  /** The run may have failed for more than its tests show. `why` is worded to follow "since". */
  | { event: 'inexcusable'; why: string }
  /** From a page in a browser: a call of `console.error`, or an uncaught error. */
  | { event: 'console-error'; titles: string[]; file?: string; line?: number; message: string }
  /** A trace or a screenshot of a failure. */
  | { event: 'attachment'; path: string }
  /** A file of results or coverage, in any format that can be read, which the runner writes. */
  | {
      event: 'report';
      holds: 'results' | 'coverage';
      path: string;
      /** For a report that shows as skipped whatever this pattern left out. */
      selected?: string;
      /** A title to put before those of each test in it. */
      group?: string;
      /** For a report that lists a test before its steps: what joins their names. */
      nesting?: string;
    }
  /** The runner was not told of the selection in a way that it understands. */
  | { event: 'selection-ignored' }
  /** The project's own minimum, which a shard has turned off. With `isPartial`, it has more rules than these. */
  | { event: 'coverage-gate'; cwd: string; thresholds: Thresholds; isPartial?: boolean }
  | { event: 'coverage-tool-missing'; tool: string }
  /** The stream is one of several of a parallel run, and so may well hold no test. */
  | { event: 'parallel' }
  | { event: 'end' };
