import type * as Parser from '@babel/parser';
import type { Node } from '@babel/types';

// Detection reads programs with these too.

/** TypeScript's `<T>value` cannot be told from JSX, nor Flow from TypeScript, other than by trying. */
const DIALECTS: Parser.ParserPlugin[][] = [['typescript', 'jsx'], ['typescript'], ['flow', 'jsx']];

const isNode = (value: unknown): value is Node => typeof value === 'object' && value !== null && 'type' in value;

/** A node with all below it, other than below those that `skips`. */
export function nodesIn(root: Node, skips?: (node: Node) => boolean): Node[] {
  const nodes = [root];
  const add = (child: unknown): void => {
    if (Array.isArray(child)) child.forEach(add);
    else if (isNode(child)) nodes.push(child);
  };
  for (const node of nodes) if (!skips?.(node)) Object.values(node).forEach(add);
  return nodes;
}

/** Every node of a program, or undefined if it cannot be parsed. */
export function nodesOf(text: string, { parse }: Pick<typeof Parser, 'parse'>): Node[] | undefined {
  for (const dialect of DIALECTS) {
    const plugins: Parser.ParserPlugin[] = [
      ...dialect,
      'decorators',
      'decoratorAutoAccessors',
      'deprecatedImportAssert',
    ];
    try {
      return nodesIn(parse(text, { sourceType: 'module', errorRecovery: true, attachComment: false, plugins }).program);
    } catch {
      // The next dialect may do.
    }
  }
  return undefined;
}

/** The value of a string that has no part to be worked out. */
export function textOf(node: Node | null | undefined): string | undefined {
  if (node?.type === 'TemplateLiteral') return node.expressions.length > 0 ? undefined : node.quasis[0]?.value.cooked;
  return node?.type === 'StringLiteral' ? node.value : undefined;
}

/** As it is written, such as `vi.importActual`. What is no plain name is left empty. */
export function nameOf(node: Node): string {
  if (node.type === 'MemberExpression' || node.type === 'OptionalMemberExpression')
    return `${nameOf(node.object)}.${nameOf(node.property)}`;
  if (node.type === 'Import') return 'import';
  return node.type === 'Identifier' ? node.name : (textOf(node) ?? '');
}
