import { describe, expect, test } from 'vitest';
import { readReport } from '../helpers/reading.js';

const suite = (inner, header = '') => `<testsuite ${header}>${inner}</testsuite>`;
const record = (name, inner = '', more = '') => `<testcase classname="c" name="${name}" ${more}>${inner}</testcase>`;
const FAILURE = '<failure message="no"/>';
const [passes, fails] = [record('a'), record('a', FAILURE)];

/** Passed, failed, skipped and flaky, then the codes of the problems. */
async function outcome(text, options) {
  const { counts: { passed, failed, skipped, flaky } = {}, problems, broken } = await readReport(text, options);
  return broken ?? [passed, failed, skipped, flaky, ...problems.map(({ code }) => code)].join(' ');
}

describe('JUnit', () => {
  const notRun = (message) => suite(record('a', `<skipped message="${message}"/>`, 'status="notrun"'));
  const node = (inner, counts) =>
    `<testsuites>${inner}${counts.map((count) => `<!-- ${count} -->`).join('')}</testsuites>`;
  const playwright = (inner, stamp = '2026-01-05T10:00:00.000Z', root = 'id="" name=""') =>
    `<testsuites ${root}>${suite(passes + inner, `name="a.spec.ts" hostname="" timestamp="${stamp}"`)}</testsuites>`;
  const annotated = (name) => record('b', `<properties><property name="${name}"/></properties><skipped/>`);
  const qt = (inner, header) => suite(`<properties><property name="QTestVersion"/></properties>${inner}`, header);
  const pytest = (inner, tests) => suite(inner, `name="pytest" tests="${tests}"`);
  const risky = suite(record('a', '<error type="PHPUnit\\Framework\\RiskyTestError">no</error>'), 'errors="1"');

  test.each([
    ['CTest: no program', notRun('Unable to find executable'), '0 1 0 0'],
    ['CTest: no input', notRun('Required Files Missing'), '0 1 0 0'],
    ['CTest: no fixture', notRun('Fixture dependency failed'), '0 1 0 0'],
    ['CTest: no folder', notRun('Failed to change working directory'), '0 1 0 0'],
    ['CTest: a skip', notRun('SKIP_RETURN_CODE=77'), '0 0 1 0'],
    [
      "another's skip in CTest's words",
      suite(record('a', '<skipped message="Unable to find executable"/>')),
      '0 0 1 0',
    ],
    [
      'Catch2: may fail',
      suite(record('a', `<skipped message="TEST_CASE tagged with !mayfail"/>${FAILURE}`)),
      '0 0 1 0',
    ],
    ['Node: a todo that fails', suite(record('a', `<skipped type="todo"/>${FAILURE}`), 'failures="1"'), '0 0 1 0'],
    [
      'Node: a throw after a skip',
      suite(record('a', `<skipped type="skipped"/>${FAILURE}`, 'failure="no"')),
      '0 0 1 0',
    ],
    ['Node: a failure after a todo', suite(record('b', '<skipped type="todo"/>') + fails), '0 1 1 0'],
    ['pytest: a skip, then an error', suite(record('a', '<skipped type="pytest.skip"/><error/>')), '0 1 0 0'],
    ['Flank: a flake', suite(record('a', FAILURE + FAILURE, 'flaky="true"'), 'flakes="1"'), '1 0 0 1'],
    ['a failure that is only called flaky', suite(record('a', FAILURE, 'flaky="true"')), '0 1 0 0'],
    ['GoogleTest: a skip', suite(record('a', '', 'status="run" result="skipped"')), '0 0 1 0'],
    ['GoogleTest: a pass', suite(record('a', '', 'status="run" result="completed"')), '1 0 0 0'],
    ['a failure in `result` alone', suite(record('a', '', 'result="fail"')), '0 1 0 0'],
    ['Intern: exit codes', suite(record('a', '', 'status="0"') + record('b', '', 'status="1"')), '1 1 0 0'],
    ['Node: a parent that fails', node(passes, ['pass 1', 'fail 1']), '1 0 0 0 aborted'],
    ['Node: a parent that times out', node(passes, ['pass 1', 'fail 0', 'cancelled 1']), '1 0 0 0 aborted'],
    ['Node: a diagnostic like a count', node(passes, ['fail 1', 'tests 1', 'pass 1', 'fail 0']), '1 0 0 0'],
    ['Node: a failure that it shows', node(fails, ['pass 0', 'fail 1']), '0 1 0 0'],
    ['Playwright: a global timeout', playwright(record('b', '<skipped/>')), '1 0 1 0 aborted'],
    ['Playwright: one that hits a slow test', playwright(annotated('skip') + annotated('slow')), '1 0 2 0 aborted'],
    ['Playwright: real skips', playwright(annotated('skip') + annotated('fixme')), '1 0 2 0'],
    ['Playwright: an old version', playwright(record('b', '<skipped/>'), '1650000000000'), '1 0 1 0'],
    ['Vitest: a skip', playwright(record('b', '<skipped/>'), undefined, 'name="vitest tests"'), '1 0 1 0'],
    ['Qt 5: a log line', qt(record('a', '', 'result="pass"'), 'errors="1"'), '1 0 0 0'],
    ['Qt 5: a skip', qt(record('a', '<!-- message="later" type="skip" -->'), 'errors="1"'), '0 0 1 0'],
    ['Qt 5: a lost failure', qt(passes, 'failures="1"'), '1 0 0 0 aborted'],
    ['pytest: reruns that fail', pytest(passes + passes + fails + record('b'), 2), '1 1 0 0'],
    ['pytest: a rerun that passes', pytest(passes + passes + record('b'), 2), '2 0 0 1'],
    ['pytest: a test that was asked for twice', pytest(passes + passes, 2), '2 0 0 0'],
    ['pytest: a pass after a failure', pytest(fails + passes, 1), '1 1 0 0'],
    ['PHPUnit 9: a risky test', risky, '0 1 0 0'],
    ['namesakes', suite(fails + passes), '1 1 0 0'],
  ])('%s', async (_, text, expected) => expect(await outcome(text)).toBe(expected));

  test.each([
    ['a risky test is a warning', risky, '1 0 0 0 risky-test'],
    ['another error is not', suite(record('a', '<error type="Error"/>')), '0 1 0 0'],
    ['failures before a pass are attempts', suite(fails + fails + record('b') + passes, 'failures="2"'), '2 0 0 1'],
    ['a failure after a pass is not', suite(passes + fails), '1 1 0 0'],
    ['nor one before a skip', suite(fails + record('a', '<skipped/>')), '0 1 1 0'],
    ['nor one in another suite', `<testsuites>${suite(fails)}${suite(passes)}</testsuites>`, '1 1 0 0'],
    ['nor one on another line', suite(record('a', FAILURE, 'line="1"') + record('a', '', 'line="5"')), '1 1 0 0'],
    ['nor a numbered row', suite(record('[1] x', FAILURE) + record('[1] x')), '1 1 0 0'],
    ['a flood of failures is kept', suite(fails.repeat(1200)), '0 1200 0 0'],
    [
      'a retry explains no other header',
      `<testsuites>${suite(fails + passes)}${suite('', 'errors="1"')}</testsuites>`,
      '1 0 0 1 aborted',
    ],
  ])('when the step has succeeded, %s', async (_, text, expected) =>
    expect(await outcome(text, { hasSucceeded: true })).toBe(expected),
  );
});

describe('a failure is placed', () => {
  const said = (text, className = 'c', name = 'a') =>
    `<testcase classname="${className}" name="${name}"><failure><![CDATA[${text}]]></failure></testcase>`;
  const spec = "describe('big pond', () => {\n  it('drains', f);\n  it('never drains', f);\n});";
  const files = {
    'my tests/a.bats': '',
    'my tests/help.bash': '',
    'tests/pot_test.cpp': '',
    'Dial/DialTests.swift': '',
    'tests/Get.Tests.ps1': '',
    'e2e/a.spec.js': spec,
    'e2e/b.spec.js': '',
    'oar/Cargo.toml': '[package]\nversion = "1.0.0"\nname = "big-oar"',
    'oar/src/lib.rs': 'mod tests {\n  fn rows() {}',
    'oar/src/blade.rs': '\nmod tests {\n  fn rows() {}',
    'oar/src/main.rs': 'fn rows() {}',
    'oar/tests/api.rs': '\n\n\nfn rows() {}',
    'other/Cargo.toml': '[package',
  };
  const root = (file) => suite('', `name="Root Suite" file="${file}"`);
  test.each([
    [
      'Bats',
      said("(from function `f' in file my tests/help.bash, line 9,\n in test file my tests/a.bats, line 3)", 'a.bats'),
      'my tests/a.bats:3',
    ],
    ['Boost', said('ASSERTION FAILURE:\n- file   : pot_test.cpp\n- line   : 5\n- message: no'), 'tests/pot_test.cpp:5'],
    ['Pester', said('at <ScriptBlock>, D:\\a\\tests\\Get.Tests.ps1: line 8'), 'tests/Get.Tests.ps1:8'],
    [
      'Xcode',
      said('no (/ci/Dial/DialTests.swift#CharacterRangeLen=0&EndingLineNumber=7&StartingLineNumber=5)'),
      'Dial/DialTests.swift:6',
    ],
    [
      'Playwright',
      said('  [firefox] › a.spec.js:2:1 › a ──\n\n    at /ci/e2e/a.spec.js:4:17', 'a.spec.js'),
      'e2e/a.spec.js:4',
    ],
    ['Playwright without a frame', said('  a.spec.js:2:1 › a ──\n\nTimeout', 'a.spec.js'), 'e2e/a.spec.js:2'],
    ['Mocha', suite(said('no', 'never drains', 'big pond never drains'), 'file="e2e/a.spec.js"'), 'e2e/a.spec.js:3'],
    [
      'a title that only ends like another',
      suite(said('no', 'c', 'sink drains'), 'file="e2e/a.spec.js"'),
      'e2e/a.spec.js:null',
    ],
    ['Cypress', root('e2e/a.spec.js') + root('e2e/b.spec.js') + suite(said('no')), 'e2e/b.spec.js:null'],
    ['nextest: a library', said('no', 'big-oar', 'tests::rows'), 'oar/src/lib.rs:2'],
    ['nextest: a module', said('no', 'big-oar', 'blade::tests::rows'), 'oar/src/blade.rs:3'],
    ['nextest: a program', said('no', 'big-oar::bin/big-oar', 'rows'), 'oar/src/main.rs:1'],
    ['nextest: an integration test', said('no', 'big-oar::api', 'rows'), 'oar/tests/api.rs:4'],
  ])('%s', async (_, text, place) => {
    const { failures } = await readReport(`<testsuites>${text}</testsuites>`, { files });
    expect(failures.map(({ file_path, line }) => `${file_path}:${line}`)).toEqual([place]);
  });
});

describe('TAP', () => {
  const proved = 't/a.t .. \n1..1\nok 1\nok\nt/b.t .. skipped: no\n[10:00:00] t/long.t .. \nok 1\n1..1\n';
  test.each([
    ['a title that ends in a brace', 'ok 1 - a {\nnot ok 2 - b {\n  ---\n  a: 1\n  ...\n1..3\nok 3 {\n', '2 1 0 0'],
    ['an empty buffered subtest', '1..1\nok 1 - a {\n}\n', '1 0 0 0'],
    ['a method in a title', '1..4\nnot ok 1 #skipWhile\nnot ok 2 a #skip b\nnot ok 3 #todo\nok 4 #todos\n', '1 3 0 0'],
    ['directives', '1..4\nnot ok 1 # TODO\nnot ok 2 #TODO a\nok 3 # Skipped: a\nok 4 # skip (a) b\n', '0 0 4 0'],
    [
      'a failure that only the footer shows',
      'ok 1\nnot ok 2 # skip it\n1..2\n# pass  1\n# fail  1\n',
      '1 0 1 0 aborted',
    ],
    ['a test named like a count', '# fail 1\nok 1\n1..1\n# tests 1\n# pass  1\n', '1 0 0 0'],
    ['psql', ' 1..2\n\n ok 1 - a\n\n not ok 2 - b  +\n # Failed test 2\n', '1 1 0 0'],
    ['a subtest without its parent', '    ok 1\n    1..1\n', 'is cut short, or has no plan'],
    ['prove', `${proved}ok       27 ms ( 0.00 usr)\nAll tests successful.\nResult: PASS\n`, '2 0 0 0'],
    ['prove, when a file exits badly', `${proved}Dubious, test returned 3\nResult: FAIL\n`, '2 0 0 0 aborted'],
    ['prove, twice', `${proved}ok\nResult: PASS\n`.repeat(2), '4 0 0 0'],
    ['prove, cut between files', proved, 'is cut short, or has no plan'],
    ['points without numbers', '1..2\nok\nok\n', '2 0 0 0'],
    ['more such points than planned', '1..1\nok\nok\n', 'plans 1 tests, but has 2'],
  ])('%s', async (_, text, expected) => expect(await outcome(text)).toBe(expected));

  test('a message of several lines from Vitest hides no place, and holds no tests', async () => {
    const block =
      '    ---\n    error:\n        name: "Error"\n        message: "one\n\nok 2 \\"two\\"\nthree"\n    at: "a.js:3:7"\n    ...';
    const { failures, broken } = await readReport(`1..1\nnot ok 1 - a\n${block}\n`, { files: { 'a.js': '' } });
    expect(broken).toBeUndefined();
    expect(failures).toMatchObject([{ error_message: 'one\n\nok 2 "two"\nthree', file_path: 'a.js', line: 3 }]);
  });
});

describe('go test', () => {
  const events = (...list) =>
    list.map(([Action, Test, Output]) => `${JSON.stringify({ Action, Package: 'p', Test, Output })}\n`).join('');
  const glued = (word) => [
    ['run', 'TestA'],
    ['output', 'TestA', `honk--- ${word}: TestA (0.00s)\n`],
  ];
  const rerun = events(['run', 'TestA'], ['fail', 'TestA'], ['fail'], ['run', 'TestA'], ['pass', 'TestA'], ['pass']);
  test.each([
    ['a pass glued to output', events(...glued('PASS'), ['pass']), '1 0 0 0'],
    ['twice', events(...glued('PASS'), ...glued('PASS'), ['pass']), '2 0 0 0'],
    ['a skip', events(...glued('SKIP'), ['pass']), '0 0 1 0'],
    ['a failure', events(...glued('FAIL'), ['fail']), '0 1 0 0'],
    ['a pass in a package that fails', events(...glued('PASS'), ['fail']), '1 0 0 0 setup-failed'],
    [
      'subtests',
      events(
        ['run', 'TestA'],
        ['run', 'TestA/b'],
        ['output', 'TestA/b', 'honk--- PASS: TestA (0.00s)\n'],
        ['output', 'TestA/b', '    --- PASS: TestA/b (0.00s)\n'],
        ['pass'],
      ),
      '1 0 0 0',
    ],
    ['a failure, then a pass', rerun, '1 1 0 0'],
  ])('%s', async (_, text, expected) => expect(await outcome(text)).toBe(expected));

  test('a rerun, when the step has succeeded', async () =>
    expect(await outcome(rerun, { hasSucceeded: true })).toBe('1 0 0 1'));
});

describe('a report is read whole, with a great many', () => {
  const go = (test, outputs) =>
    [['run'], ...outputs.map((text) => ['output', text]), ['fail']]
      .map(([Action, Output]) => `${JSON.stringify({ Action, Package: 'p', Test: test, Output })}\n`)
      .join('');
  test.each([
    ['spaces in a TAP point', `1..1\nok${' '.repeat(200_000)}a\u2028b\n`],
    ['spaces before a brace', `1..1\nok 1 a${' '.repeat(200_000)}b {\n}\n`],
    ['blank lines in a JUnit failure', suite(record('a', `<failure>a${'\n'.repeat(200_000)}b</failure>`))],
    ["blank lines in a Go test's output", go('TestA', ['\n'.repeat(60_000)]).repeat(10)],
    ["errors in a Go test's output", go('TestA', ['Error: \n\n'.repeat(7000)]).repeat(40)],
    [
      "unfinished Go tests and their package's output",
      Array.from({ length: 4000 }, (_, n) => `{"Action":"run","Package":"p","Test":"Test${n}"}\n`).join('') +
        `{"Action":"output","Package":"p","Output":"${'a.go:1: x '.repeat(6000)}"}\n`,
    ],
    ["slashes in a Go test's name", go(`TestA${'/'.repeat(16_000)}`, []).repeat(40)],
  ])('%s', async (_, text) => {
    expect((await readReport(text)).counts.total).toBeGreaterThan(0);
  });
});
