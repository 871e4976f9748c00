"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.wrap = wrap;
const node_child_process_1 = require("node:child_process");
const node_fs_1 = require("node:fs");
const node_string_decoder_1 = require("node:string_decoder");
const arguments_cjs_1 = require("../shared/arguments.cjs");
const events_cjs_1 = require("../shared/events.cjs");
const programs_cjs_1 = require("../shared/programs.cjs");
const settings_cjs_1 = require("../shared/settings.cjs");
const watchdog_cjs_1 = require("../shared/watchdog.cjs");
const select_cjs_1 = require("./select.cjs");
const targets_cjs_1 = require("./targets.cjs");
const transcript_cjs_1 = require("./transcript.cjs");
const POLL_MS = 20;
const LONGEST_LINE = 1 << 16;
/** Gives a function that prints what has been added to `file`, and hands over its new whole lines. */
function follow(file, onLine) {
    const [descriptor, buffer, decoder] = [(0, node_fs_1.openSync)(file, 'r'), Buffer.alloc(1 << 16), new node_string_decoder_1.StringDecoder()];
    let pending = '';
    return () => {
        for (let size = (0, node_fs_1.readSync)(descriptor, buffer); size > 0; size = (0, node_fs_1.readSync)(descriptor, buffer)) {
            const text = decoder.write(buffer.subarray(0, size));
            process.stdout.write(text);
            const lines = (pending + text).split(/\r?\n/);
            pending = lines.pop()?.slice(0, LONGEST_LINE) ?? '';
            lines.forEach(onLine);
        }
    };
}
/** The commands that run the tests, and measure them if that is asked for. */
function withCoverage(args, workspace, events) {
    if (settings_cjs_1.settings.coverage !== 'on')
        return [args];
    const toolchain = args.command.slice(0, -1);
    if (!(0, programs_cjs_1.ask)('cargo', [...toolchain, 'llvm-cov', '--version'])) {
        events.write({ event: 'coverage-tool-missing', tool: 'cargo-llvm-cov' });
        return [args];
    }
    const path = (0, settings_cjs_1.outputPath)('.lcov');
    events.write({ event: 'report', holds: 'coverage', path });
    // With `--no-fail-fast` a failing run writes no report. The failures still fail the run, through their records.
    const cargo = [
        ...(0, arguments_cjs_1.withoutSwitches)(args.cargo, '--no-fail-fast'),
        '--ignore-run-fail',
        '--lcov',
        `--output-path=${path}`,
    ];
    // cargo-llvm-cov leaves out the documentation tests.
    const hasDocTests = !(0, arguments_cjs_1.hasFlag)(args.cargo, ...select_cjs_1.TARGET_FLAGS) && workspace.targets.some(({ kind }) => kind === 'lib');
    const docTests = hasDocTests ? [{ ...args, cargo: [...args.cargo, '--doc'] }] : [];
    return [{ ...args, command: [...toolchain, 'llvm-cov'], cargo }, ...docTests];
}
function runTests([first, ...rest], workspace, events) {
    if (!first) {
        events.end();
        return;
    }
    const { command, cargo, harness } = first;
    // Cargo names each binary on standard error and the tests report on standard output. One file keeps their order.
    const log = (0, settings_cjs_1.outputPath)('.log');
    const descriptor = (0, node_fs_1.openSync)(log, 'a');
    const child = (0, node_child_process_1.spawn)('cargo', [...command, ...cargo, '--', ...harness], {
        stdio: ['inherit', descriptor, descriptor],
    });
    const watchdog = new watchdog_cjs_1.Watchdog(settings_cjs_1.settings.testTimeoutMs, events, () => (0, programs_cjs_1.abandon)(child));
    const transcript = new transcript_cjs_1.Transcript({ events, watchdog, workspace, harnessArgs: harness });
    const catchUp = follow(log, (line) => transcript.read(line));
    const polling = setInterval(catchUp, POLL_MS);
    child.on('error', (error) => console.error(`cargo: ${error.message}`));
    child.on('close', (code, signal) => {
        clearInterval(polling);
        catchUp();
        transcript.close(signal !== null);
        process.exitCode ||= (0, programs_cjs_1.exitCodeOf)(code, signal);
        if (!signal)
            runTests(rest, workspace, events);
    });
}
/** Runs `cargo test` and reads its text, since libtest's JSON is for nightly only. */
function wrap(given) {
    const command = given.slice(0, given[0]?.startsWith('+') ? 2 : 1);
    const [[own, ownHarness], [more, moreHarness]] = [
        (0, arguments_cjs_1.splitAt)(given.slice(command.length), '--'),
        (0, arguments_cjs_1.splitAt)(settings_cjs_1.settings.args, '--'),
    ];
    const isTestRun = ['test', 't'].includes(command.at(-1) ?? '');
    if (!isTestRun || (0, arguments_cjs_1.hasFlag)(given, '--no-run', '--list', '--help', '-h', '--message-format', '--format'))
        return false;
    // Quiet output names no tests.
    const loud = (words) => (0, arguments_cjs_1.withoutSwitches)(words, '-q', '--quiet');
    const args = {
        command,
        cargo: loud([...own, ...more]),
        harness: loud([...ownHarness.slice(1), ...moreHarness.slice(1)]),
    };
    const [events, workspace] = [new events_cjs_1.EventStream('cargo'), (0, targets_cjs_1.readWorkspace)(args.cargo)];
    const narrowed = settings_cjs_1.isNarrowed ? (0, select_cjs_1.narrow)(args, workspace) : args;
    process.on('SIGINT', () => { });
    runTests(narrowed ? withCoverage(narrowed, workspace, events) : [], workspace, events);
    return true;
}
