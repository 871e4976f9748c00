"use strict";
var __importDefault = (this && this.__importDefault) || function (mod) {
    return (mod && mod.__esModule) ? mod : { "default": mod };
};
Object.defineProperty(exports, "__esModule", { value: true });
exports.wrap = wrap;
const node_fs_1 = require("node:fs");
const node_path_1 = __importDefault(require("node:path"));
const arguments_cjs_1 = require("../../hooks/arguments.cjs");
const checks_cjs_1 = require("../../hooks/checks.cjs");
const events_cjs_1 = require("../../hooks/events.cjs");
const lines_cjs_1 = require("../../hooks/lines.cjs");
const selection_cjs_1 = require("../../hooks/selection.cjs");
const settings_cjs_1 = require("../../hooks/settings.cjs");
const registered_cjs_1 = require("../../native/hook/registered.cjs");
const console_cjs_1 = require("./console.cjs");
const listing_cjs_1 = require("./listing.cjs");
const RUNS_NO_TESTS = /^(-N|-SP?|-h|--(show-only|print-labels|list-presets|script.*|build-and-test|version|help.*|launch|instrument|collect-instrumentation))(=|$)/;
/** CTest refuses a pattern that is much longer. */
const LONGEST_PATTERN = 20_000;
const bare = (name) => ({
    name,
    titles: [name],
    command: [],
    tags: [],
    sources: [],
    origin: {},
    isJudgedOtherwise: false,
});
/** The words that select these tests. They take the place of the project's own pattern, which they have passed. */
function selecting(words, tests) {
    const pattern = tests.map(({ name }) => `^${(0, selection_cjs_1.escapeRegExp)(name)}$`).join('|');
    if (pattern.length <= LONGEST_PATTERN)
        return [...(0, arguments_cjs_1.withoutOptions)(words, '-R', '--tests-regex'), '-R', pattern];
    const list = (0, settings_cjs_1.outputPath)('.txt');
    (0, node_fs_1.writeFileSync)(list, tests.map(({ name }) => `${name}\n`).join(''));
    return [...words, '--tests-from-file', list];
}
async function run(own, passedOn, events) {
    const isVerbose = (0, arguments_cjs_1.hasFlag)(own, '-V', '--verbose', '-VV', '--extra-verbose');
    const stale = settings_cjs_1.keepsSelectionByChange ? [] : ['--rerun-failed'];
    let words = (0, arguments_cjs_1.withoutSwitches)(own, '-Q', '--quiet', '--progress', '--output-on-failure', '-V', '--verbose', ...stale);
    for (const name of ['CTEST_OUTPUT_ON_FAILURE', 'CTEST_PROGRESS_OUTPUT'])
        delete process.env[name];
    const listed = (0, listing_cjs_1.listTests)(words, node_path_1.default.resolve((0, arguments_cjs_1.flagValues)(words, '--test-dir')[0] ?? '.'));
    const checks = new checks_cjs_1.Checks('CTest');
    if (!listed && settings_cjs_1.isPartial)
        checks.missing('`--show-only=json-v1`', 'verdict');
    const chosen = new Set(settings_cjs_1.isPartial ? (0, registered_cjs_1.chosenAmong)(listed ?? []) : listed);
    if (settings_cjs_1.isPartial && listed?.length) {
        if (chosen.size === 0)
            return 0;
        if (chosen.size < listed.length)
            words = selecting(words, [...chosen]);
    }
    if (settings_cjs_1.settings.testTimeoutMs)
        words = [...(0, arguments_cjs_1.withoutOptions)(words, '--timeout'), '--timeout', String(settings_cjs_1.settings.testTimeoutMs / 1000)];
    const byName = new Map(listed?.map((test) => [test.name, test]));
    // A dashboard's run builds first, and so may have tests that could not be listed.
    const reader = new console_cjs_1.CtestConsole(events, (name) => byName.get(name) ?? bare(name), (test) => !settings_cjs_1.isPartial || chosen.has(test), isVerbose);
    let folder;
    const code = await (0, lines_cjs_1.runReadingLines)('ctest', [...words, '--verbose', ...passedOn], (line) => {
        folder ??= /^Test project (.+)/.exec(line)?.[1];
        reader.read(line);
    });
    reader.end();
    if (folder)
        events.write({ event: 'ran', files: (0, listing_cjs_1.reachedFrom)(folder) });
    if (reader.ended < chosen.size && code === 0)
        checks.missing('line of output for the result of each test', 'verdict');
    else if (reader.ended < chosen.size)
        events.write({ event: 'stops-early' });
    return code;
}
function wrap(given) {
    const [own, passedOn] = (0, arguments_cjs_1.splitAt)(given, '--');
    if (own.some((word) => RUNS_NO_TESTS.test(word)))
        return false;
    const events = new events_cjs_1.EventStream('ctest');
    void run([...own, ...settings_cjs_1.settings.args], passedOn, events).then((code) => {
        events.end();
        process.exitCode = code;
    });
    return true;
}
