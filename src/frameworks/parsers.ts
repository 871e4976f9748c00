import { parse as parseJsonc } from 'jsonc-parser';
import { asFields, type Fields } from '../support/values.js';
import type { Project } from './project.js';

const LOADERS = {
  javascript: () => import('@babel/parser'),
  toml: () => import('smol-toml'),
  xml: () => import('fast-xml-parser'),
  yaml: () => import('yaml'),
};

export type Syntax = keyof typeof LOADERS;
type Parsers = { [S in Syntax]: Awaited<ReturnType<(typeof LOADERS)[S]>> };

const loaded: Partial<Parsers> = {};

export async function loadParser(syntax: Syntax): Promise<void> {
  Object.assign(loaded, { [syntax]: await LOADERS[syntax]() });
}

export function parserOf<S extends Syntax>(syntax: S): Parsers[S] {
  const parser: Parsers[S] | undefined = loaded[syntax];
  if (!parser) throw new Error(`the ${syntax} parser was not loaded: a language's \`parses\` misses a file`);
  return parser;
}

/** A file of TOML, YAML, or JSON with comments. A tool explains a broken one better than we could, so here it is empty. */
export function dataOf(project: Project, name: string): Fields {
  if (!project.holds(name)) return {};
  const syntax = /(\.toml|Pipfile)$/.test(name) ? 'toml' : /\.(ya?ml|taprc)$/.test(name) ? 'yaml' : undefined;
  const parse: (text: string) => unknown = syntax ? parserOf(syntax).parse : parseJsonc;
  try {
    return asFields(parse(project.read(name) ?? ''));
  } catch {
    return {};
  }
}

/** Every key and string in parsed data. */
export function textsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return (Array.isArray(value) ? value : Object.entries(asFields(value))).flatMap(textsIn);
}
