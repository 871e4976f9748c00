import { existsSync, readFileSync } from 'node:fs';
import type { CallExpression, Node } from '@babel/types';
import { library } from '../../hooks/libraries.cjs';
import { escapeRegExp } from '../../hooks/selection.cjs';
import { nodesOf, textOf } from '../../javascript/hook/nodes.cjs';

// Jest can tell where each test is declared, but that takes a third of the time of a quick test. Only a failure needs it.

/** What `each` fills in. */
const PLACEHOLDER = /%[psdifjo#$]|\$[\w#]+(?:\.\w+)*/;
const DECLARES = /^[fx]?(it|test|describe)$/;

interface Declaration {
  call: CallExpression;
  title: RegExp;
}

let last: { file: string; declarations: Declaration[] } | undefined;

function startOf(node: Node): string {
  if (node.type === 'MemberExpression') return startOf(node.object);
  if (node.type === 'CallExpression') return startOf(node.callee);
  if (node.type === 'TaggedTemplateExpression') return startOf(node.tag);
  return node.type === 'Identifier' ? node.name : '';
}

function declarationOf(call: Node): Declaration[] {
  if (call.type !== 'CallExpression' || call.arguments.length < 2 || !DECLARES.test(startOf(call))) return [];
  const [first] = call.arguments;
  const texts = first?.type === 'TemplateLiteral' ? first.quasis.map(({ value }) => value.cooked) : [textOf(first)];
  const parts = texts.flatMap((text) => text?.split(PLACEHOLDER) ?? ['', '']);
  return [{ call, title: new RegExp(`^${parts.map(escapeRegExp).join('.*')}$`, 's') }];
}

const holds = (outer: Node, inner: Node): boolean =>
  (outer.start ?? 0) < (inner.start ?? 0) && (inner.end ?? 0) <= (outer.end ?? 0);

/** The line of the call that fits a test's title best, within the groups that fit its others. */
export function declaredLine(file: string, titles: readonly string[]): number | undefined {
  if (last?.file !== file) {
    const nodes = nodesOf(existsSync(file) ? readFileSync(file, 'utf8') : '', library('babel-parser')) ?? [];
    last = { file, declarations: nodes.flatMap(declarationOf) };
  }
  const { declarations } = last;
  const fitting = declarations.filter(({ call, title }) => {
    if (!title.test(titles.at(-1) ?? '')) return false;
    const groups = declarations.filter((other) => holds(other.call, call));
    return groups.length === titles.length - 1 && groups.every((group, depth) => group.title.test(titles[depth] ?? ''));
  });
  return fitting.sort((a, b) => b.title.source.length - a.title.source.length)[0]?.call.loc?.start.line;
}
