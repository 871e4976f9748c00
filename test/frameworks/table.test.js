import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { FRAMEWORKS } from '../../src/frameworks/index.ts';

const page = readFileSync(new URL('../../docs/frameworks.md', import.meta.url), 'utf8');
const rows = page
  .split('\n## ')[0]
  .match(/^\| `.*/gm)
  .map((row) => row.slice(2, -2).split(' | '));

test("the docs' table has a full row for each framework, with its evidence and its kind of time limit", () => {
  expect(rows.filter((cells) => cells.filter(Boolean).length !== 6)).toEqual([]);
  expect(rows.map(([id, evidence, , limit]) => [id, evidence, limit !== 'Checked afterwards'])).toEqual(
    FRAMEWORKS.map(({ id, about }) => [
      `\`${id}\``,
      about.evidence.join(', ').replaceAll('*', '\\*'),
      about.limitsTests === true,
    ]),
  );
});
