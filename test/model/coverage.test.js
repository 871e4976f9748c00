import { expect, test } from 'vitest';
import { WHOLE_FILE } from '../../src/model/change.ts';
import { withPatch } from '../../src/model/coverage.ts';

const patchOf = (lineHits, ranges) => withPatch({ files: [{ path: 'a.js', lineHits }] }, { 'a.js': ranges }).patch;

test('uncovered lines of a change are joined across unlisted ones, but not across hunks or a covered line', () => {
  const hits = new Map([12, 1, 2, 4, 5, 6, 8, 9, 20].map((line) => [line, Number(line === 5)]));
  const hunks = [
    [2, 6],
    [9, 12],
  ];
  const { uncovered, ...ratio } = patchOf(hits, hunks);
  expect(ratio).toEqual({ covered: 1, total: 6 });
  expect(uncovered.map(({ range }) => range.join('-'))).toEqual(['2-4', '6-6', '9-12']);
  expect(patchOf(hits, [WHOLE_FILE])).toMatchObject({ covered: 1, total: 9 });
});

test("a file's lines are gone through once, however many hunks it has", () => {
  const lines = Array.from({ length: 100 }, (_, n) => n + 1);
  const hits = new Map(lines.map((line) => [line, 1]));
  let passes = 0;
  for (const way of [Symbol.iterator, 'keys', 'entries'])
    hits[way] = () => {
      passes += 1;
      return Map.prototype[way].call(hits);
    };
  const hunks = lines.map((line) => [line, line]);
  expect([patchOf(hits, hunks).total, passes]).toEqual([100, 1]);
});
