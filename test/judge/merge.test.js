import { describe, expect, test } from 'vitest';
import { judgeMerge } from '../../src/judge/policies/merge/index.ts';
import { afterPublishing, twinProblem, unpublished } from '../../src/judge/publishing.ts';
import { error, isError } from '../../src/model/problem.ts';
import { frozen, recordOf, testsThat } from '../helpers/results.js';

const e2e = (place) => ({ id: 'e2e', place, senders: [{ job: 'e2e', least: 1 }] });
const covered = (part) => ({ files: [], lines: { covered: part, total: 100 } });

/** The verdict on two shards that passed. `both` and `second` change them; `shard` changes what both say of their part. */
function merged({ both, second, shard, keep = [1, 2], options, ...more } = {}) {
  const record = recordOf(testsThat(1), { name: 'a' });
  const job = (index) => ({
    ...{ id: `${index}`, key: 'k', job: 'test', label: 'test', status: 'PASS', mode: 'full-suite', commit: 'c' },
    ...{ summary: record.summary, records: [record], problems: [] },
    shard: {
      index,
      total: 2,
      shares: [{ suite: 'a', units: [`${index}`], of: 2, split: 's' }],
      coverage_gates: [],
      asked: [],
      matched: [],
      ...shard,
    },
    ...both,
    ...(index === 2 && second),
  });
  const { status, problems } = judgeMerge(
    frozen({
      ...{ needs: { test: 'success' }, expected: {}, problems: [] },
      options: { allowedSkips: [], guard: [], coverageThreshold: {}, ...options },
      variants: keep.length > 0 ? [{ jobs: keep.map(job) }] : [],
      ...more,
    }),
  );
  return [status, ...problems.filter(isError).map(({ code }) => code)];
}

describe('a merge', () => {
  test('fails for shards of different source code, but not for another tracked file', () => {
    const both = { tracked: 'a', source: 'a' };
    expect(merged({ both, second: { tracked: 'b' } })).toEqual(['PASS']);
    expect(merged({ both, second: { tracked: 'b', source: 'b' } })).toEqual(['FAIL', 'shard-mismatch']);
  });

  test('fails for a file that a shard has not run, unless another has', () => {
    const missing = (file) => ({ second: { not_run: [{ file_path: file, on_purpose: false, reason: 'r' }] } });
    expect([merged(missing('b.js')), merged(missing('passed 0.js'))]).toEqual([['FAIL', 'tests-not-run'], ['PASS']]);
  });

  test('passes if every shard did, and a skipped job had leave', () => {
    expect(merged({ needs: { test: 'success', lint: 'skipped' }, options: { allowedSkips: ['lint'] } })).toEqual([
      'PASS',
    ]);
  });

  test.each([
    ['a test failed', { second: { status: 'FAIL', summary: recordOf(testsThat(0, 1)).summary } }],
    ['a job had an error', { second: { status: 'FAIL', problems: [error('timeout', 'm', 's')] } }, 'timeout'],
    ['a job failed without a cause', { second: { status: 'FAIL' } }, 'job-failed'],
    ['a result is damaged', { problems: [error('report-broken', 'm', 's')] }, 'report-broken'],
    ['no result came', { keep: [] }, 'job-missing'],
    ['a shard is missing', { keep: [1] }, 'shard-missing'],
    ['a shard is doubled', { keep: [1, 2, 2] }, 'job-doubled'],
    ['a leg is missing', { both: { legs: 3 } }, 'job-missing'],
    ['a job owes a result', { needs: { test: 'success', e2e: 'success' }, testJobs: [e2e('awaited')] }, 'job-missing'],
    ['a job of tests is not needed', { testJobs: [e2e('beside')] }, 'job-missing'],
    ['the totals differ', { second: { shard: { index: 2, total: 3 } } }, 'shard-mismatch'],
    ['a file ran twice', { shard: { shares: [{ suite: 'a', units: ['1'], of: 1, split: 's' }] } }, 'shard-mismatch'],

    ['a result is of another commit', { second: { commit: 'd' } }, 'other-commit'],
    ['a needed job failed', { needs: { test: 'failure' } }, 'job-failed'],
    ['a needed job was cancelled', { needs: { test: 'cancelled' } }, 'job-cancelled'],
    ['a needed job was skipped', { needs: { test: 'success', lint: 'skipped' } }, 'job-skipped'],
    ['no shard matched a filter', { shard: { asked: ['filter:a'] } }, 'no-match'],
    ['no shard found a test of a suite', { both: { records: [] } }, 'no-tests'],
    ["the shards' minimum is missed", { shard: { min_tests: 3 } }, 'too-few-tests'],
    ['its own minimum is missed', { options: { minTests: 3 } }, 'too-few-tests'],
    [
      "the shards' threshold has no data",
      { shard: { coverage_gates: [{ directory: '.', thresholds: { lines: 1 } }] } },
      'coverage-missing',
    ],
    [
      'its own threshold is missed',
      { options: { coverageThreshold: { lines: 80 } }, coverage: covered(79) },
      'coverage-below-threshold',
    ],
  ])('fails if %s', (_, evidence, ...codes) => expect(merged(evidence)).toEqual(['FAIL', ...codes]));
});

test.each([
  [{ existing_failures: 1 }, 'FAIL'],
  [{ existing_failures: 0 }, 'PASS'],
  [undefined, 'PASS'],
])('a passing job with a twin and the comparison %j gives %s', (baseline, status) => {
  const result = { status: 'PASS', problems: [], baseline };
  expect(afterPublishing(result, [twinProblem(result)])).toMatchObject({ status, problems: [{ code: 'job-doubled' }] });
});

test('a leg whose result is not published fails', () =>
  expect(unpublished({ isLeg: true }, true, 'm', 's').severity).toBe('error'));
