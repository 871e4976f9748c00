import { marked } from 'marked';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { bareFailure } from '../../src/record/failure/describe.ts';
import { selectAnnotations } from '../../src/render/annotations.ts';
import { executionReports } from '../../src/render/execution-report.ts';
import { renderGateFile } from '../../src/render/gate-file.ts';
import * as md from '../../src/render/markdown.ts';
import { renderSummary } from '../../src/render/summary.ts';
import { renderTerminal } from '../../src/render/terminal.ts';
import { renderTestResults } from '../../src/render/test-results.ts';
import { COVERAGE, failure, resultWith } from '../helpers/results.js';

const sourceUrl = 'https://github.com/org/app/blob/c0ffee';
const objects = { expected: '{\n  id: 1,\n  name: "tea",\n}', received: '{\n  id: 1,\n  name: "찻잎",\n}' };
const red = resultWith({
  failures: [
    failure(),
    failure({
      test_name: 'test_keeps_the_name',
      error_message: 'values differ',
      stack_trace: '',
      line: 50,
      ...objects,
    }),
  ],
  flaky_tests: [failure({ test_name: 'cart › loads', error_message: 'Error: ECONNRESET' })],
  coverage: COVERAGE,
  thresholds: { lines: 80 },
});
const timedOut = resultWith({
  ending: { kind: 'timeout', limitMs: 60_000, idle: false },
  failures: [
    bareFailure({
      test_name: 'waits',
      suite: 'vitest',
      file_path: 'a.test.ts',
      line: 3,
      error_message: 'The test started and never ended.',
      unfinished: true,
    }),
  ],
  problems: [
    {
      severity: 'error',
      code: 'timeout',
      suite: 'vitest',
      message: 'Test execution timed out after 60s, while "waits" was running.',
      suggestion: 'Raise `timeout`.',
      details: 'done',
    },
  ],
});
const many = (count, about) =>
  Array.from({ length: count }, (_, index) => failure({ test_name: `case ${index}`, ...about(index) }));

test.each([
  ['summary-green.md', renderSummary(resultWith(), { sourceUrl })],
  ['summary-red.md', renderSummary(red, { sourceUrl })],
  ['summary-timed-out.md', renderSummary(timedOut, { sourceUrl })],
  ['gate-file.md', renderGateFile(red, 'f'.repeat(64))],
  ['execution-report.md', executionReports(red)[0]],
  ['test-results.md', renderTestResults(red)],
  ['test-results-timed-out.md', renderTestResults(timedOut)],
  ['terminal.txt', renderTerminal(red, false).join('\n')],
])('%s', (name, text) => expect(text).toMatchFileSnapshot(`golden/${name}`));

describe('among many causes', () => {
  const symptoms = many(5, (index) => ({ line: index + 1, error_message: `got <b>${index}</b> @ann` }));
  const typo = (count, changed) =>
    many(count, () => ({ error_message: 'TypeError: typo', origin: { file_path: 'lib.js', line: 7, changed } }));
  const summaryOf = (...failures) => renderSummary(resultWith({ failures: failures.flat() }));
  const folds = (summary) => summary.match(/(?<=<summary>)case \d.*(?=<\/summary>)/g) ?? [];

  test.each([
    ['is thrown in a changed line', typo(1, true)],
    ['has failed most of the tests', typo(6, false)],
  ])('one that %s comes first, and the others take a line each', (_, cause) => {
    const summary = summaryOf(symptoms, cause);
    expect(summary.split('<details>')[0]).toContain('TypeError: typo');
    expect(summary).toContain('**Other failures**\n\n<details><summary>case 0');
    expect(folds(summary)).toEqual([0, 1, 2, 3, 4].map((n) => `case ${n}: got &lt;b&gt;${n}&lt;/b&gt; @<!-- -->ann`));
    const terminal = renderTerminal(resultWith({ failures: [...symptoms, ...cause] }), false).join('\n');
    expect(terminal.match(/TypeError: typo|got <b>/)[0]).toBe('TypeError: typo');
  });

  test('three are open if none stands out, and all if there are no more', () => {
    expect(folds(summaryOf(symptoms))).toHaveLength(2);
    expect(folds(summaryOf(symptoms.slice(0, 2), typo(1, true)))).toEqual([]);
  });
});

describe("users' text stays text", () => {
  const HOSTILE = [
    '![x](http://e.example/x.png)',
    '<img src=x>',
    '</details><h1>',
    '``` \n# a',
    'a | b',
    '**a** _b_ __init__ ~~c~~',
    '`a` &amp; \\',
    '- a',
    '1. a',
    '# a #',
  ];
  const decoded = (html) =>
    html.replace(/&(lt|gt|amp|quot|#39);/g, (_, name) => ({ lt: '<', gt: '>', amp: '&', quot: '"', '#39': "'" })[name]);

  test.each(HOSTILE)('%j reads as it was written', (text) => {
    const html = marked.parse(md.text(text)).replace(/<\/?a\b[^>]*>/g, '');
    expect(decoded(html)).toBe(`<p>${text.replace(/\s+/g, ' ')}</p>\n`);
    expect(html.match(/</g)).toHaveLength(2);
  });

  test.each(HOSTILE)('%j adds no element to any document', (text) => {
    const resultOf = (said) =>
      resultWith({
        name: said,
        output: [said],
        failures: many(25, () => ({
          test_name: said,
          file_path: `${said}.js`,
          error_message: said,
          stack_trace: `at ${said}`,
          expected: said,
          output: said,
          reproduce: said,
        })),
        problems: [
          { severity: 'error', code: 'exit-code', message: `"${said}" exited.`, suggestion: 'Look.', details: said },
        ],
      });
    const elements = (document) => marked.parse(document).match(/<\/?(?!a\b)\w+/g);
    for (const render of [(result) => renderSummary(result, { sourceUrl }), renderTestResults, renderGateFile]) {
      // A command of several lines is shown as a block.
      const plain = /[\r\n]/.test(text) ? 'plain\ntext' : 'plain';
      expect(elements(render(resultOf(text)))).toEqual(elements(render(resultOf(plain))));
    }
  });

  test.each(['main', 'true', '1.10', '1e3', 'a: b', '#1', '"q"', '*x', 'é/ü'])(
    'the branch %j reads back from the gate file',
    (branch) => {
      expect(parse(renderGateFile(resultWith({ branch })).split(/^---$/m)[1]).branch).toBe(branch);
    },
  );
});

describe('a flood', () => {
  const flood = resultWith({
    failures: many(5000, (index) => ({
      error_message: `${index} ${'é\n'.repeat(2000)}`,
      stack_trace: 'at é\n'.repeat(1600),
    })),
    output: Array(250).fill('x'),
    coverage: { ...COVERAGE, files: Array(900).fill(COVERAGE.files[1]) },
    problems: Array(99).fill(timedOut.problems[0]),
  });

  test('is cut to the budget by whole sections, and the summary says what is missing', () => {
    const summary = renderSummary(flood, { budget: 60_000 });
    expect(Buffer.byteLength(summary)).toBeLessThanOrEqual(60_000);
    expect(summary.match(/<details>/g).length).toBe(summary.match(/<\/details>/g).length);
    expect(summary).toMatch(
      /^## ❌ 5,000 tests failed, timed out\n[\s\S]*Left out to fit the size limit: \d+ failures/,
    );
  });

  test('stays under 500 lines of Test Results', () => {
    expect(renderTestResults(flood).split('\n').length).toBeLessThan(500);
  });
});

describe('annotations', () => {
  const places = (result) => selectAnnotations(result).map(({ file, line }) => `${file}:${line}`);

  test('an identical error counts once', () => {
    const annotations = selectAnnotations(resultWith({ failures: many(30, () => ({})) }));
    expect(annotations).toMatchObject([{ title: 'case 0 (and 29 more)', file: 'src/cart.test.ts', line: 42 }]);
  });

  test('the ten go to different files and messages first, and to failures without a place last', () => {
    const failures = [
      failure({ file_path: null }),
      ...many(20, (index) => ({ line: index + 1, error_message: `${index % 12}` })),
      failure({ file_path: 'other.ts' }),
    ];
    expect(places(resultWith({ failures }))).toEqual([
      'src/cart.test.ts:1',
      'other.ts:42',
      ...[2, 3, 4, 5, 6, 7, 8, 9].map((line) => `src/cart.test.ts:${line}`),
    ]);
  });

  test('problems come first, and leave room for failed tests', () => {
    const result = resultWith({
      failures: many(20, (line) => ({ line })),
      problems: Array(20).fill(timedOut.problems[0]),
    });
    expect(selectAnnotations(result).map(({ title }) => title === 'Timed out')).toEqual([
      ...Array(4).fill(true),
      ...Array(6).fill(false),
    ]);
  });
});
