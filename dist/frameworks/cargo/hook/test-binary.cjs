"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.binaryReader = binaryReader;
const node_os_1 = require("node:os");
const arguments_cjs_1 = require("../../hooks/arguments.cjs");
const programs_cjs_1 = require("../../hooks/programs.cjs");
const settings_cjs_1 = require("../../hooks/settings.cjs");
const results_cjs_1 = require("./results.cjs");
const STATUS_LINE = /^test (.+?)(?: - should panic(?: with .*)?| - compile(?: fail)?)? \.\.\. ?(.*)$/;
const LIST_LIMIT_MS = 10_000;
/** Reads what one of libtest's test binaries prints, from `running 4 tests` to `test result:`. */
function binaryReader(binary, harness, events, timeLimit) {
    // A binary that is built for coverage would leave its data in the project.
    const env = { ...process.env, LLVM_PROFILE_FILE: (0, settings_cjs_1.outputPath)('.profraw') };
    const listed = binary && (0, programs_cjs_1.ask)(binary.file, [...harness, '--list'], { timeout: LIST_LIMIT_MS, env });
    /** In the order that the binary starts them: libtest does not say when one starts. */
    const waiting = new Set(listed?.split(/\r?\n/).flatMap((line) => (0, results_cjs_1.listedTest)(line) ?? []));
    const running = new Map();
    const failed = new Map();
    /** Announced, but what the test printed hid its result. */
    const unclear = new Set();
    const threads = Number((0, arguments_cjs_1.flagValues)(harness, '--test-threads')[0] ?? process.env.RUST_TEST_THREADS) || (0, node_os_1.availableParallelism)();
    const identify = (name) => (0, results_cjs_1.testIn)(binary?.target, name);
    let describing;
    let [inFailures, printed] = [false, ''];
    function startNext() {
        for (const name of waiting) {
            if (running.size >= threads)
                return;
            waiting.delete(name);
            running.set(name, Date.now());
            events.start(name, identify(name));
            timeLimit.watch(name, identify(name));
        }
    }
    function readStatus(name, result) {
        const startedAt = running.get(name);
        const test = { ...identify(name), durationMs: startedAt && Date.now() - startedAt };
        waiting.delete(name);
        running.delete(name);
        timeLimit.release(name);
        if (result === 'ok')
            events.finish(name, { ...test, status: 'passed' });
        else if (/^ignored\b/.test(result))
            events.finish(name, { ...test, status: 'skipped' });
        else if (result === 'FAILED') {
            failed.set(name, '');
            events.start(name, { ...test, status: 'failed' });
        }
        else
            unclear.add(name);
        // With one thread the name is printed as the test starts, and its line ends only with the test or the binary.
        if (result === '')
            events.start(name, test);
        else
            startNext();
    }
    function readFailures(line) {
        const heading = /^---- (.+?)(?: - should panic| - compile(?: fail)?)? stdout ----$/.exec(line)?.[1];
        if (line === 'failures:')
            describing = undefined;
        else if (heading && (failed.has(heading) || unclear.has(heading)))
            describing = heading;
        else if (describing)
            failed.set(describing, (0, results_cjs_1.withLine)(failed.get(describing) ?? '', line));
        else if (unclear.has(line.trim()) && !failed.has(line.trim()))
            failed.set(line.trim(), '');
    }
    function read(line) {
        inFailures ||= line === 'failures:';
        // With `--nocapture`, what a test printed without a line end stands before its result.
        const start = Math.max(0, ...[...running.keys()].map((name) => line.lastIndexOf(`test ${name} `)));
        const [, name, result = ''] = STATUS_LINE.exec(line.slice(start)) ?? [];
        if (inFailures)
            readFailures(line);
        // A test may print a line that looks like a result.
        else if (name && (!listed || running.has(name) || waiting.has(name) || unclear.has(name)))
            readStatus(name, result);
        else
            printed = (0, results_cjs_1.withLine)(printed, line);
    }
    /** Without `whole`, the binary died, and the tests that it was running stay open. */
    function close(whole) {
        for (const [name, captured] of failed) {
            const output = captured.trim() || printed.slice(Math.max(0, printed.indexOf(`thread '${name}'`))).trim();
            events.finish(name, { ...identify(name), status: 'failed', error: (0, results_cjs_1.errorIn)(output) });
        }
        for (const name of running.keys())
            timeLimit.release(name);
        if (!whole)
            return;
        for (const name of unclear)
            if (!failed.has(name))
                events.finish(name, { ...identify(name), status: 'passed' });
        for (const name of running.keys())
            events.finish(name);
    }
    startNext();
    return { read, close };
}
