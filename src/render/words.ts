import { type Coverage, type FileCoverage, percent, type Ratio } from '../model/coverage.js';
import { isError, type ProblemCode } from '../model/problem.js';
import { countsOf } from '../record/record.js';
import { distinctFailures, type RunResult } from '../record/result.js';
import type { Counts, Failure } from '../record/schema.js';
import { unique } from '../support/collections.js';
import { grouped, plural } from '../support/text.js';

// Wording that several outputs share.

export const NOT_AVAILABLE = 'N/A';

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
  'no-baseline': 'no baseline',
  'no-browser-tests': 'no browser tests',
  'console-errors': 'browser console errors',
  'compile-error': 'compilation failed',
  'load-error': 'tests could not be loaded',
  'setup-failed': 'set-up failed',
  'unhandled-error': 'unhandled error',
  timeout: 'timed out',
  cancelled: 'cancelled',
  crashed: 'the runner ended early',
  'exit-code': 'the test command failed',
  aborted: 'the run was cut short',
  'step-outcome': 'the test step did not succeed',
  'no-results': 'no test results',
  'runner-changed': 'the runner has changed',
  'report-missing': 'report missing',
  'report-stale': 'report not from this run',
  'report-broken': 'report broken',
  'report-unknown': 'file left out',
  'limit-exceeded': 'report too large',
  'no-tests': 'no tests ran',
  'tests-missing': 'required tests missing',
  'too-few-tests': 'too few tests ran',
  only: '.only hides tests',
  'no-match': 'requested tests did not run',
  'not-excused': 'tests may not have run',
  'pass-rate': 'pass rate fell',
  'not-red': 'not red for the right reason',
  'test-too-slow': 'a test took too long',
  'option-not-applied': 'option not applied',
  'coverage-tool-missing': 'coverage tool missing',
  'coverage-missing': 'no coverage data',
  'coverage-below-threshold': 'coverage too low',
  'shard-uneven': 'shards cannot be even',
  'shard-missing': 'shard missing',
  'shard-mismatch': 'shards do not add up',
  'job-missing': 'job missing',
  'job-doubled': 'job doubled',
  'job-failed': 'job failed',
  'job-cancelled': 'job cancelled',
  'job-skipped': 'job skipped',
  'other-commit': 'results of another commit',
  'publish-failed': 'could not publish',
  'gate-missing': 'no gate file',
  'gate-invalid': 'gate file unreadable',
  'gate-not-passed': 'gate not passed',
  'gate-stale': 'gate out of date',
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
  return capitalised([...(failed > 0 ? [`${plural(failed, 'test')} failed`] : []), ...labels].join(', '));
}

export function countWords(counts: Counts): string[] {
  const kinds = (['passed', 'failed', 'flaky', 'skipped'] as const).filter(
    (kind) => kind === 'passed' || counts[kind] > 0,
  );
  return kinds.map((kind) => `${grouped(counts[kind])} ${kind}`);
}

export const percentText = (ratio: Ratio | undefined): string => (ratio ? `${percent(ratio)}%` : NOT_AVAILABLE);

export function statistics(result: RunResult): string {
  const [{ summary, coverage, job }, counts] = [result, countsOf(result)];
  return [
    ...(counts ? countWords(counts) : [`test counts ${NOT_AVAILABLE}`]),
    summary.duration,
    ...(coverage?.lines
      ? [
          `coverage ${percentText(coverage.lines)}${coverage.patch?.total ? ` (changed lines ${percentText(coverage.patch)})` : ''}`,
        ]
      : []),
    ...(job?.narrowed ? ['selected tests only'] : []),
    ...(job?.shard ? [`shard ${job.shard.index}/${job.shard.total}`] : []),
  ].join(' · ');
}

export type Place = Partial<Pick<Failure, 'file_path' | 'line'>>;

export const placeText = ({ file_path: file, line }: Place): string => (file ? `${file}${line ? `:${line}` : ''}` : '');

/** `4-9, 15`. A range runs on over lines that cannot be covered. */
export function uncoveredRanges({ lineHits }: FileCoverage): string[] {
  const ranges: [number, number][] = [];
  let open: [number, number] | undefined;
  for (const [line, hits] of [...lineHits].sort(([a], [b]) => a - b)) {
    if (hits > 0) open = undefined;
    else if (open) open[1] = line;
    else {
      open = [line, line];
      ranges.push(open);
    }
  }
  return ranges.map(([first, last]) => (first === last ? `${first}` : `${first}-${last}`));
}

/** What counts as low where no threshold says. */
const LOW_PERCENT = 80;

/** The files below the threshold for lines, the lowest first. */
export function lowCoverageFiles({ files }: Coverage, { thresholds }: Pick<RunResult, 'thresholds'>): FileCoverage[] {
  const share = ({ lines }: FileCoverage): number => (lines ? percent(lines) : 100);
  const low = files.filter((file) => share(file) < (thresholds.lines ?? LOW_PERCENT));
  return low.sort((a, b) => share(a) - share(b) || (b.lines?.total ?? 0) - (a.lines?.total ?? 0));
}
