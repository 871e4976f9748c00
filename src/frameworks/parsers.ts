import { parse as parseJsonc } from 'jsonc-parser';
import { parse as parseToml } from 'smol-toml';
import { parse as parseYaml } from 'yaml';
import { asFields, type Fields } from '../support/values.js';
import type { Project } from './project.js';

/** A file of TOML, YAML, or JSON with comments. A tool explains a broken one better than we could, so here it is empty. */
export function dataOf(project: Project, name: string): Fields {
  if (!project.holds(name)) return {};
  const isToml = /(\.toml|Pipfile)$/.test(name);
  const parse: (text: string) => unknown = isToml ? parseToml : /\.(ya?ml|taprc)$/.test(name) ? parseYaml : parseJsonc;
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
