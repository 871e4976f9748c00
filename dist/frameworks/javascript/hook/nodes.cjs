"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.nodesIn = nodesIn;
exports.nodesOf = nodesOf;
exports.textOf = textOf;
exports.nameOf = nameOf;
// Detection reads programs with these too.
/** TypeScript's `<T>value` cannot be told from JSX, nor Flow from TypeScript, other than by trying. */
const DIALECTS = [['typescript', 'jsx'], ['typescript'], ['flow', 'jsx']];
const isNode = (value) => typeof value === 'object' && value !== null && 'type' in value;
/** A node with all below it, other than below those that `skips`. */
function nodesIn(root, skips) {
    const nodes = [root];
    const add = (child) => {
        if (Array.isArray(child))
            child.forEach(add);
        else if (isNode(child))
            nodes.push(child);
    };
    for (const node of nodes)
        if (!skips?.(node))
            Object.values(node).forEach(add);
    return nodes;
}
/** Every node of a program, or undefined if it cannot be parsed. */
function nodesOf(text, { parse }) {
    for (const dialect of DIALECTS) {
        const plugins = [
            ...dialect,
            'decorators',
            'decoratorAutoAccessors',
            'deprecatedImportAssert',
        ];
        try {
            return nodesIn(parse(text, { sourceType: 'module', errorRecovery: true, attachComment: false, plugins }).program);
        }
        catch {
            // The next dialect may do.
        }
    }
    return undefined;
}
/** The value of a string that has no part to be worked out. */
function textOf(node) {
    if (node?.type === 'TemplateLiteral')
        return node.expressions.length > 0 ? undefined : node.quasis[0]?.value.cooked;
    return node?.type === 'StringLiteral' ? node.value : undefined;
}
/** As it is written, such as `vi.importActual`. What is no plain name is left empty. */
function nameOf(node) {
    if (node.type === 'MemberExpression' || node.type === 'OptionalMemberExpression')
        return `${nameOf(node.object)}.${nameOf(node.property)}`;
    if (node.type === 'Import')
        return 'import';
    return node.type === 'Identifier' ? node.name : (textOf(node) ?? '');
}
