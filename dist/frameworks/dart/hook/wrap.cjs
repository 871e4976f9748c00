"use strict";
var __importDefault = (this && this.__importDefault) || function (mod) {
    return (mod && mod.__esModule) ? mod : { "default": mod };
};
Object.defineProperty(exports, "__esModule", { value: true });
exports.wrap = wrap;
const node_child_process_1 = require("node:child_process");
const node_path_1 = __importDefault(require("node:path"));
const arguments_cjs_1 = require("../../hooks/arguments.cjs");
const events_cjs_1 = require("../../hooks/events.cjs");
const programs_cjs_1 = require("../../hooks/programs.cjs");
const selection_cjs_1 = require("../../hooks/selection.cjs");
const settings_cjs_1 = require("../../hooks/settings.cjs");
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
/** The words with the chosen files in place of their paths. Undefined if none of those is in this package. */
function withChosenFiles({ isFlutter }, words) {
    if (!settings_cjs_1.selectsFiles)
        return [...words];
    const [paths, flags] = (0, arguments_cjs_1.splitOperands)(words, isFlutter ? FLUTTERS_SWITCH : SWITCH);
    const scope = settings_cjs_1.settings.files.length > 0 ? ['.'] : paths.length > 0 ? paths : ['test'];
    const files = (0, selection_cjs_1.chosenFiles)(/_test\.dart$/).filter((file) => scope.some((folder) => (0, selection_cjs_1.isInside)(folder, (0, selection_cjs_1.realPath)(file))));
    return files.length > 0 ? [...files.map((file) => node_path_1.default.relative('.', file)), ...flags] : undefined;
}
/** Runs `dart test` or `flutter test` with a second reporter, which writes its events to a file as they happen. */
function wrap(all, program) {
    const [start, given = []] = (0, call_cjs_1.splitCall)(all) ?? [];
    if (!start || (0, arguments_cjs_1.hasFlag)(all, '--help', '-h', '--version', '--machine'))
        return false;
    const call = { program, start, isFlutter: program === 'flutter' && !start.includes('run') };
    const events = new events_cjs_1.EventStream(program);
    let words = withChosenFiles(call, [...given, ...settings_cjs_1.settings.args]);
    if (!words) {
        events.end();
        return true;
    }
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
    // On Windows, Flutter and the Dart that comes with it are batch files, which only a shell can start.
    const shell = process.platform === 'win32';
    const quoted = shell ? args.map((word) => `"${word.replaceAll('"', '""')}"`) : args;
    void (0, programs_cjs_1.exitOf)((0, node_child_process_1.spawn)(program, quoted, { stdio: 'inherit', shell })).then((code) => {
        events.end();
        process.exitCode = code === NO_TESTS_RAN && settings_cjs_1.isPartial ? 0 : code;
    });
    return true;
}
