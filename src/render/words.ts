import { percent, type Ratio } from '../model/coverage.js';
import { isError, type ProblemCode } from '../model/problem.js';
import { countsOf, NO_COUNTS } from '../record/record.js';
import { distinctFailures, type RunResult } from '../record/result.js';
import type { Counts, Failure } from '../record/schema.js';
import { groupBy, unique } from '../support/collections.js';
import { clip, grouped, plural } from '../support/text.js';

// Wording that several outputs share.

export const NOT_AVAILABLE = 'N/A';

/** The texts among `parts`, flattened. A part that depends on a condition is written `condition && text`. */
export const linesOf = (...parts: (string | readonly string[] | false | 0 | null | undefined)[]): string[] =>
  parts.flat().filter((part) => typeof part === 'string');

/** `… and 2 more files`, with `ending` after it. False if `count` says that none are left. */
export const andMore = (count: number, noun?: string, ending = '.'): string | false =>
  count > 0 && `… and ${noun ? plural(count, `more ${noun}`) : `${grouped(count)} more`}${ending}`;

export const LABELS: Record<ProblemCode, string> = {
  usage: 'wrong option',
  'internal-error': 'could not finish',
  'no-framework': 'no framework detected',
  'no-test-files': 'no test files found',
  'file-not-found': 'test file not found',
  'dependencies-missing': 'dependencies not installed',
  'program-not-found': 'program not found',
  'restore-failed': 'the restore failed',
  'extension-missing': 'extension missing',
  'build-failed': 'the build failed',
  'container-failed': 'container failed',
  'server-missing': 'no dev server',
  'suite-left-out': 'a package is not tested',
  'step-left-out': 'a step of the test task was left out',
  'no-baseline': 'nothing to compare with',
  'no-browser-tests': 'no browser tests',
  'console-errors': 'browser console errors',
  'compile-error': 'compilation failed',
  'load-error': 'tests could not be loaded',
  'setup-failed': 'set-up failed',
  'unhandled-error': 'unhandled error',
  timeout: 'timed out',
  cancelled: 'cancelled',
  crashed: 'the test process ended early',
  'exit-code': 'the test command failed',
  aborted: 'the run was cut short',
  'step-outcome': 'the test step did not succeed',
  'no-results': 'no test results',
  'runner-changed': 'unsupported framework version',
  'report-missing': 'report missing',
  'report-stale': 'report not from this run',
  'report-broken': 'report broken',
  'report-unknown': 'a report was not read',
  'limit-exceeded': 'report too large',
  'no-tests': 'no tests ran',
  'tests-not-run': 'some tests did not run',
  'risky-test': 'a test may check nothing',
  'exit-code-discarded': 'the command would hide a failure',
  'tests-missing': 'required tests missing',
  'too-few-tests': 'too few tests ran',
  only: '.only hides tests',
  'no-match': 'requested tests did not run',
  'not-excused': 'tests may not have run',
  'pass-rate': 'pass rate fell',
  'not-red': 'tests did not fail as expected',
  'tests-removed': 'tests were removed',
  'tests-skipped': 'tests are newly skipped',
  'not-proven': 'no test proves the change',
  'unstable-test': 'a new test is unstable',
  'guard-not-judged': 'a guard could not be checked',
  'waiver-invalid': 'waiver not understood',
  'quarantine-ends': 'a quarantine ends',
  'flaky-test': 'flaky tests found',
  'test-too-slow': 'a test took too long',
  'option-not-applied': 'option not applied',
  'coverage-tool-missing': 'coverage tool missing',
  'coverage-missing': 'no coverage data',
  'coverage-below-threshold': 'coverage too low',
  'shard-uneven': 'too many shards',
  'shard-missing': 'shard missing',
  'shard-mismatch': 'shards do not add up',
  'job-missing': 'job missing',
  'job-doubled': 'two jobs look the same',
  'job-failed': 'job failed',
  'job-cancelled': 'job cancelled',
  'job-skipped': 'job skipped',
  'other-commit': 'results of another commit',
  'publish-failed': 'could not publish',
  'gate-missing': 'no gate file',
  'gate-invalid': 'gate file unreadable',
  'gate-not-passed': 'no full run has passed',
  'gate-stale': 'files changed since the tests ran',
};

export const capitalised = (words: string): string => words.charAt(0).toUpperCase() + words.slice(1);

/** The verdict and its cause, in a few words. */
export function headline(result: RunResult): string {
  const { status, reason, problems, failures } = result;
  if (status === 'NOT_CONFIGURED') return reason;
  if (status === 'PASS') return /^The test command/.test(reason) ? 'Tests passed' : reason.replace(/\.$/, '');
  const labels = unique(problems.filter(isError).map(({ code }) => LABELS[code])).slice(0, 3);
  // A test that was cut off is counted as failed, but what cut it off is the news.
  const failed =
    distinctFailures(result) - (labels.length > 0 ? failures.filter(({ unfinished }) => unfinished).length : 0);
  return capitalised(linesOf(failed > 0 && `${plural(failed, 'test')} failed`, labels).join(', '));
}

/** Why a run passes although tests have failed. */
export function whyFailuresPass({ status, summary, failures, baseline, reason }: RunResult): string | undefined {
  if (status !== 'PASS' || !summary.failed) return undefined;
  const quarantined = failures.filter((failure) => failure.quarantined).length;
  const old = failures.filter((failure) => !failure.quarantined && failure.change === 'existing').length;
  const causes = linesOf(
    old > 0 &&
      `\`fail-on: new\` allows ${plural(old, 'failure')} that ${baseline?.branch ?? 'the base branch'} has too`,
    quarantined > 0 && `\`quarantine\` allows ${plural(quarantined, 'failure')}`,
  );
  return causes.length > 0 ? `The run passes because ${causes.join(', and ')}.` : reason;
}

export const countWords = (counts: Counts): string[] =>
  (['passed', 'failed', 'flaky', 'skipped'] as const)
    .filter((kind) => kind === 'passed' || counts[kind] > 0)
    .map((kind) => `${grouped(counts[kind])} ${kind}`);

/** How much was left out on purpose, and the reason that holds for most of it. */
export function leftOutWords({ not_run = [] }: RunResult): string | undefined {
  const entries = not_run.filter(({ on_purpose }) => on_purpose);
  const [main] = groupBy(entries, ({ reason }) => reason).sort((a, b) => b.length - a.length);
  const tests = entries.reduce((sum, entry) => sum + (entry.tests ?? 0), 0);
  const files = entries.filter((entry) => entry.tests === undefined).length;
  const amount =
    linesOf(tests > 0 && plural(tests, 'test'), files > 0 && plural(files, 'file')).join(' and ') || 'some tests';
  return (
    main &&
    `${amount} left out (${main.length < entries.length ? 'the main reason: ' : ''}${clip(main[0].reason, 150)})`
  );
}

export const percentText = (ratio: Ratio | undefined): string => (ratio ? `${percent(ratio)}%` : NOT_AVAILABLE);

/** In percent. Undefined if no test was executed. */
export function passRate({ passed, failed }: Pick<Counts, 'passed' | 'failed'> = NO_COUNTS): number | undefined {
  return passed + failed > 0 ? percent({ covered: passed, total: passed + failed }) : undefined;
}

/** What stands below the headline. `asText` is for what others have written. */
export function figuresOf(result: RunResult, asText: (raw: string) => string): string[] {
  const [{ summary, coverage, job }, counts] = [result, countsOf(result)];
  const leftOut = leftOutWords(result);
  const patch = coverage?.patch?.total ? ` (changed lines ${percentText(coverage.patch)})` : '';
  return linesOf(
    counts ? countWords(counts) : `test counts ${NOT_AVAILABLE}`,
    result.repeats && `${plural(result.repeats, 'failure')} repeated in another job`,
    summary.duration,
    coverage?.lines && `coverage ${percentText(coverage.lines)}${patch}`,
    leftOut && asText(leftOut),
    job?.narrowed && 'selected tests only',
    job?.shard && `shard ${job.shard.index}/${job.shard.total}`,
  );
}

/** For the failures that are neither old nor in quarantine. */
export function failureHeading({ baseline }: RunResult, fresh: readonly Failure[]): string {
  if (fresh.every(({ unfinished }) => unfinished)) return 'Still running when it ended';
  return baseline ? 'Broken by this change' : 'Failed tests';
}

/** "100%" reads as a success, so a run that has failed does not show it. */
export function shownPassRate(result: RunResult): number | undefined {
  const rate = passRate(countsOf(result));
  return rate === 100 && result.status === 'FAIL' ? undefined : rate;
}
