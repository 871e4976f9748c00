"use strict";
var __importDefault = (this && this.__importDefault) || function (mod) {
    return (mod && mod.__esModule) ? mod : { "default": mod };
};
const node_fs_1 = require("node:fs");
const node_path_1 = __importDefault(require("node:path"));
const node_stream_1 = require("node:stream");
const node_url_1 = require("node:url");
const errors_cjs_1 = require("../../hooks/errors.cjs");
const events_cjs_1 = require("../../hooks/events.cjs");
const selection_cjs_1 = require("../../hooks/selection.cjs");
const settings_cjs_1 = require("../../hooks/settings.cjs");
const source_cjs_1 = require("../../javascript/hook/source.cjs");
const coverage_cjs_1 = require("./coverage.cjs");
const running_cjs_1 = require("./running.cjs");
const KEPT_STDERR = 8000;
/** Beside a failed test, nothing but this note tells of such an error. */
const LATE_ERROR = /^Error: .* generated asynchronous activity after the test ended/s;
const fileOf = ({ file = '' }) => (file.startsWith('file:') ? (0, node_url_1.fileURLToPath)(file) : file);
const isFile = (data) => data.nesting === 0 && node_path_1.default.resolve(data.name) === node_path_1.default.resolve(fileOf(data));
const idOf = (data) => isFile(data) ? fileOf(data) : [fileOf(data), data.line, data.nesting, data.name].join(':');
const events = new events_cjs_1.EventStream('node-test');
const running = new running_cjs_1.Running(events);
const testFiles = new Set();
const stderr = new Map();
/** By nesting: what was last started, and what is being reported. Reports come in the order of the source. */
const started = [];
const reported = [];
/** The failures below the outermost group that is being reported. */
const failedBelow = new Map();
let interrupted = false;
/** The last thing that was reported is a late error, which explains the failure of its file. */
let endsInLateError = false;
function begin(data) {
    if (isFile(data)) {
        testFiles.add(fileOf(data));
        running.open(idOf(data), { titles: [node_path_1.default.relative('.', fileOf(data))], file: fileOf(data), selector: '0' }, undefined, true);
        return;
    }
    started.splice(data.nesting, started.length, data);
    const parent = started[data.nesting - 1];
    const test = { titles: started.map(({ name }) => name), file: fileOf(data), line: data.line };
    running.open(idOf(data), test, parent ? idOf(parent) : fileOf(data), false);
}
/** Node reports a file as a test if it failed outside its tests, or had none. A script of bare assertions is a test. */
function reportFile(data, passed) {
    const file = fileOf(data);
    const titles = [node_path_1.default.relative('.', file)];
    const source = (0, node_fs_1.readFileSync)(file, 'utf8');
    const printed = (0, errors_cjs_1.splitStack)((stderr.get(file) ?? '').replace(/\nNode\.js v\S+\s*$/, '').trim());
    const signal = Object(data.details?.error).signal;
    const said = printed.message ? printed : (0, errors_cjs_1.describeThrown)(data.details?.error);
    const error = signal
        ? { ...said, message: `The process of ${titles[0]} was killed by ${signal}.\n${printed.message}` }
        : said;
    // A helper in a folder of tests is run like any other file there.
    const isScript = !source.includes('node:test') && (/[._-](test|spec)\.\w+$/.test(file) || (0, source_cjs_1.onlyAsserts)(file));
    if (passed)
        events.write({ event: 'loaded', files: [file] });
    if (passed && isScript && !(0, selection_cjs_1.isFilteredOut)(titles))
        events.finish(undefined, { titles, file, status: 'passed' });
    else if (!passed && isScript && error.message.includes('AssertionError')) {
        events.finish(undefined, { titles, file, status: 'failed', error, selector: '0' });
    }
    else if (!passed && !endsInLateError)
        events.error(printed.message && !signal ? 'load' : 'aborted', error, file);
}
/** A subtest runs only through its parent, and only a parent's result tells that it is a test and not a group. */
function selectThrough(parent) {
    for (const test of failedBelow.values()) {
        if (parent.every((title, index) => title === test.titles[index]))
            test.selector = String(parent.length);
    }
}
function record(test) {
    if (test.status !== 'failed') {
        events.finish(undefined, test);
        return;
    }
    const id = `failed ${failedBelow.size}`;
    failedBelow.set(id, test);
    events.start(id, test);
}
const checked = new Set();
const sharesProcess = /-test-isolation[= ]none/.test([...process.execArgv, process.env.NODE_OPTIONS].join(' '));
/** Without isolation Node obeys `.only` unasked, and tells of no test that it hides. */
function checkOnly(file) {
    if (!sharesProcess || !file || checked.has(file))
        return;
    checked.add(file);
    if ((0, source_cjs_1.usesOnly)(file))
        events.write({ event: 'only', file });
}
function reportTest(data, passed) {
    const chain = reported.slice(0, data.nesting + 1);
    const { hasChildren = false, childFailed = false } = chain[data.nesting] ?? {};
    const { type, duration_ms: durationMs, error: wrapper } = data.details ?? {};
    const isSkipped = data.skip !== undefined || data.todo !== undefined;
    const failed = !passed && !isSkipped;
    for (const outer of chain.slice(0, -1))
        Object.assign(outer, { hasChildren: true, childFailed: outer.childFailed || failed });
    const titles = chain.map((link) => link.data.name);
    const file = fileOf(chain[0]?.data ?? data);
    if (data.nesting === 0)
        checkOnly(file);
    const error = failed ? { ...(0, errors_cjs_1.describeThrown)(wrapper?.cause ?? wrapper), output: wrapper?.printed } : undefined;
    const byItself = failed && wrapper?.failureType !== 'subtestsFailed';
    if (type === 'suite') {
        const wasOnlyCancelled = childFailed && wrapper?.failureType === 'cancelledByParent';
        if (error && byItself && !wasOnlyCancelled)
            events.error('setup', error, file);
        return;
    }
    if (childFailed)
        selectThrough(titles);
    if ((hasChildren && !byItself) || (isSkipped && (0, selection_cjs_1.isFilteredOut)(titles)))
        return;
    const status = isSkipped ? 'skipped' : passed ? 'passed' : 'failed';
    record({ titles, status, durationMs, file, line: file === fileOf(data) ? data.line : undefined, error });
}
function handle(type, data) {
    const isCancelled = /^(cancelledByParent|testAborted)$/.test(data.details?.error?.failureType ?? '');
    if (interrupted && data.details && (isCancelled || isFile(data)))
        return;
    if (type === 'test:dequeue')
        begin(data);
    else if (type === 'test:complete')
        running.close(idOf(data));
    else if (type === 'test:start')
        reported.splice(data.nesting, reported.length, { data, hasChildren: false, childFailed: false });
    else if (type === 'test:diagnostic' && LATE_ERROR.test(data.message ?? '')) {
        events.error('unhandled', { message: data.message ?? '' }, fileOf(data) || undefined);
        endsInLateError = true;
    }
    else if (type === 'test:stderr') {
        const file = node_path_1.default.resolve(fileOf(data));
        stderr.set(file, `${stderr.get(file) ?? ''}${data.message?.replace(/\n?$/, '\n')}`.slice(-KEPT_STDERR));
    }
    else if (type === 'test:coverage' && settings_cjs_1.settings.coverage !== 'off')
        (0, coverage_cjs_1.saveCoverage)(data.summary?.files ?? [], testFiles);
    else if (type === 'test:pass' || type === 'test:fail') {
        running.close(idOf(data));
        (isFile(data) ? reportFile : reportTest)(data, type === 'test:pass');
        endsInLateError = false;
        if (data.nesting > 0)
            return;
        for (const [id, test] of failedBelow)
            events.finish(id, test);
        failedBelow.clear();
    }
}
// Node holds back a file's results until the files before it have ended. On SIGINT it lets them go and exits at once,
// before any reporter has seen them, so that exit is put off for a moment.
process.prependListener('SIGINT', () => {
    interrupted = true;
    const { exit } = process;
    process.exit = (() => undefined);
    setTimeout(() => exit(1), 500);
});
module.exports = new node_stream_1.Transform({
    writableObjectMode: true,
    transform({ type, data }, _encoding, done) {
        handle(type, data);
        done();
    },
    flush(done) {
        if (!interrupted)
            events.end();
        done();
    },
});
