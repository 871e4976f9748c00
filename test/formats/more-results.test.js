import { deflateSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { readReport } from '../helpers/reading.js';

/** Passed, failed, skipped and flaky, then the codes of the problems. */
async function outcomeOf(content) {
  const { broken, counts, problems } = await readReport(
    typeof content === 'string' ? content : JSON.stringify(content),
  );
  const { passed = 0, failed = 0, skipped = 0, flaky = 0 } = counts ?? {};
  return broken ?? [`${passed}/${failed}/${skipped}/${flaky}`, ...problems.map(({ code }) => code)].join(' ');
}

const gives = (rows) =>
  test.each(rows)('%s', async (_, content, expected) => expect(await outcomeOf(content)).toBe(expected));

describe('Mochawesome', () => {
  const root = (more) => ({ uuid: 'r', tests: [{ title: 'a', pass: true }], suites: [], ...more });
  const hook = { title: '"after all" hook', fail: true, err: { message: 'no close' } };
  gives([
    ['a failed hook fails the run', { results: [root({ afterHooks: [hook] })] }, '1/0/0/0 setup-failed'],
    ['so does one that is only counted', { stats: { other: 1 }, results: [root()] }, '1/0/0/0 aborted'],
    ['a test that never started is skipped', { results: [root({ tests: [{ skipped: true }] })] }, '0/0/1/0'],
    ['one with no outcome has failed', { results: [root({ tests: [{ title: 'a' }] })] }, '0/1/0/0'],
    ['an old version has one root', { suites: root() }, '1/0/0/0'],
    ['a run may have no tests', { stats: { testsRegistered: 0 }, results: [false] }, '0/0/0/0'],
  ]);
});

describe('Cucumber JSON', () => {
  const step = (status, location) => ({ name: 's', match: { location }, result: { status } });
  const scenario = (steps, more) => ({ type: 'scenario', name: 'a', line: 2, steps, ...more });
  const feature = (...elements) => [{ keyword: 'Feature', uri: 'a.feature', elements }];
  const [ok, bad] = [step('passed'), step('failed')];
  const behave = (status, steps) => scenario(steps, { location: 'a.feature:2', line: undefined, status });
  gives([
    ...['undefined', 'ambiguous', 'pending'].map((word) => [
      `a step that is ${word} fails`,
      feature(scenario([ok, step(word)])),
      '0/1/0/0',
    ]),
    ['Ruby allows a pending step', feature(scenario([step('pending', 'steps.rb:3')])), '0/0/1/0'],
    ['a hook fails its scenario', feature(scenario([ok], { after: [bad] })), '0/1/0/0'],
    ["and so does a step's", feature(scenario([{ ...ok, after: [bad] }])), '0/1/0/0'],
    [
      'a background is part of the next scenario',
      feature({ type: 'background', steps: [bad] }, scenario([step('skipped')]), scenario([ok], { line: 5 })),
      '1/1/0/0',
    ],
    ['a retry is one flaky test', feature(scenario([bad]), scenario([bad]), scenario([ok])), '1/0/0/1'],
    ['the rows of an outline are no retry', feature(scenario([bad]), scenario([ok], { line: 3 })), '1/1/0/0'],
    ['a feature may be empty', [{ keyword: 'Feature', uri: 'b.feature' }, ...feature(scenario([ok]))], '1/0/0/0'],
    ['Behave gives a skipped step no result', feature(behave('skipped', [{ location: 'a.feature:3' }])), '0/0/1/0'],
    ['and a failed hook no step', feature(behave('hook_error', [ok])), '0/1/0/0'],
  ]);
});

describe("Mocha's stream", () => {
  const run = (total, test, stats) =>
    [['start', { total }], ['pass', { title: 'a', ...test }], ...(stats ? [['end', stats]] : [])]
      .map((event) => `output${JSON.stringify(event)}\n`)
      .join('');
  gives([
    ['a retry is flaky', run(1, { currentRetry: 1 }, { tests: 1 }), '1/0/0/1'],
    ['an interrupted run fails', run(3, {}, { tests: 1 }), '1/0/0/0 aborted'],
    ['a lost failure fails', run(2, {}, { tests: 2, failures: 1 }), '1/0/0/0 aborted'],
    ['a whole run does not mend a cut one', run(2) + run(1, {}, { tests: 1 }), 'is cut short'],
  ]);
});

describe('TestNG', () => {
  const report = (...methods) => `<testng-results><class name="A">${methods.join('')}</class></testng-results>`;
  const method = (status, attributes = '', inner = '') =>
    `<test-method name="a" status="${status}" ${attributes}>${inner}</test-method>`;
  const thrown = (type) => `<exception class="${type}"/>`;
  const row = (value) => `<params><param><value>${value}</value></param></params>`;
  const retried = (inner) => method('SKIP', 'retried="true"', inner);
  gives([
    [
      'a failed configuration method fails the run',
      report(method('PASS'), method('FAIL', 'is-config="true"')),
      '1/0/0/0 setup-failed',
    ],
    ['a retry is one flaky test, in any order', report(method('PASS'), retried(), retried()), '1/0/0/1'],
    ['also before version 7', report(method('SKIP', '', thrown('AssertionError')), method('PASS')), '1/0/0/1'],
    ['retries that fail are one failure', report(retried(), method('FAIL')), '0/1/0/0'],
    ['rows are apart', report(retried(row(1)), method('PASS', '', row(1)), method('PASS', '', row(2))), '2/0/0/1'],
    [
      'a skip on purpose is no attempt',
      report(method('SKIP', '', thrown('org.testng.SkipException')), method('PASS')),
      '1/0/1/0',
    ],
    [
      'a data provider that throws fails',
      report(method('SKIP', 'data-provider="d"', thrown('IOException'))),
      '0/1/0/0',
    ],
    ['a large class is counted whole', report(method('PASS').repeat(4500)), '4500/0/0/0'],
  ]);
});

describe('Robot Framework', () => {
  const report = (inner) => `<robot generator="Robot"><suite name="A">${inner}</suite></robot>`;
  const ended = (status, more = '', text = '') =>
    `<test name="a"><status status="${status}" ${more}>${text}</status></test>`;
  const teardown = '<kw type="TEARDOWN"><status status="FAIL"/></kw>';
  const merged =
    '*HTML* &lt;span class="merge"&gt;Merged.&lt;/span&gt;&lt;hr&gt;&lt;span&gt;Old status:&lt;/span&gt; &lt;span&gt;FAIL&lt;/span&gt;';
  gives([
    [
      'a failed teardown fails the tests of its suite',
      report(`${ended('PASS')}<suite>${ended('PASS')}${teardown}</suite>`),
      '1/1/0/0',
    ],
    [
      'also late in a large run',
      report(`${ended('PASS').repeat(2500)}<suite>${ended('PASS')}${teardown}</suite>`),
      '2500/1/0/0',
    ],
    ['or else the run', report(ended('SKIP') + teardown), '0/0/1/0 setup-failed'],
    ['a merged rerun is flaky', report(ended('PASS', '', merged)), '1/0/0/1'],
    ['a test that is not critical may fail', report(ended('FAIL', 'critical="no"')), '0/0/1/0'],
    ["a keyword's status is not its test's", report('<test><kw><status status="PASS"/></kw></test>'), '0/1/0/0'],
  ]);

  test('the times of older versions are read', async () => {
    const text = report('<status status="PASS" starttime="20260105 23:59:59.900" endtime="20260106 00:00:01.000"/>');
    expect((await readReport(text)).statedMs).toBe(1100);
  });

  test('the description of a robot is no report', async () =>
    expect((await readReport('<robot name="arm"><link/></robot>')).format).toBeUndefined());
});

describe('CTest', () => {
  const report = (status, inner) => `<Site BuildName="a"><Test Status="${status}"><Name>a</Name>${inner}</Test></Site>`;
  const notRun = (why) =>
    report('notrun', `<NamedMeasurement name="Completion Status"><Value>${why}</Value></NamedMeasurement>`);
  gives([
    ...['Unable to find executable', 'Fixture dependency failed', 'Required Files Missing'].map((why) => [
      `"${why}" fails`,
      notRun(why),
      '0/1/0/0',
    ]),
    ...['SKIP_RETURN_CODE=77', 'SKIP_REGULAR_EXPRESSION_MATCHED'].map((why) => [
      `"${why}" is a skip`,
      notRun(why),
      '0/0/1/0',
    ]),
  ]);

  test('compressed output is read', async () => {
    const value = `<Value encoding="base64" compression="gzip">${deflateSync('no cart').toString('base64')}</Value>`;
    expect((await readReport(report('failed', `<Measurement>${value}</Measurement>`))).failures[0].error_message).toBe(
      'no cart',
    );
  });
});

describe('Catch2', () => {
  const report = (inner, after = '') => `<Catch><Group><TestCase name="a">${inner}</TestCase>${after}</Group></Catch>`;
  const passed = '<OverallResult success="true"/>';
  gives([
    ['a test that may fail has passed', report(`<Expression success="false"/>${passed}`), '1/0/0/0'],
    ['one that never ended has failed', report(''), '0/1/0/0'],
    [
      'a failure that is only counted fails the run',
      report(passed, '<OverallResults failures="1"/>'),
      '1/0/0/0 aborted',
    ],
  ]);
});

describe("Failsafe's summary", () => {
  const summary = (attributes, inner = '') => `<failsafe-summary ${attributes}>${inner}</failsafe-summary>`;
  gives([
    ['a good run says nothing', summary('result="null" timeout="false"', '<failureMessage/>'), '0/0/0/0'],
    ['nor does one without tests', summary('result="254"'), '0/0/0/0'],
    ['a timeout fails', summary('result="null" timeout="true"'), '0/0/0/0 aborted'],
    [
      'a fork that died first fails',
      summary('result="254"', '<failureMessage>died</failureMessage>'),
      '0/0/0/0 aborted',
    ],
  ]);
});
