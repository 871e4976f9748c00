"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.declaredLine = declaredLine;
const node_fs_1 = require("node:fs");
const libraries_cjs_1 = require("../../hooks/libraries.cjs");
const selection_cjs_1 = require("../../hooks/selection.cjs");
const nodes_cjs_1 = require("../../javascript/hook/nodes.cjs");
// Jest can tell where each test is declared, but that takes a third of the time of a quick test. Only a failure needs it.
/** What `each` fills in. */
const PLACEHOLDER = /%[psdifjo#$]|\$[\w#]+(?:\.\w+)*/;
const DECLARES = /^[fx]?(it|test|describe)$/;
let last;
function startOf(node) {
    if (node.type === 'MemberExpression')
        return startOf(node.object);
    if (node.type === 'CallExpression')
        return startOf(node.callee);
    if (node.type === 'TaggedTemplateExpression')
        return startOf(node.tag);
    return node.type === 'Identifier' ? node.name : '';
}
function declarationOf(call) {
    if (call.type !== 'CallExpression' || call.arguments.length < 2 || !DECLARES.test(startOf(call)))
        return [];
    const [first] = call.arguments;
    const texts = first?.type === 'TemplateLiteral' ? first.quasis.map(({ value }) => value.cooked) : [(0, nodes_cjs_1.textOf)(first)];
    const parts = texts.flatMap((text) => text?.split(PLACEHOLDER) ?? ['', '']);
    return [{ call, title: new RegExp(`^${parts.map(selection_cjs_1.escapeRegExp).join('.*')}$`, 's') }];
}
const holds = (outer, inner) => (outer.start ?? 0) < (inner.start ?? 0) && (inner.end ?? 0) <= (outer.end ?? 0);
/** The line of the call that fits a test's title best, within the groups that fit its others. */
function declaredLine(file, titles) {
    if (last?.file !== file) {
        const nodes = (0, nodes_cjs_1.nodesOf)((0, node_fs_1.existsSync)(file) ? (0, node_fs_1.readFileSync)(file, 'utf8') : '', (0, libraries_cjs_1.library)('babel-parser')) ?? [];
        last = { file, declarations: nodes.flatMap(declarationOf) };
    }
    const { declarations } = last;
    const fitting = declarations.filter(({ call, title }) => {
        if (!title.test(titles.at(-1) ?? ''))
            return false;
        const groups = declarations.filter((other) => holds(other.call, call));
        return groups.length === titles.length - 1 && groups.every((group, depth) => group.title.test(titles[depth] ?? ''));
    });
    return fitting.sort((a, b) => b.title.source.length - a.title.source.length)[0]?.call.loc?.start.line;
}
