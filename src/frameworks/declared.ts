import type { Declared } from '../model/inventory.js';

// For the languages that we have no parser of, a test is known by how its declaration starts.

export { codeOf } from './hooks/source-text.cjs';

export const QUOTING_AS_IN_C =
  /"""[\s\S]*?"""|r(#+)"[\s\S]*?"\1|'\\?"'|"(?:[^"\\]|\\[\s\S])*"|`[^`\n]*\n[^`]*`|\/\/.*|\/\*[\s\S]*?\*\//g;
export const QUOTING_AS_IN_SCRIPTS =
  /"""[\s\S]*?"""|'''[\s\S]*?'''|<<[~-]['"]?(\w+)[\s\S]*?\n\s*\1$|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|#.*/gm;

/** The tests that `pattern` finds. Its groups capture their names. */
export function declaredBy(code: string, pattern: RegExp, tools: string[], isKnown = true): Declared | undefined {
  const found = [...code.matchAll(pattern)];
  const [first] = found;
  if (!first) return undefined;
  const line = code.slice(0, first.index + first[0].search(/\S/)).split('\n').length;
  return { line, titles: found.flatMap((match) => match.slice(1).filter(Boolean)), tools, isKnown };
}
