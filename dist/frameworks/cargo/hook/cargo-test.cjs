"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.runCargoTest = runCargoTest;
const node_fs_1 = require("node:fs");
const node_string_decoder_1 = require("node:string_decoder");
const node_util_1 = require("node:util");
const checks_cjs_1 = require("../../hooks/checks.cjs");
const programs_cjs_1 = require("../../hooks/programs.cjs");
const settings_cjs_1 = require("../../hooks/settings.cjs");
const time_limit_cjs_1 = require("../../hooks/time-limit.cjs");
const results_cjs_1 = require("./results.cjs");
const test_binary_cjs_1 = require("./test-binary.cjs");
const workspace_cjs_1 = require("./workspace.cjs");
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
            for (const line of lines)
                onLine((0, node_util_1.stripVTControlCharacters)(line));
        }
    };
}
/** Reads the build, then one test binary after another. Resolves with the exit code, and whether a signal ended the run. */
async function runCargoTest({ command, cargo, harness }, events) {
    // Cargo names each binary on standard error and the tests report on standard output. One file keeps their order.
    const log = (0, settings_cjs_1.outputPath)('.log');
    const output = (0, node_fs_1.openSync)(log, 'a');
    const child = (0, programs_cjs_1.startProgram)('cargo', [...command, ...cargo, '--', ...harness], { stdio: ['inherit', output, output] });
    const timeLimit = new time_limit_cjs_1.TimeLimit(settings_cjs_1.settings.testTimeoutMs, events, () => (0, programs_cjs_1.abandon)(child));
    const readBuild = (0, results_cjs_1.buildReader)(events);
    let binary;
    let reader;
    /** Test binaries that tests have started, printing into the same stream. */
    let nested = 0;
    /** Whether the last binary's results explain a failure. One with a harness of its own leaves none. */
    let isExplained = false;
    let statesPasses = false;
    /** The last binary has reported no test and no failure, so it has a harness of its own. */
    let isOneTest = false;
    function closeOwnHarness() {
        const target = isOneTest ? binary?.target : undefined;
        if (target)
            events.finish(undefined, { titles: [target.name], file: target.root, status: 'passed' });
        isOneTest = false;
    }
    function closeBinary(whole) {
        reader?.close(whole);
        const message = 'A test binary exited before it had run all of its tests.';
        if (reader && !whole)
            events.error('aborted', { message }, binary?.target?.root);
        reader = undefined;
    }
    const catchUp = follow(log, (line) => {
        const next = (0, workspace_cjs_1.announced)(line);
        if (/^error: (doc)?test failed/.test(line))
            isOneTest = false;
        if (/^running \d+ tests?$/.test(line)) {
            isOneTest = false;
            if (reader)
                nested += 1;
            else
                reader = (0, test_binary_cjs_1.binaryReader)(binary, harness, events, timeLimit);
        }
        else if (/^test result: (ok|FAILED)\. \d+ passed/.test(line)) {
            if (nested > 0)
                nested -= 1;
            else
                closeBinary(true);
            isExplained ||= line.includes('FAILED');
            statesPasses ||= !line.includes(' 0 passed');
        }
        else if (nested > 0)
            return;
        else if (next || /^\s+Doc-tests \S+$/.test(line)) {
            closeBinary(false);
            closeOwnHarness();
            [binary, isExplained, isOneTest] = [next, false, harness.length === 0];
        }
        else if (reader)
            reader.read(line);
        else if (isExplained || !/^error: (doc)?test failed/.test(line))
            readBuild(line);
        else
            events.error('setup', { message: line.replace('error: ', '') }, binary?.target?.root);
    });
    const polling = setInterval(catchUp, POLL_MS);
    const code = await (0, programs_cjs_1.exitOf)(child);
    clearInterval(polling);
    catchUp();
    if (child.signalCode)
        reader?.close(false);
    else
        closeBinary(false);
    if (!child.signalCode)
        closeOwnHarness();
    if (statesPasses && !events.hasResults)
        new checks_cjs_1.Checks('Cargo').missing('line for each test', 'verdict');
    return [code, child.signalCode !== null];
}
