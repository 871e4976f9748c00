import { describe, expect, test } from 'vitest';
import { cli } from '../helpers/product.js';
import { folderWith, repositoryWith } from '../helpers/project.js';
import { COVERAGE_FILES, readReport } from '../helpers/reading.js';
import { GREEN } from '../helpers/suites.js';

const ratio = (covered, total) => ({ covered, total });
const [lines, half, statements] = [ratio(2, 3), ratio(1, 2), ratio(2, 4)];
const EXPECTED = {
  'clover.xml': { lines, functions: half },
  'cobertura.xml': { lines, branches: half, functions: half },
  'coverage-final.json': { lines, branches: half, functions: half, statements },
  'coverage-py.json': { lines, branches: half, functions: half, statements: lines },
  'coverage-summary.json': { lines, branches: half, functions: half, statements },
  'go.out': { lines, statements },
  'jacoco.xml': { lines, branches: half, functions: half },
  'lcov.info': { lines, branches: half, functions: half },
  'opencover.xml': { lines, branches: half, functions: half },
  'resultset.json': { lines, branches: half },
  'sonar.xml': { lines, branches: half },
};

test.each(Object.keys(COVERAGE_FILES))('%s gives what it measures, and nothing else', async (name) => {
  const { files, ...totals } = (await readReport(COVERAGE_FILES[name], { holds: 'coverage' })).coverage;
  expect(totals).toEqual(EXPECTED[name]);
  expect(files.map((file) => file.path)).toEqual([name === 'go.out' ? 'cart.go' : 'src/crème.js']);
});

describe.concurrent('merging', () => {
  const lcov = (...hits) =>
    `SF:src/index.js\n${hits.map((count, index) => `DA:${index + 1},${count}\n`).join('')}end_of_record\n`;
  const merged = async (folder) =>
    (await cli(folder, ['report', 'green.xml', '--coverage-files', '**/*.info'])).coverage;

  test('the same relative path in two packages is two files', async ({ expect }) => {
    const files = {
      'green.xml': GREEN,
      'a/src/index.js': '',
      'b/src/index.js': '',
      'a/coverage/lcov.info': lcov(1, 0),
      'b/coverage/lcov.info': lcov(0, 0),
    };
    expect(await merged(repositoryWith(files))).toMatchObject({
      lines: ratio(1, 4),
      uncovered_files: ['b/src/index.js'],
    });
  });

  test('with no checkout, shards have the same lines and packages do not', async ({ expect }) => {
    const files = {
      'green.xml': GREEN,
      'a-1/lcov.info': lcov(1, 0),
      'a-2/lcov.info': lcov(0, 1),
      'b/lcov.info': lcov(0, 0, 0),
    };
    expect((await merged(folderWith(files))).lines).toEqual(ratio(2, 5));
  });

  test('one run in every format counts once', async ({ expect }) => {
    const { 'go.out': _, 'coverage-py.json': __, ...formats } = COVERAGE_FILES;
    const folder = folderWith({ 'green.txt': GREEN, 'src/crème.js': '', ...formats });
    const { coverage } = await cli(folder, ['report', 'green.txt', '--coverage-files', '*.{xml,json,info}']);
    expect(coverage).toMatchObject({
      ...EXPECTED['coverage-final.json'],
      line_coverage: 66.6,
      low_coverage_files: [{ uncovered_lines: '3' }],
    });
  });

  test('a broken file adds nothing, and fails the run', async ({ expect }) => {
    const folder = folderWith({ 'green.xml': GREEN, 'a.info': lcov(0), 'b.info': lcov(1).slice(0, -8) });
    expect(await cli(folder, ['report', 'green.xml', '--coverage-files', '*.info'])).toMatchObject({
      errors: ['report-broken'],
      coverage: { lines: ratio(0, 1) },
    });
  });
});
