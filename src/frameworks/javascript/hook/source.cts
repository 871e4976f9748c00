import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import type { CallExpression, Node } from '@babel/types';
import type { TestError } from '../../../model/reported-test.js';
import { splitStack } from '../../hooks/errors.cjs';
import { library } from '../../hooks/libraries.cjs';
import { nameOf, nodesOf, textOf } from './nodes.cjs';

// What a hook has to read off a test file, since its runner does not tell.

const DECLARES = /^(it|test|specify|describe|context|suite)(\.|$)/;
const ROOT_HOOK = /^((before|after)(Each)?|setup|teardown|suite(Setup|Teardown))$/;

const nodesIn = (text: string): Node[] | undefined => nodesOf(text, library('babel-parser'));
const isCall = (node: Node): node is CallExpression => node.type === 'CallExpression';
const calleeOf = (node: Node): string => (isCall(node) ? nameOf(node.callee) : '');

const setsOnly = (node: Node): boolean =>
  node.type === 'ObjectExpression' &&
  node.properties.some(
    (each) => each.type === 'ObjectProperty' && nameOf(each.key) === 'only' && Object(each.value).value === true,
  );

/** `aliases` are the runner's functions that focus by their name alone. A file that cannot be parsed need only have the word. */
export function usesOnly(file: string, aliases: readonly string[] = []): boolean {
  const text = readFileSync(file, 'utf8');
  if (!['only', ...aliases].some((word) => text.includes(word))) return false;
  const focuses = (node: Node): boolean =>
    aliases.includes(calleeOf(node)) ||
    (node.type === 'MemberExpression' && nameOf(node.property) === 'only' && DECLARES.test(nameOf(node))) ||
    (isCall(node) && DECLARES.test(calleeOf(node)) && node.arguments.some(setsOnly));
  return nodesIn(text)?.some(focuses) ?? text.includes('.only');
}

/** Undefined if the file cannot be parsed. A hook at its top runs around every test of the run. */
export function declarationsIn(file: string): { hasTests: boolean; hasRootHook: boolean } | undefined {
  const nodes = nodesIn(readFileSync(file, 'utf8'));
  const [program] = nodes ?? [];
  if (!nodes || program?.type !== 'Program') return undefined;
  return {
    hasTests: nodes.some((node) => DECLARES.test(calleeOf(node))),
    hasRootHook: program.body.some(
      (node) => node.type === 'ExpressionStatement' && ROOT_HOOK.test(calleeOf(node.expression)),
    ),
  };
}

/** A file of bare assertions, which no other file can use. */
export function onlyAsserts(file: string): boolean {
  const names = (nodesIn(readFileSync(file, 'utf8')) ?? []).flatMap((node) =>
    node.type.startsWith('Export') ? 'exports' : 'value' in node || node.type === 'Identifier' ? nameOf(node) : [],
  );
  return names.some((name) => /(^|:)(assert|expect)\b/.test(name)) && !names.includes('exports');
}

/** The titles of the tests that a file skips with `.skip`, in their order. */
export const skippedIn = (file: string): string[] =>
  (nodesIn(readFileSync(file, 'utf8')) ?? [])
    .filter(isCall)
    .filter((node) => calleeOf(node).endsWith('.skip'))
    .sort((a, b) => (a.start ?? 0) - (b.start ?? 0))
    .map(({ arguments: [title] }) => textOf(title) ?? '');

/** The error of an ES module names no place, and some runners pass no error on at all, so Node is asked again. */
export function syntaxErrorIn(file: string): TestError | undefined {
  if (!/\.[cm]?js$/.test(file)) return undefined;
  const { stderr } = spawnSync(process.execPath, ['--check', file], { encoding: 'utf8' });
  return stderr?.includes('SyntaxError') ? splitStack(stderr) : undefined;
}

/** With its place, if it is a syntax error in this file. */
export const placed = (error: TestError, file: string): TestError =>
  (error.message.includes('SyntaxError') && syntaxErrorIn(file)) || error;
