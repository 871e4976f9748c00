"use strict";
var __importDefault = (this && this.__importDefault) || function (mod) {
    return (mod && mod.__esModule) ? mod : { "default": mod };
};
Object.defineProperty(exports, "__esModule", { value: true });
exports.listTests = listTests;
exports.reachedFrom = reachedFrom;
const node_fs_1 = require("node:fs");
const node_path_1 = __importDefault(require("node:path"));
const arguments_cjs_1 = require("../../hooks/arguments.cjs");
const programs_cjs_1 = require("../../hooks/programs.cjs");
const sources_cjs_1 = require("../../native/hook/sources.cjs");
/** The outermost call that has registered a test, which is the one in a CMakeLists.txt and not in its helper. */
function originOf({ backtraceGraph: { files, nodes } }, backtrace) {
    let origin = {};
    for (let node = nodes[backtrace ?? -1]; node; node = nodes[node.parent ?? -1])
        if (node.line)
            origin = { file: files[node.file], line: node.line };
    return origin;
}
/** The tests that a call with these words would run. Undefined if CTest does not say. */
function listTests(words, buildFolder) {
    const plain = (0, arguments_cjs_1.withoutSwitches)((0, arguments_cjs_1.withoutOptions)(words, '-O', '--output-log', '--output-junit', '-T', '--test-action'), '-VV', '--extra-verbose', '--debug');
    const text = (0, programs_cjs_1.ask)('ctest', [...plain, '--show-only=json-v1']) ?? '';
    const json = /^\{$[\s\S]*^\}/m.exec(text.replaceAll('\r', ''))?.[0];
    if (!json)
        return undefined;
    const listing = JSON.parse(json);
    const sources = new sources_cjs_1.Sources(buildFolder);
    return listing.tests.map(({ name, command = [], backtrace, properties = [] }) => {
        const property = (wanted) => properties.find((each) => each.name === wanted)?.value;
        return {
            name,
            titles: [name],
            command,
            tags: [property('LABELS') ?? []].flat().map(String),
            sources: sources.of(command),
            origin: originOf(listing, backtrace),
            isJudgedOtherwise: Boolean(property('WILL_FAIL') ?? property('PASS_REGULAR_EXPRESSION')),
        };
    });
}
/** The CMakeLists.txt of each folder whose tests CTest reaches from this one. */
function reachedFrom(buildFolder) {
    const file = node_path_1.default.join(buildFolder, 'CTestTestfile.cmake');
    const text = (0, node_fs_1.existsSync)(file) ? (0, node_fs_1.readFileSync)(file, 'utf8') : '';
    const source = /^(?:add_test|include)\(/m.test(text) ? /^# Source directory: (.*?)\r?$/m.exec(text)?.[1] : undefined;
    const below = [...text.matchAll(/^subdirs\("?(.*?)"?\)/gm)].map(([, name = '']) => node_path_1.default.resolve(buildFolder, name));
    return [...(source ? [node_path_1.default.join(source, 'CMakeLists.txt')] : []), ...below.flatMap(reachedFrom)];
}
