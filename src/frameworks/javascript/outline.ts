import type { Node } from '@babel/types';
import type { Project } from '../project.js';
import { nameOf, nodesIn, textOf } from './hook/nodes.cjs';
import { parseProgram } from './syntax.js';

/** What a source file may depend on. */
export interface Outline {
  imports: string[];
  requires: string[];
  /** Any other string may be a path too, in a call that reads or starts a file. */
  strings: string[];
  /** The names of what it calls or constructs. */
  calls: string[];
  /** It imports by a path that is worked out when it runs, or by a glob with a query. */
  hasHiddenImport: boolean;
}

/** A component is markup, with its code in script elements. */
const SCRIPT_ELEMENT = /<script\b[^>]*>(.*?)<\/script>/gs;
const ATTRIBUTE_VALUE = /(?<=["'])[^\s"']+(?=["'])/g;

const hasQuery = (node: Node): boolean =>
  node.type === 'ObjectProperty' ? ['query', 'as'].includes(nameOf(node.key)) : textOf(node)?.includes('?') === true;

/** Undefined if the file cannot be parsed. */
export function outlineOf(project: Project, file: string): Outline | undefined {
  const text = project.read(file) ?? '';
  const isComponent = /\.(vue|svelte)$/.test(file);
  const code = isComponent ? [...text.matchAll(SCRIPT_ELEMENT)].map(([, script]) => script).join('\n') : text;
  const nodes = parseProgram(code);
  if (!nodes) return undefined;
  const markup = isComponent ? text.replace(SCRIPT_ELEMENT, (element, script) => element.replace(script, '')) : '';
  const strings: string[] = markup.match(ATTRIBUTE_VALUE) ?? [];
  const outline: Outline = { imports: [], requires: [], strings, calls: [], hasHiddenImport: false };
  const specifiers = new Set<Node | undefined>();
  const add = (list: string[], specifier: Node | undefined): void => {
    const path = textOf(specifier);
    if (path === undefined) outline.hasHiddenImport = true;
    else list.push(path);
    specifiers.add(specifier);
  };
  for (const node of nodes) {
    if ('source' in node && node.source) add(outline.imports, node.source);
    else if (node.type === 'TSExternalModuleReference') add(outline.requires, node.expression);
    else if (node.type === 'StringLiteral' && !specifiers.has(node)) strings.push(node.value);
    else if (node.type === 'TemplateElement') strings.push(node.value.raw);
    else if ('callee' in node && 'arguments' in node) {
      const name = nameOf(node.callee);
      outline.calls.push(name);
      if (name === 'import') add(outline.imports, node.arguments[0]);
      if (/(^|\.)require$/.test(name)) add(outline.requires, node.arguments[0]);
      if (name === '.glob') outline.hasHiddenImport ||= nodesIn(node).some(hasQuery);
    }
  }
  return outline;
}

/** Whether a file imports or requires one of these. One that cannot be parsed need only name it. */
export function usesModule(project: Project, file: string, ...names: string[]): boolean {
  const text = project.read(file) ?? '';
  if (!names.some((name) => text.includes(name))) return false;
  const outline = outlineOf(project, file);
  return !outline || [...outline.imports, ...outline.requires].some((name) => names.includes(name));
}

/** The strings that can be a path or a package's name. */
export const pathsIn = (strings: readonly string[]): string[] =>
  strings.flatMap((text) => /^(?:<rootDir>\/)?([@\w.~#]\S{0,200})$/.exec(text)?.[1] ?? []);

export const allPathsIn = ({ imports, requires, strings }: Outline): string[] =>
  pathsIn([...imports, ...requires, ...strings]);
