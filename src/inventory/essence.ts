import { parseProgram } from '../frameworks/javascript/syntax.js';
import { wordsOfCode } from '../model/guards.js';
import { HASH_COMMENTS } from './declarations.js';

// Tells whether two texts of a source file do the same.

const VERSION_LINE = /^.{0,60}version.{0,20}[=:]\s*["']v?\d+\.\d+[^"'\n]*["'][;,]?\s*$/gim;

const NO_MEANING = /^(start|end|loc|range|extra|type(Annotation|Parameters|Arguments)|returnType|errors)$/;
const ONLY_A_TYPE = /^TS(Interface|TypeAlias)Declaration$|^TSDeclareFunction$|^EmptyStatement$/;
const AROUND_A_VALUE = /^TS(As|Satisfies|NonNull)Expression$/;

type Part = { type?: string; importKind?: string; exportKind?: string; expression?: unknown } | null;

const isOnlyAType = (part: Part): boolean =>
  ONLY_A_TYPE.test(part?.type ?? '') || part?.importKind === 'type' || part?.exportKind === 'type';

/** Its syntax tree without places and types. */
function ofJavaScript(code: string): string | undefined {
  const [program] = parseProgram(code) ?? [];
  const tidy = (key: string, value: unknown): unknown => {
    if (NO_MEANING.test(key)) return undefined;
    if (Array.isArray(value)) return value.filter((part) => !isOnlyAType(part));
    const part = value as Part;
    return AROUND_A_VALUE.test(part?.type ?? '') ? tidy(key, part?.expression) : value;
  };
  return program && JSON.stringify(program, tidy);
}

const PYTHON_TOKEN = /"""[\s\S]*?"""|'''[\s\S]*?'''|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|#.*|\\\n|\n[ \t]*|\w+|\S/g;

/** Its statements with their indentation. One that is only a string is documentation. Annotations may be read as it runs. */
function ofPython(code: string): string {
  const statements: string[][] = [['']];
  let depth = 0;
  for (const [token] of code.replace(/,(?=\s*\n\s*[)\]}])/g, '').matchAll(PYTHON_TOKEN)) {
    depth += Number('([{'.includes(token)) - Number(')]}'.includes(token));
    if (token.startsWith('\n') && depth <= 0) statements.push([token]);
    else if (!/^(#|\\?\n)/.test(token)) statements.at(-1)?.push(token.replace(/^'([^"]*)'$/s, '"$1"'));
  }
  const isCode = ([, ...words]: string[]): boolean => words.some((word) => !/^(["']|r$)/.test(word));
  return statements
    .filter(isCode)
    .map((words) => words.join(' ').replace(/^\n/, ''))
    .join('\n');
}

/** The same for two texts that differ only in comments, layout, TypeScript's types, or the number of a release. */
export function essenceOf(file: string, text: string): string {
  const code = text.replaceAll('\r\n', '\n').replace(VERSION_LINE, '');
  if (file.endsWith('.py')) return ofPython(code);
  const tree = /\.[cm]?[jt]sx?$/.test(file) ? ofJavaScript(code) : undefined;
  const spelt = (): string => code.replace(/[(){}[\].]/g, (mark) => ` m${mark.charCodeAt(0)} `);
  return tree ?? wordsOfCode(spelt(), HASH_COMMENTS.test(file)).join(' ');
}
