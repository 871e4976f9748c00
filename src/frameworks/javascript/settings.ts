import type { Node } from '@babel/types';
import { dataOf } from '../parsers.js';
import type { Project } from '../project.js';
import { nameOf, nodesIn, textOf } from './hook/nodes.cjs';
import { parseProgram, SOURCE } from './syntax.js';

/** A property at any depth of a configuration. That is a program and is not run, so only what it spells out is known. */
export interface Setting {
  key: string;
  /** The strings of its value and of the variables that it names, other than those in an object. */
  texts: string[];
  /** It is `false` or 0. */
  isOff: boolean;
}

function keyAndValue(node: Node): [string, Node] | undefined {
  if (node.type === 'ObjectProperty') return [nameOf(node.key), node.value];
  const isAssigned = node.type === 'AssignmentExpression' && node.left.type === 'MemberExpression';
  return isAssigned ? [nameOf(node.left).replace(/.*\./, ''), node.right] : undefined;
}

function settingsIn(text: string): Setting[] {
  const nodes = parseProgram(text) ?? [];
  const declarations = nodes.filter((node) => node.type === 'VariableDeclarator');
  const variables = new Map(declarations.flatMap(({ id, init }) => (init ? [[nameOf(id), init]] : [])));
  const stringsOf = (value: Node, seen = new Set<Node>()): string[] =>
    nodesIn(value, ({ type }) => type === 'ObjectExpression').flatMap((node) => {
      const variable = node.type === 'Identifier' ? variables.get(node.name) : undefined;
      return variable && !seen.has(variable) ? stringsOf(variable, seen.add(variable)) : (textOf(node) ?? []);
    });
  const pairs = nodes.map(keyAndValue).filter((pair) => pair !== undefined);
  // It has an `include` and an `exclude` of its own.
  const ofCoverage = new Set(pairs.flatMap(([key, value]) => (key === 'coverage' ? nodesIn(value) : [])));
  return pairs
    .filter(([, value]) => !ofCoverage.has(value))
    .map(([key, value]) => ({
      key,
      texts: stringsOf(value),
      isOff: (value.type === 'BooleanLiteral' || value.type === 'NumericLiteral') && !value.value,
    }));
}

export const settingsOfData = (data: unknown): Setting[] => settingsIn(`(${JSON.stringify(data)})`);

export const settingsOf = (project: Project, file: string): Setting[] =>
  SOURCE.test(file) ? settingsIn(project.read(file) ?? '') : settingsOfData(dataOf(project, file));

export const isOn = (settings: readonly Setting[], name: string): boolean =>
  settings.some(({ key, isOff }) => key === name && !isOff);

export const textsOf = (settings: readonly Setting[], ...names: string[]): string[] =>
  settings.flatMap(({ key, texts }) => (names.includes(key) ? texts : []));
