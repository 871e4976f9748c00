import { existsSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { PROBLEM_CODES } from '../../src/model/problem.ts';
import { ROOT } from '../helpers/project.js';
import { anchorOf, PAGES, tokensOf } from './pages.js';

const linksOf = (page) =>
  tokensOf(page, 'link', 'image')
    .filter(({ href }) => !/^\w+:/.test(href))
    .map(({ href }) => {
      const [file, anchor] = href.split('#');
      return { href, anchor, target: file ? path.posix.join(path.posix.dirname(page), file) : page };
    });

test.for(PAGES)('each link of %s leads to a file and a heading', (page) => {
  const leads = ({ target, anchor }) =>
    existsSync(path.join(ROOT, target)) && (!anchor || tokensOf(target, 'heading').map(anchorOf).includes(anchor));
  expect(linksOf(page).flatMap((link) => (leads(link) ? [] : link.href))).toEqual([]);
});

test('the README links to every page', () => {
  const linked = ['README.md', ...linksOf('README.md').map(({ target }) => target)];
  expect(PAGES.filter((page) => !linked.includes(page))).toEqual([]);
});

test('each problem code has one row, which says what happened and what to do', () => {
  const rows = tokensOf('docs/errors.md', 'table').flatMap((table) => table.rows);
  expect(rows.map(([code]) => code.text).sort()).toEqual(PROBLEM_CODES.map((code) => `\`${code}\``).sort());
  expect(rows.filter(([, happened, remedy]) => !happened.text || !remedy?.text)).toEqual([]);
});
