import { describe, expect, test } from 'vitest';
import { REPORTS, readReport } from '../helpers/reading.js';

const changed = (name, from, to) => {
  const text = REPORTS[name].toString();
  if (text.replace(from, to) === text) throw new Error(`${name} has no ${from}`);
  return text.replace(from, to);
};

test.each(Object.keys(REPORTS))('%s gives its counts, its time and its failure', async (name) => {
  const read = await readReport(REPORTS[name]);
  expect(read).toMatchObject({
    broken: undefined,
    problems: [],
    statedMs: 1500,
    counts: { total: 3, passed: 1, failed: 1, skipped: 1, flaky: 0 },
  });
  expect(read.failures).toMatchObject([
    {
      test_name: expect.stringMatching(/totals in €$/),
      file_path: expect.stringMatching(/cart/i),
      line: 7,
      expected: '3',
      received: '4',
    },
  ]);
});

test.each([
  ['run.trx', 'dotnet test --filter FullyQualifiedName=Shop.CartTests.Totals'],
  ['xunit.xml', 'dotnet test --filter FullyQualifiedName=Shop.CartTests.Totals'],
  ['rspec.json', 'bundle exec rspec ./spec/cart_spec.rb[1:3]'],
  ['playwright.json', 'npm exec --no -- playwright test cart.test.js:6 --project=firefox'],
])('%s says how to rerun it', async (name, line) =>
  expect((await readReport(REPORTS[name])).failures[0].reproduce).toBe(line),
);

describe('a report in which every record passed is still not green with', () => {
  const ok = {
    jest: '{"name":"a.js","assertionResults":[{"title":"a","status":"passed"}]}',
    go: '{"Action":"pass","Package":"p","Test":"TestA"}\n',
  };
  const dart = '{"protocolVersion":"1","type":"start"}\n{"testID":1,"result":"success","type":"testDone"}\n';
  const playwright = (more, errors = '') =>
    `{"suites":[{"file":"a","specs":[{"tests":[{"status":"expected","expectedStatus":"passed","results":[{"status":"passed"}]}${more}]}]}],"errors":[${errors}]}`;
  test.each([
    ['JUnit: a header that counts a failure', '<testsuite failures="1"><testcase name="a"/></testsuite>', 'aborted'],
    [
      'JUnit: an interrupted pytest',
      '<testsuite name="pytest"><testcase name="a"/><testcase time="0"/></testsuite>',
      'aborted',
    ],
    [
      'JUnit: such a header beside a flaky test',
      '<testsuites><testsuite><testcase><flakyFailure/></testcase></testsuite><testsuite errors="1"/></testsuites>',
      'aborted',
    ],
    [
      'TRX: a run that did not complete',
      '<TestRun><UnitTestResult outcome="Passed"/><ResultSummary outcome="Timeout"/></TestRun>',
      'aborted',
    ],
    [
      'TRX: a failed wrapper of passing rows',
      '<TestRun><UnitTestResult outcome="Failed"><UnitTestResult outcome="Passed"/></UnitTestResult></TestRun>',
      'setup-failed',
    ],
    [
      'NUnit: a failed teardown',
      '<test-run><test-suite result="Failed" site="TearDown"><test-case result="Passed"/></test-suite></test-run>',
      'setup-failed',
    ],
    [
      'xUnit: a fixture error',
      '<assemblies><errors><error><failure><message>no</message></failure></error></errors><test result="Pass"/></assemblies>',
      'setup-failed',
    ],
    ['Go: a package that failed', `${ok.go}{"Action":"fail","Package":"p"}\n`, 'setup-failed'],
    [
      'Go: a build failure before 1.24',
      `${ok.go}{"Action":"pass","Package":"p"}\nFAIL\tq [build failed]\n`,
      'compile-error',
    ],
    [
      'Dart: an error after the test',
      `${dart}{"testID":1,"error":"late","type":"error"}\n{"success":false,"type":"done"}\n`,
      'unhandled-error',
    ],
    ['Dart: a run that was closed early', `${dart}{"success":null,"type":"done"}\n`, 'aborted'],
    [
      'Jest: a file that did not load',
      `{"testResults":[${ok.jest},{"name":"b.js","status":"failed","message":"no","assertionResults":[]}]}`,
      'load-error',
    ],
    ['Jest: an interruption', `{"testResults":[${ok.jest}],"wasInterrupted":true}`, 'aborted'],
    ['Jest: no success', `{"success":false,"testResults":[${ok.jest}]}`, 'aborted'],
    [
      'RSpec: an error outside of examples',
      '{"examples":[{"full_description":"a","status":"passed"}],"summary":{"errors_outside_of_examples_count":1}}',
      'setup-failed',
    ],
    ['Playwright: a global error', playwright('', '{"message":"no"}'), 'unhandled-error'],
    [
      'Playwright: a test that never started',
      playwright(',{"status":"skipped","expectedStatus":"passed","results":[]}'),
      'aborted',
    ],
    ['TAP: a bail-out', '1..2\nok 1\nBail out! no database\n', 'aborted'],
    ['TAP: a subtest that fails by itself', '    ok 1\n    1..1\nnot ok 1 - file\n1..1\n', 'setup-failed'],
    ['TAP: a subtest that is short of its plan', '1..1\n    1..2\n    ok 1\nok 1\n', 'aborted'],
  ])('%s', async (_, text, code) => {
    expect(await readReport(text)).toMatchObject({
      counts: { passed: 1, failed: 0 },
      problems: [{ severity: 'error', code }],
    });
  });
});

test.each([
  ['run.trx', '"Passed"'],
  ['nunit3.xml', '"Passed"'],
  ['xunit.xml', '"Pass"'],
  ['jest.json', '"passed"'],
  ['rspec.json', '"passed"'],
  ['ctrf.json', '"passed"'],
  ['playwright.json', '"expected"'],
])('in %s, an outcome that is not known is a failure', async (name, word) => {
  expect((await readReport(changed(name, word, '"other"'))).counts).toMatchObject({ passed: 0, failed: 2 });
});

test.each([
  ['junit.xml', 'time="0.5"/>', '><flakyFailure message="once"/></testcase>'],
  ['jest.json', '"duration": 500', '"invocations": 2'],
  ['mocha.json', '"currentRetry": 0', '"currentRetry": 1'],
  ['ctrf.json', '"duration": 500', '"flaky": true'],
  ['playwright.json', '"expected"', '"flaky"'],
])('%s can show a flaky pass', async (name, from, to) => {
  expect((await readReport(changed(name, from, to))).counts).toMatchObject({ total: 3, passed: 1, flaky: 1 });
});

test.each(Object.keys(REPORTS))('two %s in one file both count', async (name) => {
  expect(await readReport(`${REPORTS[name]}\n> next package\n${REPORTS[name]}`)).toMatchObject({
    broken: undefined,
    counts: { total: 6, failed: 2 },
  });
});

test('a record that cannot be read is not passed over', async () => {
  const read = await readReport(changed('ctrf.json', '"name": "totals in €",', ''));
  expect(read.broken).toBe('has a record in "results.tests" that lacks its name or its result');
});

describe('TAP', () => {
  test('reads buffered subtests, escapes, and failures that comments explain', async () => {
    const text =
      "ok 1 - group {\n    ok 1 - a \\# SKIP\n    1..1\n}\nnot ok 2 - b\n#   Failed test 'b'\n#   at t/b.t line 5.\nnot ok 3 # TODO\n1..3\n";
    const read = await readReport(text, { files: { 't/b.t': '' } });
    expect(read).toMatchObject({
      broken: undefined,
      counts: { passed: 1, failed: 1, skipped: 1 },
      failures: [{ test_name: 'b', file_path: 't/b.t', line: 5 }],
    });
  });

  test('is not misled by names and log lines that look like its syntax', async () => {
    const text = '# Subtest: opens {\nok 1 - opens {\nok, connected\nnot ok 2 - page#skip-nav\n1..2\n';
    expect(await readReport(text)).toMatchObject({ broken: undefined, counts: { total: 2, failed: 1 } });
    expect((await readReport('1..3\nok 1\nok 1\nok 2\n')).broken).toContain('repeats');
  });

  test.each([
    ['"a\\tb"', 'a\tb'],
    ["'it''s'", "it's"],
    ['|-\n    first\n\n    second', 'first\n\nsecond'],
    ['\n    a: 1\n    b:\n      - 2', 'a: 1\nb:\n  - 2'],
    ['{ f: [Function: f] }', '{ f: [Function: f] }'],
    ["'it\\'s'", "'it\\'s'"],
    ['`a "b"`', '`a "b"`'],
    ['"open', '"open'],
    ['a: b: c', 'a: b: c'],
    ['*star', '*star'],
    ['['.repeat(1900), expect.stringContaining('[[[')],
  ])('reads a diagnostic that is YAML, or only looks like it (%#)', async (written, received) => {
    const block = `  ---\n  error: no\n  actual: ${written}\n  expected: 3\n  location: 't/b.t:5:1'\n  ...\n`;
    const { failures } = await readReport(`1..1\nnot ok 1 - a\n${block}`, { files: { 't/b.t': '' } });
    expect(failures).toMatchObject([{ error_message: 'no', received, expected: '3', file_path: 't/b.t', line: 5 }]);
  });

  test('refuses fewer points than the plan', async () => {
    expect((await readReport('1..2\nok 1\n')).broken).toBe('plans 2 tests, but has 1');
  });
});

test('JUnit: a test whose title is empty is a test', async () => {
  const text = '<testsuite><testcase classname="" name=""/></testsuite>';
  expect(await readReport(text)).toMatchObject({ counts: { passed: 1 }, problems: [] });
});

test('go test: colour codes in the output of a test change nothing', async () => {
  const coloured = changed('go.jsonl', '    cart_test.go', '\\u001b[31m    cart_test.go');
  expect(await readReport(coloured)).toEqual(await readReport(REPORTS['go.jsonl']));
});
