import type { CallExpression, Node } from '@babel/types';
import { type Declaration, wordsOfCode } from '../../model/guards.js';
import { escapeRegExp } from '../../support/text.js';
import { nameOf, textOf } from './hook/nodes.cjs';
import { parseProgram } from './syntax.js';

const GROUP = /(^|\.)[fx]?(describe|context|suite)\b/;
const TEST = /(^|[.:])([fx]?it|x?test|specify)\b(?!\.(before|after|step))/;
const SKIPS = /(^|\.)(x(it|test|describe|context)|skip|todo|fixme|ignore)(\.|$)/;
const PLACEHOLDER = /%[sdifjoOp#$]|\$[\w.]+/;

/** `require('node:test').skip` and `it.each(rows)` are named as if they were not called. */
function calleeOf(node: Node): string {
  if (node.type === 'CallExpression')
    return nameOf(node.callee) === 'require' ? (textOf(node.arguments[0]) ?? '') : calleeOf(node.callee);
  if (node.type === 'TaggedTemplateExpression') return calleeOf(node.tag);
  return node.type === 'MemberExpression' ? `${calleeOf(node.object)}.${nameOf(node.property)}` : nameOf(node);
}

/** The parts of a title that are spelt out. Between them stands what is worked out. */
function partsOf(title: Node): string[] {
  if (title.type === 'TemplateLiteral') return title.quasis.map(({ value }) => value.cooked ?? '');
  if (title.type !== 'BinaryExpression') return title.type === 'StringLiteral' ? [title.value] : ['', ''];
  const [left, [first = '', ...right]] = [partsOf(title.left), partsOf(title.right)];
  return [...left.slice(0, -1), (left.at(-1) ?? '') + first, ...right];
}

const hasSkipOption = (option: Node): boolean =>
  option.type === 'ObjectExpression' &&
  option.properties.some(
    (each) =>
      each.type === 'ObjectProperty' &&
      /^(skip|todo|ignore)$/.test(nameOf(each.key)) &&
      !(each.value.type === 'BooleanLiteral' && !each.value.value),
  );

const isSkipped = (call: CallExpression): boolean =>
  SKIPS.test(calleeOf(call.callee)) || call.arguments.some(hasSkipOption);

/** Each call with a title and more, other than those of groups. */
export function declarationsInJavaScript(source: string): Declaration[] {
  const calls = (parseProgram(source) ?? []).filter((node) => node.type === 'CallExpression');
  const skipped = calls.filter((call) => GROUP.test(calleeOf(call.callee)) && isSkipped(call));
  const textAt = ({ start, end }: Pick<Node, 'start' | 'end'>): string => source.slice(start ?? 0, end ?? 0);
  const declared = calls.flatMap((call): Declaration | [] => {
    const [name, [title, ...rest]] = [calleeOf(call.callee), call.arguments];
    const hasBody = rest.some(({ type }) => /Function/.test(type));
    // A pattern has a method of that name.
    const isTest = TEST.test(name) && (hasBody || !/\.test$/.test(name));
    if (!title || GROUP.test(name) || !(isTest ? hasBody || textOf(title) : hasBody && textOf(title))) return [];
    const table = /\.(each|for)$/.test(name) && call.callee.type === 'CallExpression' ? call.callee.arguments : [];
    const rows = call.callee.type === 'TaggedTemplateExpression' ? [call.callee.quasi] : table;
    const parts = partsOf(title).flatMap((part) => (rows.length > 0 ? part.split(PLACEHOLDER) : part));
    return {
      title: textOf(title) ?? textAt(title),
      pattern:
        parts.length > 1 || rows.length > 0 ? new RegExp(`^${parts.map(escapeRegExp).join('.*')}$`, 's') : undefined,
      line: call.loc?.start.line ?? 1,
      words: wordsOfCode([...rows, ...rest].map(textAt).join('\n'), false),
      isSkipped:
        isSkipped(call) ||
        skipped.some((group) => (group.start ?? 0) < (call.start ?? 0) && (call.end ?? 0) <= (group.end ?? 0)),
      isGuess: !isTest,
    };
  });
  return declared.sort((a, b) => a.line - b.line);
}
