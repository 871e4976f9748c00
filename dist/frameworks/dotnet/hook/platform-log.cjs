"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.readPlatformLog = readPlatformLog;
const lines_cjs_1 = require("./lines.cjs");
const names_cjs_1 = require("./names.cjs");
// Microsoft.Testing.Platform writes every change of a test's state to its trace log, with no extension.
const ENTRY_START = /^\d{4}-\d\d-\d\dT\S+ \S+ (TRACE|DEBUG|INFORMATION|WARNING|ERROR|CRITICAL) /;
const NODE = /TestNode = TestNode \{ Uid = TestNodeUid \{ Value = (.*?) \}, DisplayName = (.*?), Properties = \[/s;
const STATE = /[[,] (\w+)TestNodeStateProperty \{/;
const CAUSE = /TestNodeStateProperty \{ Explanation = (.*?)(?:, Exception = (.*?))?(?:, Timeout = [^}]*)? \}(?=, \w+Property \{| \] \} \}$)/ms;
const STATUSES = { Passed: 'passed', Skipped: 'skipped' };
const LONGEST_ENTRY = 1 << 20;
function* entriesOf(file) {
    let entry = '';
    for (const line of (0, lines_cjs_1.linesOf)(file)) {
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
    const className = type ? [namespace, type].filter(Boolean).join('.') : (0, names_cjs_1.testNamed)(id).className;
    return { ...(0, names_cjs_1.testNamed)(displayName, className), selector: method, file, line: Number(line) || undefined };
}
function resultOf(entry, test, state) {
    const [, explanation = '', exception = ''] = CAUSE.exec(entry) ?? [];
    const [, hours, minutes, seconds] = /Duration = (\d+):(\d+):([\d.]+)/.exec(entry) ?? [];
    const durationMs = ((Number(hours) * 60 + Number(minutes)) * 60 + Number(seconds)) * 1000 || undefined;
    const status = STATUSES[state] ?? 'failed';
    const at = exception.search(/\n\s*at \S/);
    const thrown = (at < 0 ? exception : exception.slice(0, at)).replace(/^[\w.]*VSTestException: /, '');
    const error = { message: explanation || thrown || state, stack: at < 0 ? undefined : exception.slice(at + 1) };
    return { ...test, status, durationMs, error: status === 'failed' ? error : undefined };
}
function readPlatformLog(file, onResult = () => { }) {
    const session = { hasTests: false, hasEnded: false, running: new Map() };
    for (const entry of entriesOf(file)) {
        const [, id, displayName = ''] = NODE.exec(entry) ?? [];
        const state = STATE.exec(entry)?.[1];
        if (id === undefined || !state) {
            if (entry.includes('INFORMATION Test module: '))
                session.target = (0, names_cjs_1.targetIn)(entry);
            session.hasTests ||= /(Starting test session|Test session UID)/.test(entry);
            session.hasEnded ||= /INFORMATION Test session '.*' ended with exit code/.test(entry);
        }
        else if (state !== 'Discovered') {
            const test = identify(entry, id, displayName);
            session.hasTests = true;
            if (state === 'InProgress')
                session.running.set(id, test);
            else {
                session.running.delete(id);
                onResult(resultOf(entry, test, state));
            }
        }
    }
    return session;
}
