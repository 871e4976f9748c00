"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.wrap = wrap;
const node_child_process_1 = require("node:child_process");
const node_fs_1 = require("node:fs");
const node_string_decoder_1 = require("node:string_decoder");
const arguments_cjs_1 = require("../../hooks/arguments.cjs");
const events_cjs_1 = require("../../hooks/events.cjs");
const programs_cjs_1 = require("../../hooks/programs.cjs");
const settings_cjs_1 = require("../../hooks/settings.cjs");
const time_limit_cjs_1 = require("../../hooks/time-limit.cjs");
const coverage_cjs_1 = require("./coverage.cjs");
const nextest_cjs_1 = require("./nextest.cjs");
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
/** Resolves with the exit code, and whether a signal ended the run. */
async function runCargo({ command, cargo, harness }, session) {
    // Cargo names each binary on standard error and the tests report on standard output. One file keeps their order.
    const log = (0, settings_cjs_1.outputPath)('.log');
    const descriptor = (0, node_fs_1.openSync)(log, 'a');
    const child = (0, node_child_process_1.spawn)('cargo', [...command, ...cargo, '--', ...harness], {
        stdio: ['inherit', descriptor, descriptor],
    });
    const timeLimit = new time_limit_cjs_1.TimeLimit(settings_cjs_1.settings.testTimeoutMs, session.events, () => (0, programs_cjs_1.abandon)(child));
    const transcript = new transcript_cjs_1.Transcript({ ...session, timeLimit });
    const catchUp = follow(log, (line) => transcript.read(line));
    const polling = setInterval(catchUp, POLL_MS);
    const code = await (0, programs_cjs_1.exitOf)(child);
    const wasKilled = child.signalCode !== null;
    clearInterval(polling);
    catchUp();
    transcript.close(wasKilled);
    return [code, wasKilled];
}
/** Coverage tools and nextest leave out the documentation tests, so those get a call of their own. */
function callsFor(args, workspace, events) {
    const call = (settings_cjs_1.settings.coverage === 'on' && (0, coverage_cjs_1.measured)(args, events)) || args;
    // A script that calls nextest has made its own choice.
    const leavesThemOut = (0, select_cjs_1.usesNextest)(args) ? process.env.TEST_RUNNER_CARGO_DOC_TESTS : call !== args;
    const hasThem = !(0, arguments_cjs_1.hasFlag)(args.cargo, ...select_cjs_1.TARGET_FLAGS) && workspace.targets.some(({ kind }) => kind === 'lib');
    const plain = (0, select_cjs_1.forCargoTest)(args);
    return leavesThemOut && hasThem ? [call, { ...plain, cargo: [...plain.cargo, '--doc'] }] : [call];
}
async function runTests(calls, workspace, events) {
    let isStopped = false;
    process.on('SIGINT', () => {
        isStopped = true;
    });
    for (const call of calls) {
        const session = { events, workspace, harnessArgs: call.harness };
        const [code, wasKilled] = (0, select_cjs_1.usesNextest)(call)
            ? [await (0, nextest_cjs_1.runNextest)(call, session), false]
            : await runCargo(call, session);
        process.exitCode ||= code;
        if (wasKilled || isStopped)
            return;
    }
    events.end();
}
/** Runs `cargo test` or `cargo nextest run` and reads its text, since libtest's JSON is for nightly only. */
function wrap(given) {
    const start = given[0]?.startsWith('+') ? 1 : 0;
    const command = given.slice(0, start + (given[start] === 'nextest' ? 2 : 1));
    const [[own, ownHarness], [more, moreHarness]] = [
        (0, arguments_cjs_1.splitAt)(given.slice(command.length), '--'),
        (0, arguments_cjs_1.splitAt)(settings_cjs_1.settings.args, '--'),
    ];
    const isTestRun = /^(test|t|nextest (run|r))$/.test(command.slice(start).join(' '));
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
    const share = (0, select_cjs_1.inShard)(args, workspace);
    const narrowed = share && settings_cjs_1.isNarrowed ? (0, select_cjs_1.narrow)(share, workspace) : share;
    void runTests(narrowed ? callsFor(narrowed, workspace, events) : [], workspace, events);
    return true;
}
