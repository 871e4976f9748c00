import { parseProgram } from '../frameworks/javascript/syntax.js';
import { HASH_COMMENTS } from './declarations.js';

// Tells whether two texts of a source file do the same.

/** A line that does nothing but give the release's number its name. */
const VERSION_LINE =
  /^((?:[\w.]+ +){0,5}[\w.$@]*\b_*version_*(?: ?: ?[\w&]+)? ?:?= ?["'])v?\d+\.\d+[\w.+-]*(?=["'](\.freeze)?;?$)/i;
const OTHER_TOKEN = String.raw`"(?:[^"\\]|\\[\s\S])*"|'(?:[^'\\\n]|\\.)*'|\x60[^\x60]*\x60|\\.|\w+|\S`;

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

/** Its tokens as they are spelt. A formatter may add a comma at the end of a list. */
function ofOthers(code: string, hasHashComments: boolean): string {
  const comment = hasHashComments ? '#(?![[{]).*' : String.raw`\/\/.*|\/\*[\s\S]*?\*\/`;
  const tokens = [...code.matchAll(new RegExp(`(${comment})|${OTHER_TOKEN}`, 'g'))].flatMap(([token, isComment]) =>
    isComment ? [] : token,
  );
  return tokens.filter((token, at) => token !== ',' || !/^[)\]}]$/.test(tokens[at + 1] ?? '')).join(' ');
}

/** The same for two texts that differ only in comments, layout, TypeScript's types, or the number of a release. */
export function essenceOf(file: string, text: string): string {
  const code = text.replaceAll('\r\n', '\n').replace(/\S.*/g, (line) => line.replace(VERSION_LINE, '$1'));
  if (file.endsWith('.py')) return ofPython(code);
  const tree = /\.[cm]?[jt]sx?$/.test(file) ? ofJavaScript(code) : undefined;
  return tree ?? ofOthers(code, HASH_COMMENTS.test(file));
}
