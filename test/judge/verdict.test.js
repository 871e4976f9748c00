// The rules of docs/reference/verdict.md, one at a time. `npm run test:mutants` breaks each rule, and needs a test in this folder to fail.
import { describe, expect, test } from 'vitest';
import { joined } from '../../src/judge/policies/rerun.ts';
import { toRetry } from '../../src/judge/policies/retries.ts';
import { whyRunAll } from '../../src/judge/policies/run-all.ts';
import { afterPublishing, unpublished } from '../../src/judge/publishing.ts';
import { judge } from '../../src/judge/verdict.ts';
import { NO_OUTPUT } from '../../src/model/execution.ts';
import { error, isError } from '../../src/model/problem.ts';
import { resolveOptions } from '../../src/options/resolve.ts';
import { viewOf } from '../../src/record/table.ts';
import { baselineOf, failure, frozen, recordOf, testsThat } from '../helpers/results.js';

const exited = (code) => ({ kind: 'exited', code });
const covered = (part) => ({ files: [], lines: { covered: part, total: 100 } });
const optionsOf = (values = {}) => resolveOptions({ values }, [], '/');
const before = (...counts) => baselineOf(recordOf(testsThat(...counts)));

/** The record of a Vitest suite with two passing tests, but for what is given. `tests: null` has no counts. */
function suiteRun({ ending = exited(0), suite, tests = testsThat(2), evidence, record } = {}) {
  const planned = { name: 's', framework: 'vitest', invocations: [], hasTestFiles: () => true, ...suite };
  return recordOf(tests ?? undefined, {
    command: 'vitest',
    exit_code: ending.code ?? null,
    ran: { suite: planned, execution: { ending, output: NO_OUTPUT } },
    evidence: { runners: ['vitest'], ...evidence },
    ...record,
  });
}

function judged({ options, selection, problems = [], beside = [], ...more } = {}) {
  const plan = { problems, selection: { files: [], filters: [], tags: [], ...selection } };
  return judge(frozen({ ...more, options: optionsOf(options), plan, records: [suiteRun(more), ...beside] }));
}

function run(facts) {
  const { status, problems } = judged(facts);
  return [status, ...problems.filter(isError).map(({ code }) => code)];
}

const FAILED = { ending: exited(1), tests: testsThat(2, 1) };
const BLIND = { suite: { framework: 'script' }, tests: null, evidence: { runners: [] } };
const EXCUSED = { ...FAILED, options: { 'fail-on': 'new' }, baseline: before(2, 1) };
const ONLY = { record: { problems: [error('only', 'm', 's')] } };

describe('a run', () => {
  test.each([
    ['whose tests ran and passed', {}],
    ['of a runner that is not known, and exits with 0', BLIND],
    ['that just meets its gates', { options: { 'min-tests': '2', 'coverage-threshold': '80' }, coverage: covered(80) }],
    ['whose only failure the baseline has too', EXCUSED],
    ['that is narrowed, and has a `.only`', { ...ONLY, options: { mode: 'targeted' } }],
    ['that is red as expected', { ...FAILED, options: { expect: 'red' } }],
  ])('passes: one %s', (_, facts) => expect(run(facts)).toEqual(['PASS']));

  test.each([
    ['a test failed', FAILED],
    ['a test failed, whatever the exit code', { ...FAILED, ending: exited(0) }],
    ['the plan has an error', { problems: [error('file-not-found', 'm', 's')] }, 'file-not-found'],
    ['a report is broken', { record: { problems: [error('report-broken', 'm', 's')] } }, 'report-broken'],
    ['it exits with 1 though no test failed', { ending: exited(1) }, 'exit-code'],
    ['a `.only` hides tests', ONLY, 'only'],
    [
      'a test ran that was not asked for',
      { options: { mode: 'targeted' }, evidence: { stray: 'b' } },
      'option-not-applied',
    ],
    ['the runner ignored a tag', { evidence: { ignoredTag: true } }, 'option-not-applied'],
    [
      'a shard meets minimums for single files',
      { options: { shard: '1/2' }, evidence: { hasFileGates: true } },
      'option-not-applied',
    ],
    ['a test took too long', { evidence: { overtime: [{ name: 'a', ms: 9 }] } }, 'test-too-slow'],
    ['a program is missing', { ending: exited(127) }, 'program-not-found'],
    ['it cannot start', { ending: { kind: 'not-started', cause: 'no shell' } }, 'program-not-found'],
    ['it times out', { ending: { kind: 'timeout', limitMs: 1000 } }, 'timeout'],
    ['it is cancelled', { ending: { kind: 'cancelled' } }, 'cancelled'],
    ['it is killed', { ending: { kind: 'signalled', signal: 'SIGKILL' } }, 'crashed'],
    ['its runner exits with 0 before the end', { evidence: { cutShort: ['vitest'] } }, 'crashed'],
    ['a known runner does not report', { ...BLIND, suite: {} }, 'no-results'],
    ['one of two suites finds no tests', { tests: testsThat(0), beside: [recordOf(testsThat(2))] }, 'no-tests'],
    ['there are no test files', { suite: { hasTestFiles: () => false }, tests: testsThat(0) }, 'no-test-files'],
    ['it is narrowed to nothing', { options: { mode: 'targeted' }, tests: testsThat(0) }, 'no-tests'],
    ['every test is skipped', { tests: testsThat(0, 0, 2) }, 'no-tests'],
    ['too few tests ran', { options: { 'min-tests': '3' } }, 'too-few-tests'],
    ['a minimum meets unknown counts', { ...BLIND, options: { 'min-tests': '1' } }, 'too-few-tests'],
    ['a file had no test', { selection: { files: [{ asked: 'a.js', files: ['a.js'] }] } }, 'no-match'],
    ['a filter had no test', { selection: { filters: ['a'] } }, 'no-match'],
    ['a tag cannot be checked', { ...BLIND, selection: { tags: ['a'] } }, 'option-not-applied'],
    [
      'a shard ran everything',
      { suite: { split: { index: 1, owners: { a: 1 } } }, evidence: { runners: [], fromReports: true } },
      'option-not-applied',
    ],
    [
      'a type has no passing test',
      {
        options: { feature: 'a', 'fail-on': 'new' },
        suite: { type: { name: 'unit' } },
        tests: testsThat(0, 1),
        baseline: before(0, 1),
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
        record: { problems: [{ severity: 'warning', code: 'coverage-tool-missing' }] },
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
    ['there is no baseline to excuse a failure', { ...EXCUSED, baseline: undefined }],
    ['an old failure stops the runner', { ...EXCUSED, suite: { bail: '--bail' } }, 'not-excused'],
    ['a hook says that tests were left out', { ...EXCUSED, evidence: { stopsEarly: 'jest' } }, 'not-excused'],
    ['an old failure comes from a script that cannot be read', { ...EXCUSED, suite: { steps: 'w' } }, 'not-excused'],
    [
      'the command plainly runs nothing',
      { suite: { framework: 'script', invocations: [], steps: '' }, tests: null },
      'no-tests',
    ],
    ['an old failure stops a later step', { ...EXCUSED, suite: { steps: 'rw' } }, 'not-excused'],
    ['an old failure stops a later runner', { ...EXCUSED, suite: { steps: 'rr' } }, 'not-excused'],
    ['an old failure comes with the code of a signal', { ...EXCUSED, ending: exited(137) }, 'not-excused'],
    ['the pass rate fell', { ...EXCUSED, baseline: before(3, 1) }, 'pass-rate'],
    ['it passes and should be red', { options: { expect: 'red' } }, 'not-red'],
    [
      'it is red for another reason',
      { options: { expect: 'red' }, tests: testsThat(0, 1), record: { failures: [failure({ kind: 'timeout' })] } },
      'not-red',
    ],
    [
      'having no tests is allowed, but it has some that do not run',
      { options: { 'if-no-tests': 'warn' }, tests: testsThat(0) },
      'no-tests',
    ],
  ])('fails if %s', (_, facts, ...codes) => expect(run(facts)).toEqual(['FAIL', ...codes]));

  test.each([
    [0, '2 tests failed.'],
    [1, '1 new failure.'],
  ])('counts only the failures that block, when %i is old', (existing, reason) => {
    expect(judged({ ...EXCUSED, tests: testsThat(1, 2), baseline: before(1, existing) })).toMatchObject({
      status: 'FAIL',
      reason,
    });
  });

  test('without a baseline says why an old failure blocks', () => {
    const { problems } = judged({ ...EXCUSED, baseline: undefined });
    expect(problems).toMatchObject([{ severity: 'warning', code: 'no-baseline' }]);
  });
});

describe('retries', () => {
  const statuses = ({ tests }) => [...tests.rows()].map(({ status }) => status);
  const retry = (...tests) =>
    suiteRun({ tests, ending: exited(Number(tests.some(([, status]) => status === 'failed'))) });
  const after = (...retries) => ({
    ending: exited(1),
    tests: [['a', 'failed'], ['b'], ['c', 'failed']],
    record: { retries },
  });
  const next = (facts, retries = '2') => toRetry(suiteRun(facts), optionsOf({ retries })).map(({ row }) => row.name);

  test('ask for the tests that have not passed yet, as often as they may', () => {
    const once = after(retry(['a'], ['c', 'failed']));
    expect([next(after()), next(once), next(once, '1')]).toEqual([['a', 'c'], ['c'], []]);
  });

  test('ask for none after a crash', () => {
    expect(next({ ...after(), evidence: { cutShort: ['vitest'] } })).toEqual([]);
    expect(next(after(suiteRun({ ending: { kind: 'signalled' } })))).toEqual([]);
  });

  test('make flakes of those that then pass, and keep every attempt', () => {
    const { status, records } = judged(after(retry(['a', 'failed'], ['c']), retry(['a'])));
    expect([status, statuses(records[0]), records[0].retries.map(statuses)]).toEqual([
      'PASS',
      ['flaky', 'passed', 'flaky'],
      [['failed', 'passed'], ['passed']],
    ]);
    expect(records[0]).toMatchObject({
      summary: { passed: 3, failed: 0, flaky: 2 },
      failures: [],
      flaky_tests: [{}, {}],
    });
  });

  test('count no pass that took longer than `test-timeout`', () => {
    const slow = suiteRun({ tests: [['a'], ['c']], evidence: { overtime: [{ name: 'a', ms: 9000 }] } });
    expect(judged(after(slow)).status).toBe('FAIL');
  });

  test('count no pass beside a failure that is new', () => {
    expect(judged(after(retry(['a'], ['c'], ['b', 'failed']))).records[0].summary).toMatchObject({
      failed: 2,
      flaky: 0,
    });
  });
});

test('a test that failed in the attempt before is flaky, and its namesake in another file is not', () => {
  const earlierFailures = ['a', 'b'].map((test_name) => failure({ suite: 's', test_name, file_path: 'a.js' }));
  const [record] = judged({ tests: [['a'], ['b']], earlierFailures }).records;
  expect([...record.tests.rows()].map(({ status }) => status)).toEqual(['flaky', 'passed']);
  expect(record).toMatchObject({ summary: { passed: 2, flaky: 1 }, flaky_tests: [{ test_name: 'a', line: 42 }] });
});

test.each([
  [{}, true, 'PASS'],
  [{ shard: '1/2' }, false, 'PASS'],
  [{ shard: '1/2' }, true, 'FAIL'],
])('with %j, a file that was not published (for a merge: %s) gives %s', (options, isForMerge, status) => {
  const problem = unpublished(optionsOf(options), isForMerge, 'm', 's');
  expect(afterPublishing(judged(), [problem])).toMatchObject({ status, problems: [{ code: 'publish-failed' }] });
});

describe('the accounts', () => {
  const unheard = (more) => ({ inventory: [{ file: 'b.test.js', ...more }] });
  const inFile = (more) => ({
    inventory: [],
    evidence: { leftOut: [{ file: 'a.test.js', why: 'w', tests: 1, ...more }] },
  });

  test.each([
    ['a file that nobody has left out', unheard(), ['FAIL', 'tests-not-run']],
    ['one with a purpose', unheard({ purpose: 'p' }), ['PASS']],
    ['one that another command runs', unheard({ elsewhere: 'e' }), ['PASS']],
    ['the same, in a run without any result', { ...BLIND, ...unheard({ elsewhere: 'e' }) }, ['FAIL', 'tests-not-run']],
    ['one that its runner has loaded', { ...unheard(), evidence: { loaded: new Set(['b.test.js']) } }, ['PASS']],
    ['a test that a filter has left out', inFile(), ['PASS']],
    ['one that its runner has lost', inFile({ remedy: 'r' }), ['FAIL', 'tests-not-run']],
    ['the same, in a file that is excluded', { ...inFile({ remedy: 'r' }), isExcluded: () => true }, ['PASS']],
    ['a file that is missing beside an excused failure', { ...EXCUSED, ...unheard() }, ['FAIL', 'tests-not-run']],
    [
      'one that a failure may have kept from running',
      { ...FAILED, ...unheard(), evidence: { stopsEarly: 'v' } },
      ['FAIL'],
    ],
    ['one that a shard leaves to the merge', { ...unheard(), options: { shard: '1/2' } }, ['PASS']],
    [
      'an exit code that is discarded',
      { ...BLIND, suite: { framework: 'script', work: [{ words: ['check'], isDiscarded: true }] } },
      ['FAIL', 'exit-code-discarded'],
    ],
  ])('of %s', (_, facts, verdict) => expect(run(facts)).toEqual(verdict));

  test('a run is whole unless a test is missing, or a failure has stopped it', () => {
    const runs = [{ inventory: [] }, FAILED, unheard(), { ...FAILED, evidence: { stopsEarly: 'v' } }];
    expect(runs.map((facts) => judged(facts).isWhole)).toEqual([true, true, false, false]);
  });
});

test('an option that no hook could apply gets a warning', () => {
  const { problems } = judged({ ...BLIND, options: { retries: '1' } });
  expect(problems.map(({ code }) => code)).toContain('option-not-applied');
});

describe('a further attempt at a few files', () => {
  const MISSED = { ...NO_OUTPUT, head: ['Jest: "global" coverage threshold for lines (100%) not met: 50%'] };
  const errorsAfter = (ending) => {
    const earlier = recordOf([['a', 'failed'], ['b']]);
    const fresh = suiteRun({ ending, tests: [['a']], suite: { isPart: true, files: ['a.js'] } });
    const missing = { ...fresh, ran: { ...fresh.ran, execution: { ending, output: MISSED } } };
    const { problems } = judge({ options: optionsOf(), records: [joined(earlier, missing)] });
    return problems.filter(isError).map(({ code }) => code);
  };

  const inOneFile = (record) => ({ ...record, tests: viewOf(record.tests, (row) => ({ ...row, file: 'a.js' })) });
  test.each([
    ['has passed', [['a'], ['b']], []],
    ['is skipped', [['a', 'skipped'], ['b'], ['c']], ['tests-not-run']],
    ['may have another name', [['c'], ['b']], ['no-match']],
    ['is gone from its file', [['b']], ['tests-not-run']],
    ['is in a file that gave no result', [], ['no-match']],
    ['has passed, and another is gone', [['a']], ['no-match']],
  ])('in which the failed test %s', (_, tests, codes) => {
    const { problems } = joined(inOneFile(recordOf([['a', 'failed'], ['b']])), inOneFile(suiteRun({ tests })));
    expect(problems.filter(isError).map(({ code }) => code)).toEqual(codes);
  });

  test("is forgiven the project's own coverage minimum", () => expect(errorsAfter(exited(1))).toEqual([]));

  test.each([
    ['timeout', { kind: 'timeout', limitMs: 1000 }],
    ['crashed', { kind: 'signalled', signal: 'SIGKILL' }],
  ])('is not forgiven a %s that follows that', (code, ending) => expect(errorsAfter(ending)).toEqual([code]));
});

describe('whether all tests run after a part', () => {
  const SKIPPED = { tests: [['a', 'skipped']] };
  const UNMATCHED = { record: { problems: [error('no-match', 'm', 's')] } };
  test.each([
    ['one that was all skipped', SKIPPED, false, ['affected']],
    ['one that is too small', { options: { 'min-tests': '3' } }, false, ['affected']],
    ['one that cannot be matched with the attempt before', UNMATCHED, true, ['rerun']],
    ['one that has passed', {}, false, []],
    ['one that is too small, and has a failure', { ...FAILED, options: { 'min-tests': '9' } }, false, []],
    [
      'one that cannot be matched, and has timed out',
      { ...UNMATCHED, ending: { kind: 'timeout', limitMs: 1 } },
      true,
      [],
    ],
    ['one of a shard', { options: { shard: '1/2' }, record: { problems: [error('no-tests', 'm', 's')] } }, false, []],
  ])('%s', (_, facts, isResumed, options) => {
    const given = { options: optionsOf(facts.options), plan: { sparesTests: true } };
    expect(Object.keys(whyRunAll(given, judged(facts), isResumed) ?? {})).toEqual(options);
  });
});
