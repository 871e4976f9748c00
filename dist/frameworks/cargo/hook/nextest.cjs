"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.runNextest = runNextest;
const node_fs_1 = require("node:fs");
const arguments_cjs_1 = require("../../hooks/arguments.cjs");
const checks_cjs_1 = require("../../hooks/checks.cjs");
const console_cjs_1 = require("../../hooks/console.cjs");
const settings_cjs_1 = require("../../hooks/settings.cjs");
const results_cjs_1 = require("./results.cjs");
const workspace_cjs_1 = require("./workspace.cjs");
/** The status is set flush right in twelve columns, which what a test prints seldom is. */
const STATUS_LINE = /^(?=.{12} \[) *(?:TRY (\d+) )?([A-Z][^[a-z]*?) \[[ >]*(?:([\d.]+)s)? *\] (?:\([^)]*\) )?(\S+) (.+)$/;
const IS_NO_RESULT = /^(START|SLOW|SLW|RETRY|DELAY|TERMINATING|TRMNTG|SETUP)/;
const PASSES = /^(PASS|LEAK)$/;
/** The output of a passing test shows whether it ran to its end. */
const REPORTING = { '--status-level': 'skip', '--success-output': 'immediate', '--failure-output': 'immediate' };
const firstErrors = new Map();
function record({ id, test, status, isRetry, printed }, events) {
    const output = printed.replace(/^ *(output|stdout|stderr) [─-]+$/gm, '').trim();
    const fail = (error) => events.start(id, { ...test, status: 'failed', error });
    if (status === 'SKIP')
        events.finish(id, { ...test, status: 'skipped' });
    else if (/^(SIG)?(INT|TERM)$/.test(status))
        events.start(id, test);
    else if (/^(TIMEOUT|TMT)$/.test(status))
        fail({ message: 'Test timed out', output });
    else if (!PASSES.test(status)) {
        if (!isRetry)
            firstErrors.set(id, output);
        fail((0, results_cjs_1.errorIn)(output));
    }
    else if (/^running 1 test$/m.test(output) && !/^test result: /m.test(output))
        fail({ message: 'The test exited its process before it had ended.', output });
    else {
        const error = isRetry ? (0, results_cjs_1.errorIn)(firstErrors.get(id) ?? '') : undefined;
        events.finish(id, { ...test, status: 'passed', flaky: isRetry, error });
    }
}
/** A binary's id is `package`, `package::test` or `package::kind/name`. */
function targetOf(id) {
    const [, packageName, kind = 'test', name] = /^(.+?)(?:::(?:([\w-]+)\/)?(.+))?$/.exec(id) ?? [];
    const targets = workspace_cjs_1.workspace.targets.filter((target) => target.packageName === packageName);
    return targets.find((target) => (name ? target.name === name && target.kind === kind : target.kind === 'lib'));
}
function flagsFor(cargo) {
    const words = [...(0, arguments_cjs_1.withoutOptions)(cargo, ...Object.keys(REPORTING)), ...Object.entries(REPORTING).flat()];
    if (settings_cjs_1.settings.testTimeoutMs) {
        const [file, period] = [(0, settings_cjs_1.outputPath)('.toml'), `${settings_cjs_1.settings.testTimeoutMs}ms`];
        (0, node_fs_1.writeFileSync)(file, `[profile.default]\nslow-timeout = { period = "${period}", terminate-after = 1 }\n`);
        words.push(`--tool-config-file=test-runner:${file}`);
    }
    return (0, arguments_cjs_1.hasFlag)(cargo, '--no-tests') ? words : [...words, '--no-tests=pass'];
}
/** Reads nextest's console. Its JUnit report lacks the ignored tests, and its JSON comes only as each binary ends. */
async function runNextest({ command, cargo, harness }, events) {
    const readBuild = (0, results_cjs_1.buildReader)(events);
    let phase = 'build';
    let result;
    let statesPasses = false;
    const code = await (0, console_cjs_1.runReadingStderr)('cargo', [...command, ...flagsFor(cargo), '--', ...harness], (line) => {
        const [, attempt = '1', status, seconds = 0, binary = '', name = ''] = STATUS_LINE.exec(line) ?? [];
        statesPasses ||= /^ +Summary \[.* [1-9]\d* passed/.test(line);
        if (phase === 'summary')
            return;
        if (phase === 'build') {
            if (/^ +Starting \d+ tests? across/.test(line))
                phase = 'tests';
            else
                readBuild(line);
        }
        else if (status || /^(─{12}|-{12}| {5}Summary \[.*| +Cancel\w+ due to .*)$/.test(line)) {
            if (result)
                record(result, events);
            result = undefined;
            if (!status && line.includes('Summary ['))
                phase = 'summary';
            if (!status || IS_NO_RESULT.test(status))
                return;
            // A test that the selection leaves out is shown as skipped too.
            if (status === 'SKIP' && settings_cjs_1.isNarrowed && !harness.includes(name))
                return 'hide';
            const test = { ...(0, results_cjs_1.testIn)(targetOf(binary), name), durationMs: Number(seconds) * 1000 };
            result = { id: `${binary} ${name}`, test, status, isRetry: attempt !== '1', printed: '' };
        }
        else if (result) {
            result.printed = (0, results_cjs_1.withLine)(result.printed, line.replace(/^ {4}/, ''));
            if (PASSES.test(result.status))
                return 'hide';
        }
    });
    if (result)
        record(result, events);
    if (statesPasses && !events.hasResults)
        new checks_cjs_1.Checks('nextest').missing('line for each test', 'verdict');
    return code;
}
