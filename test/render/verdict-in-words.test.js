import { describe, expect, test } from 'vitest';
import { summaryOf } from '../../src/record/record.ts';
import { comparisonWords } from '../../src/render/changes.ts';
import { executionReports } from '../../src/render/execution-report.ts';
import { renderGateFile } from '../../src/render/gate-file.ts';
import { renderSummary } from '../../src/render/summary.ts';
import { renderTerminal } from '../../src/render/terminal.ts';
import { renderTestResults } from '../../src/render/test-results.ts';
import { failure, resultWith } from '../helpers/results.js';

const DOCUMENTS = Object.entries({
  terminal: (result) => renderTerminal(result, false).join('\n'),
  'gate file': (result) => renderGateFile(result, undefined),
  'execution report': (result) => executionReports(result).join('\n'),
  'test results': renderTestResults,
});
/** Without the frame of a box, and its line breaks. */
const flowing = (text) => text.replace(/[║\s]+/g, ' ');
const baseline = (passed, failed) => ({ branch: 'main', commit: 'abcdef012', merge_base: true, passed, failed });
const counting = (passed, failed = 0) => summaryOf({ total: passed + failed, passed, failed, skipped: 0, flaky: 0 }, 1);
const problem = (code, more) => ({
  severity: 'error',
  code,
  message: 'The cause.',
  suggestion: 'The remedy.',
  ...more,
});

describe('a run that fails although every test passed', () => {
  const red = (code) => resultWith({ problems: [problem(code)], reason: 'The cause.', baseline: baseline(1, 1) });

  test.each([...DOCUMENTS, ['summary', renderSummary]])('has its cause and no "100%%" in the %s', (_, render) => {
    const text = render(red('exit-code'));
    expect(text).toContain('The cause.');
    expect(text).not.toContain('100%');
  });

  test.each([
    ['exit-code', 'The test command failed'],
    ['flaky-test', 'Flaky tests found'],
    ['coverage-below-threshold', 'Coverage too low'],
  ])('names %s right below the count in the box', (code, words) => {
    expect(flowing(renderTerminal(red(code), false).join('\n'))).toContain(`1204/1204 passed FAIL: ${words} Duration`);
  });

  test('is named in the report of a suite that passed', () => {
    const [report] = executionReports(resultWith({ problems: [problem('timeout', { suite: 'another' })] }));
    expect(report).toContain('### Result: PASS\n\nThis suite passed, but the run fails: Timed out.');
  });

  test('is unlike a run that passes', () => {
    expect(renderTerminal(resultWith(), false).join('\n')).toContain('Summary: 1204/1204 passed (100%)');
  });
});

describe.each(DOCUMENTS)('the %s', (_, render) => {
  const passing = (...failures) => resultWith({ failures, status: 'PASS', baseline: baseline(1, 1) });
  const [old, quarantined] = [failure({ change: 'existing' }), failure({ change: 'new', quarantined: true })];

  test.each([
    [[old, old], '`fail-on: new` allows 2 failures that main has too.'],
    [[quarantined], '`quarantine` allows 1 failure.'],
    [[old, quarantined], '`fail-on: new` allows 1 failure that main has too, and `quarantine` allows 1 failure.'],
  ])('says why a run with failed tests passes (%#)', (failures, why) => {
    expect(flowing(render(passing(...failures)))).toContain(`The run passes because ${why}`);
  });

  test('does not say so of a run that fails', () => {
    expect(render({ ...passing(old), status: 'FAIL' })).not.toContain('passes because');
  });
});

test.each([DOCUMENTS[0], ['summary', renderSummary]])('the %s says when a quarantine ends', (_, render) => {
  const failures = [failure({ quarantined: true, quarantined_until: '2027-03-31' })];
  expect(render(resultWith({ failures, status: 'PASS' }))).toContain('In quarantine until 2027-03-31.');
});

test.each([
  ['no change in the 1 test that ran', { summary: counting(1), baseline: baseline(1, 0) }],
  ['no test results to compare', { summary: counting(0), baseline: baseline(0, 0) }],
  [
    '1 new failure',
    { summary: counting(1, 1), failures: [failure({ change: 'new' })], baseline: baseline(9, 0), job: { shard: {} } },
  ],
])('a run of some tests is compared with its base as "%s"', (words, more) => {
  expect(comparisonWords(resultWith(more))).toBe(`Compared with the merge base on main (abcdef0): ${words}`);
});
