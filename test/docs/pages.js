// The manual's pages, as a Markdown parser sees them.
import { readdirSync } from 'node:fs';
import path from 'node:path';
import { marked } from 'marked';
import { ROOT, read } from '../helpers/project.js';

export const PAGES = [
  'README.md',
  'CHANGELOG.md',
  ...readdirSync(path.join(ROOT, 'docs'), { recursive: true })
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name.replaceAll('\\', '/')}`),
];

/** A page's tokens of these types, in their order, also from inside lists and tables. */
export function tokensOf(page, ...types) {
  const found = [];
  marked.walkTokens(marked.lexer(read(ROOT, page)), (token) => void (types.includes(token.type) && found.push(token)));
  return found;
}

/** As GitHub makes it of a heading. */
export const anchorOf = ({ text }) =>
  text
    .toLowerCase()
    .replace(/[^\p{L}\p{N}_ -]/gu, '')
    .replaceAll(' ', '-');

/** A page's code blocks, by the address of the section that they stand in. */
export function examplesOf(page) {
  const examples = {};
  let section = page;
  for (const token of tokensOf(page, 'heading', 'code')) {
    if (token.type === 'heading') section = `${page}#${anchorOf(token)}`;
    else examples[section] = [...(examples[section] ?? []), { lang: token.lang, text: token.text }];
  }
  return examples;
}
