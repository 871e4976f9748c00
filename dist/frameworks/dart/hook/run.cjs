"use strict";
var __importDefault = (this && this.__importDefault) || function (mod) {
    return (mod && mod.__esModule) ? mod : { "default": mod };
};
Object.defineProperty(exports, "__esModule", { value: true });
exports.runTests = runTests;
const node_child_process_1 = require("node:child_process");
const node_path_1 = __importDefault(require("node:path"));
const arguments_cjs_1 = require("../../hooks/arguments.cjs");
const events_cjs_1 = require("../../hooks/events.cjs");
const programs_cjs_1 = require("../../hooks/programs.cjs");
const selection_cjs_1 = require("../../hooks/selection.cjs");
const settings_cjs_1 = require("../../hooks/settings.cjs");
const shard_cjs_1 = require("../../hooks/shard.cjs");
const NO_TESTS_RAN = 79;
const SWITCH = /^--(no-[\w-]+|(branch-|merge-)?coverage|fail-fast|run-skipped|update-goldens|chain-stack-traces|ignore-timeouts|verbose-trace|color|pub|wasm)$/;
/** A pattern takes no flags, so each letter is given in both cases. */
const inAnyCase = (text) => (0, selection_cjs_1.escapeRegExp)(text).replace(/\p{L}/gu, (letter) => `(?:${letter.toLowerCase()}|${letter.toUpperCase()})`);
/** Each of these narrows what the project's own flags select. */
function selectionFlags() {
    const { filters, tags } = settings_cjs_1.settings;
    return [
        ...(filters.length > 0 ? ['--name', filters.map((filter) => inAnyCase((0, selection_cjs_1.titlesOf)(filter).join(' '))).join('|')] : []),
        ...(tags.length > 0 ? ['--tags', tags.join(' || ')] : []),
    ];
}
function coverageFlags(program, words, events) {
    const isFlutter = program === 'flutter';
    const own = (0, arguments_cjs_1.flagValues)(words, '--coverage-path')[0] ??
        (isFlutter && (0, arguments_cjs_1.hasFlag)(words, '--coverage') ? 'coverage/lcov.info' : undefined);
    if (settings_cjs_1.settings.coverage === 'off' || (!own && settings_cjs_1.settings.coverage === 'auto'))
        return [];
    if (!own && !isFlutter && !(0, programs_cjs_1.ask)(program, ['test', '--help'])?.includes('--coverage-path')) {
        events.write({ event: 'coverage-tool-missing', tool: 'test 1.27' });
        return [];
    }
    const report = own ? node_path_1.default.resolve(own) : (0, settings_cjs_1.outputPath)('.lcov');
    events.write({ event: 'report', holds: 'coverage', path: report });
    return [
        ...(isFlutter && !(0, arguments_cjs_1.hasFlag)(words, '--coverage') ? ['--coverage'] : []),
        ...(own ? [] : [`--coverage-path=${report}`]),
    ];
}
/** The words with the chosen files in place of their paths. Undefined if none of those is in this package. */
function withChosenFiles(words) {
    if (!settings_cjs_1.selectsFiles)
        return [...words];
    const [paths, flags] = (0, arguments_cjs_1.splitOperands)(words, SWITCH);
    const scope = settings_cjs_1.settings.files.length > 0 ? ['.'] : paths.length > 0 ? paths : ['test'];
    const files = (0, shard_cjs_1.chosenFiles)((name) => name.endsWith('_test.dart')).filter((file) => scope.some((folder) => (0, selection_cjs_1.isInside)(folder, (0, selection_cjs_1.realPath)(file))));
    return files.length > 0 ? [...files.map((file) => node_path_1.default.relative('.', file)), ...flags] : undefined;
}
/** Runs `dart test` or `flutter test` with a second reporter, which writes its events to a file as they happen. */
function runTests(program, [subcommand, ...given]) {
    if (subcommand !== 'test' || (0, arguments_cjs_1.hasFlag)(given, '--help', '-h', '--version', '--machine'))
        return false;
    const events = new events_cjs_1.EventStream(program);
    let words = withChosenFiles([...given, ...settings_cjs_1.settings.args]);
    if (!words) {
        events.end();
        return true;
    }
    if (settings_cjs_1.settings.testTimeoutMs)
        words = [...(0, arguments_cjs_1.withoutOptions)(words, '--timeout'), `--timeout=${settings_cjs_1.settings.testTimeoutMs}ms`];
    // There is room for one file reporter, so where the project has another kind, ours takes its place.
    const own = (0, arguments_cjs_1.flagValues)(words, '--file-reporter')
        .find((reporter) => reporter.startsWith('json:'))
        ?.slice('json:'.length);
    const report = node_path_1.default.resolve(own ?? (0, settings_cjs_1.outputPath)('.jsonl'));
    events.write({ event: 'report', holds: 'results', path: report });
    const args = [
        ...(0, arguments_cjs_1.withoutOptions)(words, '--file-reporter'),
        ...selectionFlags(),
        ...coverageFlags(program, words, events),
        `--file-reporter=json:${report}`,
    ];
    void (0, programs_cjs_1.exitOf)(start(program, ['test', ...args])).then((code) => {
        events.end();
        process.exitCode = code === NO_TESTS_RAN && (settings_cjs_1.isNarrowed || settings_cjs_1.selectsFiles) ? 0 : code;
    });
    return true;
}
/** On Windows, Flutter and the Dart that comes with it are batch files, which only a shell can start. */
function start(program, args) {
    const needsShell = process.platform === 'win32';
    return (0, node_child_process_1.spawn)(program, needsShell ? args.map((word) => `"${word.replaceAll('"', '""')}"`) : args, {
        stdio: 'inherit',
        shell: needsShell,
    });
}
