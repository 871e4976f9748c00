import type { Node } from '@babel/types';
import { codeOf, QUOTING_AS_IN_C, QUOTING_AS_IN_SCRIPTS } from './declared.js';
import { nameOf, nodesIn } from './javascript/hook/nodes.cjs';
import { parseProgram } from './javascript/syntax.js';

/** What a file of tests does with names. */
export interface Names {
  variables: string[];
  functions: string[];
  /** The variables that it gives a value itself, other than by importing. */
  assigned: string[];
  /** What it calls, as that is written but for the arguments, such as `cart.total` or `expect.not.toBe`. */
  calls: string[];
}

function calleeOf(node: Node): string {
  if (node.type === 'CallExpression') return calleeOf(node.callee);
  return node.type === 'MemberExpression' ? `${calleeOf(node.object)}.${nameOf(node.property)}` : nameOf(node);
}

const isImport = (node: Node): boolean => /^(require|import)$/.test(nameOf(node));

const namesBoundBy = (pattern: Node): string[] =>
  nodesIn(pattern).flatMap((node) => (node.type === 'Identifier' ? node.name : []));

const ofJavaScript = (nodes: readonly Node[]): Names => ({
  variables: nodes.flatMap((node) =>
    node.type === 'VariableDeclarator'
      ? namesBoundBy(node.id)
      : 'params' in node
        ? node.params.flatMap(namesBoundBy)
        : [],
  ),
  functions: nodes.flatMap((node) => {
    if (node.type === 'FunctionDeclaration') return node.id?.name ?? [];
    return node.type === 'VariableDeclarator' && node.init?.type.endsWith('FunctionExpression') ? nameOf(node.id) : [];
  }),
  assigned: nodes.flatMap((node) =>
    node.type === 'VariableDeclarator' && !nodesIn(node).some(isImport) ? nameOf(node.id) : [],
  ),
  calls: nodes.flatMap((node) => ('callee' in node ? calleeOf(node.callee) : [])),
});

const VARIABLE = /(\w+)(?:, \w+)*(?:: ?[\w<>[\].]+)? *:?=(?![=~>])|\b(?:let!?\(:|as |for )(\w+)/g;
const FUNCTION = /\b(?:def|func|fn|fun|function|void) (\w+)/g;
const CALL = /(\w[\w.]*)!?\(/g;

export function namesIn(file: string, source: string): Names {
  const nodes = /\.[cm]?[jt]sx?$/.test(file) ? parseProgram(source) : undefined;
  if (nodes) return ofJavaScript(nodes);
  const code = codeOf(source, /\.(py|rb)$/.test(file) ? QUOTING_AS_IN_SCRIPTS : QUOTING_AS_IN_C);
  const found = (pattern: RegExp): string[] => [...code.matchAll(pattern)].map(([, name, other = '']) => name ?? other);
  return { variables: found(VARIABLE), assigned: found(VARIABLE), functions: found(FUNCTION), calls: found(CALL) };
}
