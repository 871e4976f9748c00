"use strict";
// Loaded into the process of each test file. After `process.exit(0)` Node reports the file as passed, and loses the
// results, failures too, that the file had not yet sent.
Object.defineProperty(exports, "__esModule", { value: true });
const node_worker_threads_1 = require("node:worker_threads");
const checks_cjs_1 = require("../../hooks/checks.cjs");
const errors_cjs_1 = require("../../hooks/errors.cjs");
const events_cjs_1 = require("../../hooks/events.cjs");
require("./output.cjs");
const HARNESS = 'NativeModule internal/test_runner/harness';
const hasLoadedHarness = () => process.moduleLoadList?.includes(HARNESS) === true;
function usesTestRunner() {
    if (hasLoadedHarness())
        return true;
    // The answer holds only if loading it would have shown.
    require('node:test');
    return !hasLoadedHarness() && new checks_cjs_1.Checks('Node').missing(`\`${HARNESS}\``, 'verdict');
}
function guardExit() {
    // A process that a test forks inherits these flags, and may exit as it likes.
    const isOurs = (word, at, all) => word.endsWith(__filename) || all[at + 1] === __filename;
    if (process.env.NODE_TEST_CONTEXT)
        process.execArgv = process.execArgv.filter((...word) => !isOurs(...word));
    const { exit } = process;
    process.exit = function guardedExit(code) {
        const trace = { stack: '' };
        Error.captureStackTrace(trace, guardedExit);
        const { stack = '' } = (0, errors_cjs_1.splitStack)(trace.stack);
        const byNodeItself = /^.*node:internal/.test(stack);
        if (!byNodeItself && Number(code ?? process.exitCode ?? 0) === 0 && usesTestRunner()) {
            const message = 'process.exit() was called while tests were running, so their results were lost.';
            (0, events_cjs_1.announce)({ event: 'error', kind: 'aborted', file: process.argv[1], error: { message, stack } });
        }
        return exit.call(process, code);
    };
}
if (node_worker_threads_1.isMainThread)
    guardExit();
