import { parse } from 'smol-toml';
import type { Fields } from '../support/values.js';
import type { Project } from './project.js';

const LOADERS = {
  xml: () => import('fast-xml-parser'),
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

/** A tool explains its broken settings better than we could, so here they are only empty. */
export function tomlOf(project: Project, name: string): Fields {
  try {
    return parse(project.read(name) ?? '');
  } catch {
    return {};
  }
}
