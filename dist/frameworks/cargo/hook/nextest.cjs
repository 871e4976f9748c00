"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.runNextest = runNextest;
const node_fs_1 = require("node:fs");
const arguments_cjs_1 = require("../../hooks/arguments.cjs");
const checks_cjs_1 = require("../../hooks/checks.cjs");
const console_cjs_1 = require("../../hooks/console.cjs");
const settings_cjs_1 = require("../../hooks/settings.cjs");
const build_output_cjs_1 = require("./build-output.cjs");
const records_cjs_1 = require("./records.cjs");
/** The status is set flush right in twelve columns, which what a test prints seldom is. */
const STATUS_LINE = /^(?=.{12} \[) *(?:TRY (\d+) )?([A-Z][^[a-z]*?) \[[ >]*(?:([\d.]+)s)? *\] (?:\([^)]*\) )?(\S+) (.+)$/;
const IS_NO_RESULT = /^(START|SLOW|SLW|RETRY|DELAY|TERMINATING|TRMNTG|SETUP)/;
const KEPT_OUTPUT = 1 << 15;
/** The output of a passing test shows whether it ran to its end. */
const REPORTING = { '--status-level': 'skip', '--success-output': 'immediate', '--failure-output': 'immediate' };
const passes = ({ status }) => /^(PASS|LEAK)$/.test(status);
/** Reads nextest's console. Its JUnit report lacks the ignored tests, and its JSON comes only as each binary ends. */
class Console {
    session;
    build;
    firstErrors = new Map();
    phase = 'build';
    result;
    constructor(session) {
        this.session = session;
        this.build = new build_output_cjs_1.BuildOutput(session.events, session.workspace);
    }
    read(line) {
        const [, attempt = '1', status, seconds = 0, binary = '', name = ''] = STATUS_LINE.exec(line) ?? [];
        if (this.phase === 'build') {
            if (/^ +Starting \d+ tests? across/.test(line))
                this.phase = 'tests';
            else
                this.build.read(line);
        }
        else if (this.phase === 'summary')
            return undefined;
        else if (status || /^(─{12}|-{12}| {5}Summary \[.*| +Cancel\w+ due to .*)$/.test(line)) {
            this.close();
            if (!status && line.includes('Summary ['))
                this.phase = 'summary';
            if (!status || IS_NO_RESULT.test(status))
                return undefined;
            const test = { ...(0, records_cjs_1.testIn)(this.targetOf(binary), name), durationMs: Number(seconds) * 1000 };
            this.result = { id: `${binary} ${name}`, test, status, isRetry: attempt !== '1', output: '' };
            // A test that the selection leaves out is shown as skipped too.
            if (status !== 'SKIP' || !settings_cjs_1.isNarrowed || this.session.harnessArgs.includes(name))
                return undefined;
            this.result = undefined;
            return 'hide';
        }
        else if (this.result) {
            this.result.output = `${this.result.output}${line.replace(/^ {4}/, '')}\n`.slice(-KEPT_OUTPUT);
            if (passes(this.result))
                return 'hide';
        }
        return undefined;
    }
    close() {
        const { result, session } = this;
        this.result = undefined;
        if (!result)
            return;
        const { id, test, status, isRetry } = result;
        const output = result.output.replace(/^ *(output|stdout|stderr) [─-]+$/gm, '').trim();
        const errorOf = (text) => (0, records_cjs_1.errorIn)(text, session.workspace);
        const fail = (error) => session.events.start(id, { ...test, status: 'failed', error });
        if (status === 'SKIP')
            session.events.finish(id, { ...test, status: 'skipped' });
        else if (/^(SIG)?(INT|TERM)$/.test(status))
            session.events.start(id, test);
        else if (/^(TIMEOUT|TMT)$/.test(status))
            fail({ message: 'Test timed out', output });
        else if (!passes(result)) {
            if (!isRetry)
                this.firstErrors.set(id, output);
            fail(errorOf(output));
        }
        else if (/^running 1 test$/m.test(output) && !/^test result: /m.test(output))
            fail({ message: 'The test exited its process before it had ended.', output });
        else {
            const error = isRetry ? errorOf(this.firstErrors.get(id) ?? '') : undefined;
            session.events.finish(id, { ...test, status: 'passed', flaky: isRetry, error });
        }
    }
    /** A binary's id is `package`, `package::test` or `package::kind/name`. */
    targetOf(id) {
        const [, packageName, kind, name] = /^(.+?)(?:::(?:([\w-]+)\/)?(.+))?$/.exec(id) ?? [];
        return this.session.workspace.targets.find((target) => target.packageName === packageName &&
            (name === undefined ? target.kind === 'lib' : target.name === name && target.kind === (kind ?? 'test')));
    }
}
function limitFlags() {
    if (!settings_cjs_1.settings.testTimeoutMs)
        return [];
    const file = (0, settings_cjs_1.outputPath)('.toml');
    (0, node_fs_1.writeFileSync)(file, `[profile.default]\nslow-timeout = { period = "${settings_cjs_1.settings.testTimeoutMs}ms", terminate-after = 1 }\n`);
    return [`--tool-config-file=test-runner:${file}`];
}
/** Resolves with the exit code. */
async function runNextest({ command, cargo, harness }, session) {
    const words = [
        ...(0, arguments_cjs_1.withoutOptions)(cargo, ...Object.keys(REPORTING)),
        ...Object.entries(REPORTING).flat(),
        ...limitFlags(),
        ...((0, arguments_cjs_1.hasFlag)(cargo, '--no-tests') ? [] : ['--no-tests=pass']),
    ];
    const reader = new Console(session);
    let statesPasses = false;
    const code = await (0, console_cjs_1.runReadingStderr)('cargo', [...command, ...words, '--', ...harness], (line) => {
        statesPasses ||= /^ +Summary \[.* [1-9]\d* passed/.test(line);
        return reader.read(line);
    });
    reader.close();
    if (statesPasses && !session.events.hasResults)
        new checks_cjs_1.Checks('nextest').missing('line for each test', 'verdict');
    return code;
}
