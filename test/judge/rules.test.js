// The rules of docs/verdict.md, one at a time. `npm run test:mutants` breaks each rule, and needs a test here to fail.
import { describe, expect, test } from 'vitest';
import { checkGateFile } from '../../src/judge/check.ts';
import { judgeMerge } from '../../src/judge/merge-rules.ts';
import { judge } from '../../src/judge/verdict.ts';
import { NO_OUTPUT } from '../../src/model/execution.ts';
import { error, isError } from '../../src/model/problem.ts';
import { noFindings } from '../../src/model/result.ts';
import { resolveOptions } from '../../src/options/resolve.ts';
import { failure } from '../helpers/results.js';

const counts = (passed, failed = 0, skipped = 0) => ({
  total: passed + failed + skipped,
  passed,
  failed,
  skipped,
  flaky: 0,
});
const exited = (code) => ({ kind: 'exited', code });
const covered = (part) => ({ files: [], lines: { covered: part, total: 100 } });
const outcomeOf = ({ status, problems }) => [status, ...problems.filter(isError).map(({ code }) => code)];

/** The verdict on one Vitest suite with two passing tests, but for what is given. */
function run({
  options = {},
  ending = exited(0),
  suite,
  findings,
  selection,
  problems = [],
  beside = [],
  ...more
} = {}) {
  const planned = { name: 'a', framework: 'vitest', command: 'vitest', invocations: [], hasTestFiles: true, ...suite };
  const result = {
    name: 'a',
    ran: { suite: planned, execution: { ending, output: NO_OUTPUT } },
    findings: { ...noFindings(), counts: counts(2), runners: ['vitest'], ...findings },
  };
  const plan = { problems, selection: { files: [], filters: [], tags: [], ...selection } };
  return outcomeOf(
    judge({ options: resolveOptions({ values: options }, [], '/'), plan, suites: [result, ...beside], ...more }),
  );
}

const FAILED = { ending: exited(1), findings: { counts: counts(2, 1), failures: [failure()] } };
const BLIND = { suite: { framework: 'script' }, findings: { counts: undefined, runners: [] } };
const EXCUSED = {
  ...FAILED,
  options: { 'fail-on': 'new' },
  comparison: { existing: 1, before: { passed: 2, failed: 1 } },
};

describe('a run', () => {
  test.each([
    ['whose tests ran and passed', {}],
    ['of a runner that is not known, and exits with 0', BLIND],
    ['that just meets its gates', { options: { 'min-tests': '2', 'coverage-threshold': '80' }, coverage: covered(80) }],
    ['whose only failure the baseline has too', EXCUSED],
    ['that is red as expected', { ...FAILED, options: { expect: 'red' } }],
  ])('passes: one %s', (_, evidence) => expect(run(evidence)).toEqual(['PASS']));

  test.each([
    ['a test failed', FAILED],
    ['a test failed, whatever the exit code', { ...FAILED, ending: exited(0) }],
    ['the plan has an error', { problems: [error('file-not-found', 'm', 's')] }, 'file-not-found'],
    ['a report is broken', { findings: { problems: [error('report-broken', 'm', 's')] } }, 'report-broken'],
    ['it exits with 1 though no test failed', { ending: exited(1) }, 'exit-code'],
    ['a program is missing', { ending: exited(127) }, 'program-not-found'],
    ['it cannot start', { ending: { kind: 'not-started', cause: 'no shell' } }, 'program-not-found'],
    ['it times out', { ending: { kind: 'timeout', limitMs: 1000 } }, 'timeout'],
    ['it is cancelled', { ending: { kind: 'cancelled' } }, 'cancelled'],
    ['it is killed', { ending: { kind: 'signalled', signal: 'SIGKILL' } }, 'crashed'],
    ['its runner exits with 0 before the end', { findings: { cutShort: ['vitest'] } }, 'crashed'],
    ['a known runner does not report', { findings: BLIND.findings }, 'no-results'],
    [
      'one of two suites finds no tests',
      { findings: { counts: counts(0) }, beside: [{ findings: { ...noFindings(), counts: counts(2) } }] },
      'no-tests',
    ],
    ['there are no test files', { suite: { hasTestFiles: false }, findings: { counts: counts(0) } }, 'no-test-files'],
    ['it is narrowed to nothing', { options: { mode: 'targeted' }, findings: { counts: counts(0) } }, 'no-tests'],
    ['every test is skipped', { findings: { counts: counts(0, 0, 2) } }, 'no-tests'],
    ['too few tests ran', { options: { 'min-tests': '3' } }, 'too-few-tests'],
    ['a minimum meets unknown counts', { ...BLIND, options: { 'min-tests': '1' } }, 'too-few-tests'],
    ['a file had no test', { selection: { files: [{ asked: 'a.js', files: ['a.js'] }] } }, 'no-match'],
    ['a filter had no test', { selection: { filters: ['a'] } }, 'no-match'],
    ['a tag cannot be checked', { ...BLIND, selection: { tags: ['a'] } }, 'option-not-applied'],
    [
      'a shard ran everything',
      { suite: { split: { index: 1, owners: { a: 1 } } }, findings: { runners: [], fromReports: true } },
      'option-not-applied',
    ],
    [
      'a type has no passing test',
      {
        options: { feature: 'a', 'fail-on': 'new' },
        suite: { type: { name: 'unit' } },
        findings: { counts: counts(0, 1) },
        comparison: { existing: 1, before: { passed: 0, failed: 1 } },
      },
      'no-tests',
    ],
    [
      'coverage is too low',
      { options: { 'coverage-threshold': '80' }, coverage: covered(79) },
      'coverage-below-threshold',
    ],
    [
      'one suite lacks the tool for a threshold',
      {
        options: { 'coverage-threshold': '80' },
        coverage: covered(99),
        findings: { problems: [{ severity: 'warning', code: 'coverage-tool-missing' }] },
      },
      'coverage-missing',
    ],
    ['a threshold has no data', { options: { 'coverage-threshold': '80' } }, 'coverage-missing'],
    [
      'the change is unknown to a threshold on it',
      { options: { 'coverage-threshold': 'patch=1' }, coverage: covered(99) },
      'coverage-missing',
    ],
    ['the step behind the reports failed', { options: { outcome: 'failure' } }, 'step-outcome'],
    ['an old failure is not asked to be excused', { ...EXCUSED, options: {} }],
    ['there is no baseline to excuse a failure', { ...EXCUSED, comparison: undefined }],
    ['an old failure stops the runner', { ...EXCUSED, suite: { bail: '--bail' } }, 'not-excused'],
    [
      'a hook says that tests were left out',
      { ...EXCUSED, findings: { ...EXCUSED.findings, stopsEarly: 'jest' } },
      'not-excused',
    ],
    ['an old failure comes from a script that cannot be read', { ...EXCUSED, suite: { steps: 'w' } }, 'not-excused'],
    [
      'the command plainly runs nothing',
      { suite: { framework: 'script', invocations: [], steps: '' }, findings: { counts: undefined } },
      'no-tests',
    ],
    ['an old failure stops a later step', { ...EXCUSED, suite: { steps: 'rw' } }, 'not-excused'],
    ['an old failure stops a later runner', { ...EXCUSED, suite: { steps: 'rr' } }, 'not-excused'],
    ['an old failure comes with the code of a signal', { ...EXCUSED, ending: exited(137) }, 'not-excused'],
    ['the pass rate fell', { ...EXCUSED, comparison: { existing: 1, before: { passed: 3, failed: 1 } } }, 'pass-rate'],
    ['it passes and should be red', { options: { expect: 'red' } }, 'not-red'],
    [
      'it is red for another reason',
      { options: { expect: 'red' }, findings: { counts: counts(0, 1), failures: [failure({ kind: 'timeout' })] } },
      'not-red',
    ],
    [
      'having no tests is allowed, but it has some that do not run',
      { options: { 'if-no-tests': 'warn' }, findings: { counts: counts(0) } },
      'no-tests',
    ],
  ])('fails if %s', (_, evidence, ...codes) => expect(run(evidence)).toEqual(['FAIL', ...codes]));

  test.each([
    [0, '2 tests failed.'],
    [1, '1 new failure.'],
  ])('counts only the failures that block, when %i is old', (existing, reason) => {
    const suites = [{ findings: { ...noFindings(), counts: counts(1, 2) } }];
    const options = resolveOptions({ values: EXCUSED.options }, [], '/');
    expect(judge({ options, suites, comparison: { existing } })).toMatchObject({ status: 'FAIL', reason });
  });

  test('without a baseline says why an old failure blocks', () => {
    const suites = [{ findings: { ...noFindings(), ...FAILED.findings } }];
    const { problems } = judge({ options: resolveOptions({ values: EXCUSED.options }, [], '/'), suites });
    expect(problems).toMatchObject([{ severity: 'warning', code: 'no-baseline' }]);
  });
});

/** The verdict on two shards that passed. `both` and `second` change them; `shard` changes what both say of their part. */
function merged({ both, second, shard, keep = [1, 2], options, ...more } = {}) {
  const job = (index) => ({
    ...{ id: `${index}`, key: 'k', job: 'test', label: 'test', status: 'PASS', mode: 'full-suite', commit: 'c' },
    ...{ counts: counts(1), totals: { a: 1 }, problems: [] },
    shard: {
      index,
      total: 2,
      shares: [{ suite: 'a', units: [`${index}`], of: 2, split: 's' }],
      coverageGates: [],
      asked: [],
      matched: [],
      ...shard,
    },
    ...both,
    ...(index === 2 && second),
  });
  const defaults = { needs: { test: 'success' }, expected: {}, problems: [], shardCoverage: new Map(), failed: 0 };
  return outcomeOf(
    judgeMerge({
      ...defaults,
      options: { allowedSkips: [], coverageThreshold: {}, ...options },
      jobs: keep.map(job),
      ...more,
    }),
  );
}

describe('a merge', () => {
  test('passes if every shard did, and a skipped job had leave', () => {
    expect(merged({ needs: { test: 'success', lint: 'skipped' }, options: { allowedSkips: ['lint'] } })).toEqual([
      'PASS',
    ]);
  });

  test.each([
    ['a test failed', { second: { status: 'FAIL', counts: counts(0, 1) } }],
    ['a job had an error', { second: { status: 'FAIL', problems: [error('timeout', 'm', 's')] } }, 'timeout'],
    ['a job failed without a cause', { second: { status: 'FAIL' } }, 'job-failed'],
    ['a result is damaged', { problems: [error('report-broken', 'm', 's')] }, 'report-broken'],
    ['no result came', { keep: [] }, 'job-missing'],
    ['a shard is missing', { keep: [1] }, 'shard-missing'],
    ['a shard is doubled', { keep: [1, 2, 2] }, 'job-doubled'],
    ['a leg is missing', { both: { legs: 3 } }, 'job-missing'],
    ['the totals differ', { second: { shard: { index: 2, total: 3 } } }, 'shard-mismatch'],
    ['a file ran twice', { shard: { shares: [{ suite: 'a', units: ['1'], of: 1, split: 's' }] } }, 'shard-mismatch'],

    ['a result is of another commit', { second: { commit: 'd' } }, 'other-commit'],
    ['a needed job failed', { needs: { test: 'failure' } }, 'job-failed'],
    ['a needed job was cancelled', { needs: { test: 'cancelled' } }, 'job-cancelled'],
    ['a needed job was skipped', { needs: { test: 'success', lint: 'skipped' } }, 'job-skipped'],
    ['no shard matched a filter', { shard: { asked: ['filter:a'] } }, 'no-match'],
    ['no shard found a test of a suite', { both: { totals: {} } }, 'no-tests'],
    ["the shards' minimum is missed", { shard: { minTests: 3 } }, 'too-few-tests'],
    ['its own minimum is missed', { options: { minTests: 3 } }, 'too-few-tests'],
    [
      "the shards' threshold has no data",
      { shard: { coverageGates: [{ directory: '.', thresholds: { lines: 1 } }] } },
      'coverage-missing',
    ],
    [
      'its own threshold is missed',
      { options: { coverageThreshold: { lines: 80 } }, coverage: covered(79) },
      'coverage-below-threshold',
    ],
  ])('fails if %s', (_, evidence, ...codes) => expect(merged(evidence)).toEqual(['FAIL', ...codes]));
});

describe('a gate file', () => {
  const gate = (more) =>
    `---\n${Object.entries({ version: 1, status: 'PASS', mode: 'full-suite', tree: 'abc', ...more })
      .map((pair) => `${pair.join(': ')}\n`)
      .join('')}---\n`;

  test('vouches for the files that passed', () => expect(checkGateFile(gate(), () => 'abc')).toBeUndefined());

  test.each([
    ['is missing', undefined, 'gate-missing'],
    ['is damaged', 'PASS', 'gate-invalid'],
    ['is of a later version', gate({ version: 2 }), 'gate-invalid'],
    ['records a failure', gate({ status: 'FAIL' }), 'gate-not-passed'],
    ['comes from reports', gate({ mode: 'report' }), 'gate-not-passed'],
    ['comes from jobs that each tested a part', gate({ tree: 'unknown' }), 'gate-not-passed'],
    ['is of other files', gate({ tree: 'def' }), 'gate-stale'],
  ])('is refused if it %s', (_, text, code) =>
    expect(checkGateFile(text, () => 'abc')).toMatchObject({ severity: 'error', code }),
  );
});
