"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.targetOfReport = targetOfReport;
exports.runningUnderVstest = runningUnderVstest;
exports.readPlatformLog = readPlatformLog;
const xml_cjs_1 = require("../../hooks/xml.cjs");
const TEST_CASE = /DataCollectionTestCaseEventHandler: Test case '(.*) - ([\da-f-]{36})' (started|completed)/;
const ENTRY_START = /^\d{4}-\d\d-\d\dT\S+ \S+ (TRACE|DEBUG|INFORMATION|WARNING|ERROR|CRITICAL) /;
const NODE = /TestNode = TestNode \{ Uid = TestNodeUid \{ Value = (.*?) \}, DisplayName = (.*?), Properties = \[/s;
const STATE = /[[,] (\w+)TestNodeStateProperty \{/;
const CAUSE = /TestNodeStateProperty \{ Explanation = (.*?)(?:, Exception = (.*?))?(?:, Timeout = [^}]*)? \}(?=, \w+Property \{| \] \} \}$)/ms;
const STATUSES = { Passed: 'passed', Skipped: 'skipped' };
const LONGEST_ENTRY = 1 << 20;
/** A test under the titles that it has in a TRX report. `name` may start with its class. */
function testNamed(name, className = /^[^\s(]+(?=\.[^.(]+(\(|$))/.exec(name)?.[0]) {
    if (!className)
        return { titles: [name] };
    return { className, titles: [className, name.startsWith(`${className}.`) ? name.slice(className.length + 1) : name] };
}
/** The target framework that a path of the build's output names. */
const targetIn = (file) => [...file.matchAll(/[\\/_](net(?:coreapp)?\d[\d.]*\d(?:-[a-z]+[\d.]*)?)(?=[\\/_])/g)].at(-1)?.[1];
async function targetOfReport(file) {
    for await (const { codeBase } of (0, xml_cjs_1.elementsNamed)('TestMethod', file))
        if (codeBase)
            return targetIn(codeBase);
    return undefined;
}
/** The tests that had started and not ended, by the log of the process that VSTest's `--blame` runs in. */
async function runningUnderVstest(file, sequences) {
    const running = new Map();
    for await (const line of (0, xml_cjs_1.linesOf)(file)) {
        const [, name = '', id, state] = TEST_CASE.exec(line) ?? [];
        if (id && state === 'started')
            running.set(id, testNamed(name));
        else if (id)
            running.delete(id);
    }
    // The log may have only a test's display name. After a crash, a sequence file has its class too.
    for (const sequence of sequences)
        for await (const { Name = '', DisplayName, Completed } of (0, xml_cjs_1.elementsNamed)('Test', sequence))
            for (const [id, { titles }] of Completed === 'False' ? running : [])
                if (titles.length === 1 && titles[0] === DisplayName)
                    running.set(id, testNamed(Name));
    return running;
}
async function* entriesOf(file) {
    let entry = '';
    for await (const line of (0, xml_cjs_1.linesOf)(file)) {
        if (ENTRY_START.test(line)) {
            yield entry;
            entry = line;
        }
        else if (entry.length < LONGEST_ENTRY)
            entry += `\n${line}`;
    }
    yield entry;
}
function identify(entry, id, displayName) {
    const [, namespace, type, method] = /Namespace = (.*?), TypeName = (.*?), MethodName = (.*?), /.exec(entry) ?? [];
    const [, file, line] = /FilePath = (.*?), LineSpan = .*?Line = (\d+)/.exec(entry) ?? [];
    // Older NUnit adapters name the class only in the id.
    const className = type ? [namespace, type].filter(Boolean).join('.') : testNamed(id).className;
    return { ...testNamed(displayName, className), selector: method, file, line: Number(line) || undefined };
}
function resultOf(entry, test, state) {
    const [, explanation = '', exception = ''] = CAUSE.exec(entry) ?? [];
    const [, hours, minutes, seconds] = /Duration = (\d+):(\d+):([\d.]+)/.exec(entry) ?? [];
    const durationMs = ((Number(hours) * 60 + Number(minutes)) * 60 + Number(seconds)) * 1000 || undefined;
    const status = STATUSES[state] ?? 'failed';
    const [thrown = '', stack] = exception.replace(/^[\w.]*VSTestException: /, '').split(/\n(\s*at \S.*)/s);
    const error = { message: explanation || thrown || state, stack };
    return { ...test, status, durationMs, error: status === 'failed' ? error : undefined };
}
/**
 * Microsoft.Testing.Platform writes every change of a test's state to its trace log, with no extension.
 * `hasTests` is whether the process began to run tests, as opposed to watching the one that did.
 */
async function readPlatformLog(file, onResult) {
    const running = new Map();
    let target;
    let [hasTests, hasEnded] = [false, false];
    for await (const entry of entriesOf(file)) {
        const [, id, displayName = ''] = NODE.exec(entry) ?? [];
        const state = STATE.exec(entry)?.[1];
        if (id === undefined || !state) {
            if (entry.includes('INFORMATION Test module: '))
                target = targetIn(entry);
            hasTests ||= /(Starting test session|Test session UID)/.test(entry);
            hasEnded ||= /INFORMATION Test session '.*' ended with exit code/.test(entry);
        }
        else if (state !== 'Discovered') {
            hasTests = true;
            if (state === 'InProgress')
                running.set(id, identify(entry, id, displayName));
            else {
                running.delete(id);
                onResult?.(resultOf(entry, identify(entry, id, displayName), state));
            }
        }
    }
    return { file, target, hasTests, hasEnded, running };
}
