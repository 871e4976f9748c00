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
const selection_cjs_1 = require("../../hooks/selection.cjs");
const settings_cjs_1 = require("../../hooks/settings.cjs");
const turns_cjs_1 = require("../../hooks/turns.cjs");
const call_cjs_1 = require("./call.cjs");
const NO_TESTS_RAN = 79;
const SWITCH = /^(-[a-zA-Z].+|--(no-[\w-]+|(branch|merge)-coverage|fail-fast|run-skipped|update-goldens|chain-stack-traces|ignore-timeouts|(verbose|js)-trace|color|pub|wasm|debug|pause-after-load|test-assets|track-widget-creation|enable-impeller))$/;
/** Dart's `--coverage` takes a folder. */
const FLUTTERS_SWITCH = new RegExp(`${SWITCH.source}|^--coverage$`);
/** A pattern takes no flags, so each letter is given in both cases. */
const inAnyCase = (text) => (0, selection_cjs_1.escapeRegExp)(text).replace(/\p{L}/gu, (letter) => `(?:${letter.toLowerCase()}|${letter.toUpperCase()})`);
function coverageFlags({ program, start, isFlutter }, words, events) {
    const isOn = (0, arguments_cjs_1.hasFlag)(words, '--coverage');
    const own = (0, arguments_cjs_1.flagValues)(words, '--coverage-path')[0] ?? (isFlutter && isOn ? 'coverage/lcov.info' : undefined);
    if (settings_cjs_1.settings.coverage === 'off' || (!own && settings_cjs_1.settings.coverage === 'auto'))
        return [];
    if (!own && !isFlutter && !(0, programs_cjs_1.ask)(program, [...start, '--help'])?.includes('--coverage-path')) {
        events.write({ event: 'coverage-tool-missing', tool: 'test 1.27' });
        return [];
    }
    const report = own ? node_path_1.default.resolve(own) : (0, settings_cjs_1.outputPath)('.lcov');
    events.write({ event: 'report', holds: 'coverage', path: report });
    return [...(isFlutter && !isOn ? ['--coverage'] : []), ...(own ? [] : [`--coverage-path=${report}`])];
}
/** The chosen files, which take the place of any paths, and the other words. Undefined if none of those is in this package. */
function withChosenFiles({ isFlutter }, words) {
    if (!settings_cjs_1.selectsFiles)
        return [[], [...words]];
    const [paths, flags] = (0, arguments_cjs_1.splitOperands)(words, isFlutter ? FLUTTERS_SWITCH : SWITCH);
    const scope = settings_cjs_1.settings.files.length > 0 ? ['.'] : paths.length > 0 ? paths : ['test'];
    const files = (0, selection_cjs_1.chosenFiles)(/_test\.dart$/).filter((file) => scope.some((folder) => (0, selection_cjs_1.isInside)(folder, (0, selection_cjs_1.realPath)(file))));
    return files.length > 0 ? [files.map((file) => node_path_1.default.relative('.', file)), flags] : undefined;
}
/** Runs `dart test` or `flutter test` with a second reporter, which writes its events to a file as they happen. */
async function runTests(call, given) {
    const { program, start } = call;
    const events = new events_cjs_1.EventStream(program);
    let words = given;
    if (settings_cjs_1.settings.testTimeoutMs)
        words = [...(0, arguments_cjs_1.withoutOptions)(words, '--timeout'), `--timeout=${settings_cjs_1.settings.testTimeoutMs}ms`];
    // There is room for one file reporter, so where the project has another kind, ours takes its place.
    const own = (0, arguments_cjs_1.flagValues)(words, '--file-reporter').find((reporter) => reporter.startsWith('json:'));
    const report = node_path_1.default.resolve(own?.slice('json:'.length) ?? (0, settings_cjs_1.outputPath)('.jsonl'));
    events.write({ event: 'report', holds: 'results', path: report });
    const args = [...start, ...(0, arguments_cjs_1.withoutOptions)(words, '--file-reporter')];
    // Each of these narrows what the project's own flags select.
    const { filters, tags } = settings_cjs_1.settings;
    if (filters.length > 0)
        args.push('--name', filters.map((filter) => inAnyCase((0, selection_cjs_1.titlesOf)(filter).join(' '))).join('|'));
    if (tags.length > 0)
        args.push('--tags', tags.join(' || '));
    args.push(...coverageFlags(call, words, events), `--file-reporter=json:${report}`);
    const code = await (0, programs_cjs_1.exitOf)((0, programs_cjs_1.startProgram)(program, args, { stdio: 'inherit' }));
    events.end();
    return code === NO_TESTS_RAN && settings_cjs_1.isPartial ? 0 : code;
}
/** A later turn must not write over the reports of the first. */
function withNewReports({ isFlutter }, flags) {
    const measures = (0, arguments_cjs_1.hasFlag)(flags, '--coverage-path') || (isFlutter && (0, arguments_cjs_1.hasFlag)(flags, '--coverage'));
    const others = (0, arguments_cjs_1.withoutOptions)(flags, '--file-reporter', '--coverage-path');
    return measures ? [...others, `--coverage-path=${(0, settings_cjs_1.outputPath)('.lcov')}`] : others;
}
function wrap(all, program) {
    const [start, given = []] = (0, call_cjs_1.splitCall)(all) ?? [];
    if (!start || (0, arguments_cjs_1.hasFlag)(all, '--help', '-h', '--version', '--machine'))
        return false;
    const call = { program, start, isFlutter: program === 'flutter' && !start.includes('run') };
    const [files, flags = []] = withChosenFiles(call, [...given, ...settings_cjs_1.settings.args]) ?? [];
    if (!files)
        new events_cjs_1.EventStream(program).end();
    else
        void (0, turns_cjs_1.inTurns)(program, files, (part, isFirst) => runTests(call, [...part, ...(isFirst ? flags : withNewReports(call, flags))]));
    return true;
}
