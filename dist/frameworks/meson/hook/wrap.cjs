"use strict";
var __importDefault = (this && this.__importDefault) || function (mod) {
    return (mod && mod.__esModule) ? mod : { "default": mod };
};
Object.defineProperty(exports, "__esModule", { value: true });
exports.wrap = wrap;
const node_path_1 = __importDefault(require("node:path"));
const arguments_cjs_1 = require("../../hooks/arguments.cjs");
const events_cjs_1 = require("../../hooks/events.cjs");
const programs_cjs_1 = require("../../hooks/programs.cjs");
const settings_cjs_1 = require("../../hooks/settings.cjs");
const registered_cjs_1 = require("../../native/hook/registered.cjs");
const results_cjs_1 = require("../../native/hook/results.cjs");
const listing_cjs_1 = require("./listing.cjs");
const log_cjs_1 = require("./log.cjs");
const SWITCH = /^(-[vqi]|-[Cjtk].+|--(no-rebuild|no-stdsplit|print-errorlogs|verbose|quiet|gdb|interactive))$/;
function buildFolderOf(words) {
    const at = words.findLastIndex((word) => word.startsWith('-C'));
    return node_path_1.default.resolve(at < 0 ? '.' : words[at]?.slice(2).replace(/^=/, '') || (words[at + 1] ?? '.'));
}
/** The tests that the run asks for, among those that these words select. Undefined if Meson cannot list them. */
function choose(words, folder) {
    const shown = (0, programs_cjs_1.ask)('meson', ['test', ...words, '--list'])?.split(/\r?\n/);
    // To list them, Meson has brought the build's own record of its tests up to date.
    const tests = (0, listing_cjs_1.testsOf)(folder);
    return shown && (0, registered_cjs_1.chosenAmong)(shown.flatMap((name) => tests.get(name) ?? []));
}
async function run(words, events) {
    const folder = buildFolderOf(words);
    const chosen = settings_cjs_1.isPartial ? choose(words, folder) : undefined;
    if (chosen?.length === 0)
        return 0;
    const asOperand = (name) => `:${(0, listing_cjs_1.takesPatterns)(folder) ? name.replace(/[*?[]/g, '[$&]') : name}`;
    const names = chosen && [...new Set(chosen.map(({ name }) => name))].map(asOperand);
    const since = Date.now();
    const code = await (0, programs_cjs_1.exitOf)((0, programs_cjs_1.startProgram)('meson', ['test', ...(names ? [...names, ...(0, arguments_cjs_1.splitOperands)(words, SWITCH)[1]] : words)], {
        stdio: 'inherit',
    }));
    const tests = (0, listing_cjs_1.testsOf)(folder);
    const wanted = chosen && new Set(chosen.map(({ titles }) => titles.join('\n')));
    const ran = new Set((0, listing_cjs_1.buildFilesOf)(folder));
    for await (const { name, command = [], outcome } of (0, log_cjs_1.loggedSince)(folder, since)) {
        const test = tests.get(name) ?? { name, titles: [name], command, tags: [], sources: [], origin: {} };
        // A name selects its namesakes in other suites too.
        if (wanted?.has(test.titles.join('\n')) === false && outcome.status !== 'failed')
            continue;
        for (const result of (0, results_cjs_1.resultsOf)(test, outcome))
            events.finish(undefined, result);
        for (const file of (0, results_cjs_1.sourcesRunBy)(test))
            ran.add(file);
    }
    events.write({ event: 'ran', files: [...ran] });
    return code;
}
function wrap([subcommand, ...given]) {
    if (subcommand !== 'test' || (0, arguments_cjs_1.hasFlag)(given, '--list', '--benchmark', '-h', '--help'))
        return false;
    const events = new events_cjs_1.EventStream('meson');
    void run([...given, ...settings_cjs_1.settings.args], events).then((code) => {
        events.end();
        process.exitCode = code;
    });
    return true;
}
