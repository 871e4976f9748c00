import { expect, test } from 'vitest';
import { coverageOf, withPatch } from '../../src/model/coverage.ts';
import { resultJson } from '../../src/render/json.ts';
import { resultWith } from '../helpers/results.js';

test('the result of a large change stays small, and says what it leaves out', () => {
  const lineHits = new Map(Array.from({ length: 40 }, (_, at) => [at + 1, at % 2]));
  const files = Array.from({ length: 5000 }, (_, at) => ({
    path: `src/${at}.js`,
    lines: { covered: 20, total: 40 },
    lineHits,
  }));
  const ranges = Array.from({ length: 20 }, (_, at) => [2 * at + 1, 2 * at + 1]);
  const changed = Object.fromEntries(files.map(({ path }) => [path, ranges]));
  const coverage = withPatch(coverageOf(files), changed);
  const text = [...resultJson(resultWith({ coverage, job: { changed_lines: changed } }))].join('');
  expect(text.length).toBeLessThan(1.5e6);
  const json = JSON.parse(text);
  expect(json.coverage).toMatchObject({
    patch: { total: 100_000, uncovered_omitted: 99_000 },
    low_coverage_files_omitted: 4000,
  });
  expect(Object.keys(json.job.changed_lines)).toHaveLength(5000);
});
