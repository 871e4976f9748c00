import { oneLine } from '../support/text.js';
import { NOT_AVAILABLE } from './words.js';

const ENTITIES: Record<string, string> = { '<': '&lt;', '>': '&gt;', '&': '&amp;' };
/** An underscore inside a word is no markup, and test names are full of them. */
const MARKUP =
  /[<>&\\`*[\]|~$]|(?<![\p{L}\p{N}_])_+|_+(?![\p{L}\p{N}_])|^[#+=-]|(?<=^\d+)[.)](?= )|#(?=#*$)|:(?=[\w+-]+:(?!\w))/gu;

/** GitHub would notify whoever has that name, unless a comment parts it from its sign. */
const MENTION = /(?<![A-Za-z\d])@(?=[A-Za-z\d])/g;

/** Users' text as one line of Markdown that shows just that text. */
export const text = (raw: string): string =>
  oneLine(raw)
    .replace(MARKUP, (mark) => ENTITIES[mark] ?? mark.replace(/./g, '\\$&'))
    .replace(MENTION, '@<!-- -->');

/** The same for the title of a fold, which is HTML. */
export const html = (raw: string): string =>
  oneLine(raw)
    .replace(/[<>&]/g, (mark) => ENTITIES[mark] ?? mark)
    .replace(MENTION, '@<!-- -->');

const longestTicks = (raw: string): number =>
  (raw.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);

export function code(raw: string): string {
  const [line, ticks] = [raw.replace(/[\r\n]+/g, ' '), '`'.repeat(longestTicks(raw) + 1)];
  return ticks.length > 1 ? `${ticks} ${line} ${ticks}` : `\`${line}\``;
}

/** Our own prose, in which an option stands in backticks, and around it anything may have been quoted. */
export const prose = (raw: string): string =>
  oneLine(raw)
    .split(/(?<=^|[ (])(`[\w .:=()-]+`)(?=$|[ .,:;)])/)
    .map((part, index) => (index % 2 === 1 ? part : part.replace(/\S.*\S|\S/, text)))
    .join('');

export function fenced(raw: string, language = 'text'): string {
  const fence = '`'.repeat(Math.max(3, longestTicks(raw) + 1));
  return `${fence}${language}\n${raw}\n${fence}`;
}

/** Markdown already, or a figure that is not known. */
export type Cell = string | number | null | undefined;

export function table(header: readonly string[], rows: readonly (readonly Cell[])[]): string {
  const rule = `|${header.map((title) => '-'.repeat(title.length + 2)).join('|')}|`;
  const row = (cells: readonly Cell[]): string => `| ${cells.map((cell) => cell ?? NOT_AVAILABLE).join(' | ')} |`;
  return [row(header), rule, ...rows.map(row)].join('\n');
}

export const bullets = (items: readonly string[]): string => items.map((item) => `- ${item}`).join('\n');

export const folded = (title: string, body: string): string =>
  `<details><summary>${title}</summary>\n\n${body}\n\n</details>`;

export const paragraphs = (...parts: readonly (string | false | null | undefined)[]): string =>
  parts.filter(Boolean).join('\n\n');
