"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.wrap = wrap;
const arguments_cjs_1 = require("../../hooks/arguments.cjs");
const events_cjs_1 = require("../../hooks/events.cjs");
const settings_cjs_1 = require("../../hooks/settings.cjs");
const calls_cjs_1 = require("./calls.cjs");
const cargo_test_cjs_1 = require("./cargo-test.cjs");
const nextest_cjs_1 = require("./nextest.cjs");
const workspace_cjs_1 = require("./workspace.cjs");
async function runTests(given) {
    const events = new events_cjs_1.EventStream('cargo');
    (0, workspace_cjs_1.readWorkspace)(given.cargo);
    const calls = (0, calls_cjs_1.callsFor)(given, events);
    let isStopped = false;
    process.on('SIGINT', () => {
        isStopped = true;
    });
    for (const call of calls) {
        const [code, wasKilled] = (0, calls_cjs_1.usesNextest)(call) ? [await (0, nextest_cjs_1.runNextest)(call, events)] : await (0, cargo_test_cjs_1.runCargoTest)(call, events);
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
    const isTestRun = /^(test|t|nextest (run|r))$/.test(command.slice(start).join(' '));
    if (!isTestRun || (0, arguments_cjs_1.hasFlag)(given, '--no-run', '--list', '--help', '-h', '--message-format', '--format'))
        return false;
    // Quiet output names no tests.
    const parts = (words) => (0, arguments_cjs_1.splitAt)((0, arguments_cjs_1.withoutSwitches)(words, '-q', '--quiet'), '--');
    const [[own, ownHarness], [more, moreHarness]] = [parts(given.slice(command.length)), parts(settings_cjs_1.settings.args)];
    void runTests({ command, cargo: [...own, ...more], harness: [...ownHarness.slice(1), ...moreHarness.slice(1)] });
    return true;
}
