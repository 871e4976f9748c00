"use strict";
var __importDefault = (this && this.__importDefault) || function (mod) {
    return (mod && mod.__esModule) ? mod : { "default": mod };
};
Object.defineProperty(exports, "__esModule", { value: true });
exports.wrap = wrap;
const node_fs_1 = require("node:fs");
const node_path_1 = __importDefault(require("node:path"));
const arguments_cjs_1 = require("../../hooks/arguments.cjs");
const events_cjs_1 = require("../../hooks/events.cjs");
const lines_cjs_1 = require("../../hooks/lines.cjs");
const programs_cjs_1 = require("../../hooks/programs.cjs");
const settings_cjs_1 = require("../../hooks/settings.cjs");
const select_cjs_1 = require("./select.cjs");
const stream_cjs_1 = require("./stream.cjs");
const FOCUS = /only contains tests tagged `bats:focus`/;
/** Leaves the tests the environment that they would have without us, and gives the Bats that was called. */
function takeProgram() {
    const { TEST_RUNNER_BATS: program = 'bats', TEST_RUNNER_BASH_ENV: own } = process.env;
    for (const name of ['TEST_RUNNER_BATS', 'TEST_RUNNER_BASH_ENV'])
        delete process.env[name];
    if (process.env.BASH_ENV?.endsWith('/node_modules/bash-env.sh'))
        delete process.env.BASH_ENV;
    if (own)
        process.env.BASH_ENV = own;
    return program;
}
/** Bats has room for a formatter and a report formatter. We take one that the project does not need. */
async function run(program, words, events) {
    const formatter = (0, arguments_cjs_1.flagValues)(words, '-F', '--formatter').at(-1) ?? process.env.BATS_FORMATTER ?? 'tap';
    const ownReport = (0, arguments_cjs_1.flagValues)(words, '--report-formatter').at(-1);
    const isLive = ['tap', 'pretty'].includes(formatter);
    const [first, second] = (0, select_cjs_1.pathsAndFlags)(words)[0];
    const stream = new stream_cjs_1.BatsStream(events, isLive, !second && first?.endsWith('.bats') ? node_path_1.default.resolve(first) : undefined);
    let [isFocused, hasFailedToLoad] = [false, false];
    const start = (args, onLine) => (0, lines_cjs_1.runReadingLines)(program, args, onLine, (line) => {
        isFocused ||= FOCUS.test(line);
        // A newer Bats loads all files first, and tells of a failure in that on standard error.
        hasFailedToLoad ||= line === 'not ok 1 bats-gather-tests';
        if (hasFailedToLoad)
            stream.read(line);
    });
    let code;
    if (isLive) {
        // An old Bats has only plain TAP, which names no files.
        const ours = (0, programs_cjs_1.ask)(program, ['--formatter', 'cat', '--version']) ? ['--formatter', 'cat'] : ['--tap'];
        const rest = (0, arguments_cjs_1.withoutSwitches)((0, arguments_cjs_1.withoutOptions)(words, '-F', '--formatter'), '-p', '--pretty', '-t', '--tap');
        code = await start([...ours, ...rest], (line) => stream.read(line) && (0, lines_cjs_1.show)(line));
    }
    else if (ownReport) {
        const name = process.env.BATS_REPORT_FILENAME ?? (ownReport === 'junit' ? 'report.xml' : 'report.tap');
        events.builtInReport(node_path_1.default.resolve((0, arguments_cjs_1.flagValues)(words, '-o', '--output').at(-1) ?? '.', name));
        code = await start(words, lines_cjs_1.show);
    }
    else {
        const folder = (0, settings_cjs_1.outputPath)('');
        (0, node_fs_1.mkdirSync)(folder);
        code = await start(['--report-formatter', 'cat', '--output', folder, ...(0, arguments_cjs_1.withoutOptions)(words, '-o', '--output')], lines_cjs_1.show);
        const report = node_path_1.default.join(folder, process.env.BATS_REPORT_FILENAME ?? 'report.log');
        for (const line of (0, node_fs_1.existsSync)(report) ? (0, node_fs_1.readFileSync)(report, 'utf8').split('\n') : [])
            stream.read(line);
    }
    stream.end();
    if (isFocused)
        events.write({ event: 'only', file: stream.file });
    return code;
}
function wrap(given) {
    const program = takeProgram();
    const args = [...given, ...settings_cjs_1.settings.args].flatMap((word) => /^-[a-zA-Z]{2,}$/.test(word) ? [...word.slice(1)].map((letter) => `-${letter}`) : word);
    if ((0, arguments_cjs_1.hasFlag)(args, '-c', '--count', '-h', '--help', '-v', '--version'))
        (0, programs_cjs_1.becomeProgram)(program, given);
    const events = new events_cjs_1.EventStream('bats');
    const words = (0, select_cjs_1.narrow)(args);
    if (!words) {
        events.end();
        return true;
    }
    if (settings_cjs_1.settings.testTimeoutMs)
        process.env.BATS_TEST_TIMEOUT = String(Math.ceil(settings_cjs_1.settings.testTimeoutMs / 1000));
    if (settings_cjs_1.isNarrowed)
        process.env.BATS_NO_FAIL_FOCUS_RUN = '1';
    void run(program, words, events).then((code) => {
        events.end();
        process.exitCode = code;
    });
    return true;
}
