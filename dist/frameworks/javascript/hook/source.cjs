"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.placed = exports.skippedIn = void 0;
exports.usesOnly = usesOnly;
exports.declarationsIn = declarationsIn;
exports.onlyAsserts = onlyAsserts;
exports.syntaxErrorIn = syntaxErrorIn;
const node_child_process_1 = require("node:child_process");
const node_fs_1 = require("node:fs");
const errors_cjs_1 = require("../../hooks/errors.cjs");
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
/** The titles of the tests that a file skips with `.skip`, in their order. */
const skippedIn = (file) => (nodesIn((0, node_fs_1.readFileSync)(file, 'utf8')) ?? [])
    .filter(isCall)
    .filter((node) => calleeOf(node).endsWith('.skip'))
    .sort((a, b) => (a.start ?? 0) - (b.start ?? 0))
    .map(({ arguments: [title] }) => (0, nodes_cjs_1.textOf)(title) ?? '');
exports.skippedIn = skippedIn;
/** The error of an ES module names no place, and some runners pass no error on at all, so Node is asked again. */
function syntaxErrorIn(file) {
    if (!/\.[cm]?js$/.test(file))
        return undefined;
    const { stderr } = (0, node_child_process_1.spawnSync)(process.execPath, ['--check', file], { encoding: 'utf8' });
    return stderr?.includes('SyntaxError') ? (0, errors_cjs_1.splitStack)(stderr) : undefined;
}
/** With its place, if it is a syntax error in this file. */
const placed = (error, file) => (error.message.includes('SyntaxError') && syntaxErrorIn(file)) || error;
exports.placed = placed;
