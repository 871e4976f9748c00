"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.usesOnly = usesOnly;
exports.declarationsIn = declarationsIn;
exports.onlyAsserts = onlyAsserts;
const node_fs_1 = require("node:fs");
const libraries_cjs_1 = require("../../hooks/libraries.cjs");
const nodes_cjs_1 = require("./nodes.cjs");
// What a hook has to read off a test file, since its runner does not tell.
const DECLARES = /^(it|test|specify|describe|context|suite)(\.|$)/;
const ROOT_HOOK = /^((before|after)(Each)?|setup|teardown|suite(Setup|Teardown))$/;
const nodesIn = (text) => (0, nodes_cjs_1.nodesOf)(text, (0, libraries_cjs_1.library)('babel-parser'));
const isCall = (node) => node.type === 'CallExpression';
const calleeOf = (node) => (isCall(node) ? (0, nodes_cjs_1.nameOf)(node.callee) : '');
const setsOnly = (node) => node.type === 'ObjectExpression' &&
    node.properties.some((each) => each.type === 'ObjectProperty' && (0, nodes_cjs_1.nameOf)(each.key) === 'only' && Object(each.value).value === true);
/** `aliases` are the runner's functions that focus by their name alone. A file that cannot be parsed need only have the word. */
function usesOnly(file, aliases = []) {
    const text = (0, node_fs_1.readFileSync)(file, 'utf8');
    if (!['only', ...aliases].some((word) => text.includes(word)))
        return false;
    const focuses = (node) => aliases.includes(calleeOf(node)) ||
        (node.type === 'MemberExpression' && (0, nodes_cjs_1.nameOf)(node.property) === 'only' && DECLARES.test((0, nodes_cjs_1.nameOf)(node))) ||
        (isCall(node) && DECLARES.test(calleeOf(node)) && node.arguments.some(setsOnly));
    return nodesIn(text)?.some(focuses) ?? text.includes('.only');
}
/** Undefined if the file cannot be parsed. A hook at its top runs around every test of the run. */
function declarationsIn(file) {
    const nodes = nodesIn((0, node_fs_1.readFileSync)(file, 'utf8'));
    const [program] = nodes ?? [];
    if (!nodes || program?.type !== 'Program')
        return undefined;
    return {
        hasTests: nodes.some((node) => DECLARES.test(calleeOf(node))),
        hasRootHook: program.body.some((node) => node.type === 'ExpressionStatement' && ROOT_HOOK.test(calleeOf(node.expression))),
    };
}
/** A file of bare assertions, which no other file can use. */
function onlyAsserts(file) {
    const names = (nodesIn((0, node_fs_1.readFileSync)(file, 'utf8')) ?? []).flatMap((node) => node.type.startsWith('Export') ? 'exports' : 'value' in node || node.type === 'Identifier' ? (0, nodes_cjs_1.nameOf)(node) : []);
    return names.some((name) => /(^|:)(assert|expect)\b/.test(name)) && !names.includes('exports');
}
