import type { Options } from '../../model/options.js';
import { isError } from '../../model/problem.js';
import { comparableName } from '../../model/reported-test.js';
import { countsOf, type FailedTest, type RunRecord } from '../../record/record.js';
import { type TestRow, viewOf } from '../../record/table.js';
import { missesOwnMinimum } from './excuses.js';

// `retries`: a test that fails, and then passes when it is run again with its file or package, is flaky.

/** A report of the user's names a test in its own way, and a rerun is heard from through the hook. */
function isSame({ row, reported, runner }: FailedTest, again: TestRow): boolean {
  if (runner) return row.file === again.file && row.variant === again.variant && row.name === again.name;
  const endsAlike = ` ${comparableName(again.name)}`.endsWith(` ${comparableName(reported.titles.at(-1) ?? '')}`);
  return endsAlike && (row.file || again.file) === again.file;
}

/** Whether `.only` is allowed is judged on the first run. */
const endedWell = ({ ran, evidence, problems }: RunRecord): boolean =>
  ran?.execution.ending.kind === 'exited' &&
  evidence.cutShort.length + evidence.overtime.length === 0 &&
  !problems.some((problem) => isError(problem) && problem.code !== 'only');

/** The failed tests that a retry has shown to pass. A retry in which anything else failed shows nothing. */
function passedIn(retry: RunRecord, failed: readonly FailedTest[]): FailedTest[] {
  const rows: TestRow[] = [];
  for (const row of retry.tests.rows())
    if (row.status === 'failed' || failed.some((first) => isSame(first, row))) rows.push(row);
  const failing = rows.filter(({ status }) => status === 'failed');
  const showsNothingNew =
    failing.length > 0
      ? failing.every((again) => failed.some((first) => isSame(first, again)))
      : retry.exit_code === 0 || missesOwnMinimum(retry);
  if (!endedWell(retry) || !showsNothingNew) return [];
  // Any of its namesakes may be the test itself.
  return failed.filter((test) => {
    const same = rows.filter((again) => isSame(test, again));
    return same.length > 0 && same.every(({ status }) => status === 'passed' || status === 'flaky');
  });
}

const flakesOf = ({ retries, evidence }: RunRecord): Set<FailedTest> =>
  new Set(retries.flatMap((retry) => passedIn(retry, evidence.failed)));

/** The tests to run again next: none after a crash, after too many failures, or once the retries are used up. */
export function toRetry(record: RunRecord, { retries, expect }: Options): readonly FailedTest[] {
  const { failed, runners } = record.evidence;
  const mayRetry = expect !== 'red' && record.retries.length < retries && [record, ...record.retries].every(endedWell);
  if (!mayRetry || runners.length === 0 || failed.length !== record.summary.failed) return [];
  const flakes = flakesOf(record);
  return failed.filter((test) => !flakes.has(test));
}

export function withRetries(record: RunRecord): RunRecord {
  const [flakes, counts, { browser }] = [[...flakesOf(record)], countsOf(record), record];
  if (!counts || flakes.length === 0) return record;
  const [failures, places] = [new Set(flakes.map(({ failure }) => failure)), new Set(flakes.map(({ place }) => place))];
  const { length } = flakes;
  return {
    ...record,
    summary: {
      ...record.summary,
      ...counts,
      failed: counts.failed - length,
      passed: counts.passed + length,
      flaky: counts.flaky + length,
    },
    browser: browser && { ...browser, passed: Math.min(browser.total, browser.passed + length) },
    failures: record.failures.filter((failure) => !failures.has(failure)),
    flaky_tests: [...record.flaky_tests, ...[...failures].map((failure) => ({ ...failure, change: undefined }))],
    tests: viewOf(record.tests, (row, place) =>
      places.has(place) ? { ...row, status: 'flaky', causes: undefined } : row,
    ),
    retried: length,
  };
}
