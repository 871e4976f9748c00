"use strict";
const node_fs_1 = require("node:fs");
const node_util_1 = require("node:util");
const errors_cjs_1 = require("../../hooks/errors.cjs");
const events_cjs_1 = require("../../hooks/events.cjs");
const selection_cjs_1 = require("../../hooks/selection.cjs");
const settings_cjs_1 = require("../../hooks/settings.cjs");
const configure_cjs_1 = require("./configure.cjs");
/** The tool that has started Vitest, and has seen to the project's reporters. */
const WRAPPER = process.env.TEST_RUNNER_VITEST_WRAPPER;
function titlesOf(task) {
    return !task || task.filepath !== undefined ? [] : [...titlesOf(task.suite), task.name];
}
function identify(task) {
    return {
        titles: titlesOf(task),
        file: task.file?.filepath,
        line: task.location?.line,
        selector: task.file?.projectName,
        variant: task.file?.projectName,
    };
}
function describe({ name = 'Error', message = '', stack = '', stacks, expected, actual }) {
    const frames = stacks?.map(({ method, file, line, column }) => `    at ${method || '<anonymous>'} (${file}:${line}:${column})`);
    const compared = [expected, actual].some((value) => value !== undefined && value !== 'undefined');
    return {
        message: `${name}: ${message}`,
        stack: frames?.length ? frames.join('\n') : (0, errors_cjs_1.splitStack)(stack).stack,
        ...(compared && { expected: String(expected), received: String(actual) }),
    };
}
/** The line that Vite has underlined in its excerpt of the source. */
function markedLine({ frame = '' }) {
    return Number(/^\W*(\d+) *\|.*\n *\| *\^/m.exec((0, node_util_1.stripVTControlCharacters)(frame))?.[1]) || undefined;
}
class EventReporter {
    events = new events_cjs_1.EventStream(WRAPPER ?? 'vitest');
    finished = new Set();
    vitest;
    hasStarted = false;
    ended = false;
    async onInit(vitest) {
        this.vitest = vitest;
        (0, configure_cjs_1.applySettings)(vitest);
        if ([vitest, ...vitest.projects].some(({ config }) => config.bail))
            this.events.write({ event: 'stops-early' });
        if (!WRAPPER)
            await (0, configure_cjs_1.restoreReporters)(vitest);
        // Before version 3, Vitest exits without a word to any reporter when it finds no test file.
        process.on('exit', () => {
            if (!this.hasStarted && vitest.state.getFiles().length === 0)
                this.onTestRunEnd([]);
        });
    }
    onPathsCollected() {
        this.hasStarted = true;
    }
    onTestRunStart() {
        this.hasStarted = true;
    }
    onTestCaseReady({ task }) {
        if (!this.finished.has(task.id))
            this.events.start(task.id, identify(task));
    }
    onTestCaseResult({ task }) {
        this.finish(task);
    }
    onCoverage(coverage) {
        if (this.vitest)
            (0, configure_cjs_1.deferThresholds)(this.vitest);
        if (settings_cjs_1.settings.coverage === 'off' || !coverage)
            return;
        const path = (0, settings_cjs_1.outputPath)('.json');
        (0, node_fs_1.writeFileSync)(path, JSON.stringify(coverage));
        (0, events_cjs_1.announce)({ event: 'report', holds: 'coverage', path });
    }
    onTestRunEnd(_modules, unhandled = []) {
        if (this.ended)
            return;
        this.ended = true;
        for (const file of this.vitest?.state.getFiles() ?? [])
            this.sweep(file, file);
        for (const error of unhandled)
            this.events.error('unhandled', describe(error), error.VITEST_TEST_PATH);
        this.events.end();
    }
    /** Before version 3 this is all there is, so results arrive only at the end. */
    onFinished(files, unhandled) {
        this.onTestRunEnd(files, unhandled);
    }
    sweep(task, file) {
        // Vitest does not object to one inside a skipped group, which hides the other tests all the same.
        if (task.mode === 'only')
            this.events.write({ event: 'only', file: file.filepath });
        if (task.type !== 'suite') {
            this.finish(task);
            return;
        }
        for (const error of task.result?.errors ?? []) {
            if (this.reportsOnly(error, file))
                continue;
            // From Vitest 2, only the stack of an error in plain JavaScript tells where it came from.
            const isVites = error.plugin || error.loc || error.frame || error.stack?.includes(' ssrTransformScript ');
            const kind = task.tasks?.length ? 'setup' : isVites ? 'compile' : 'load';
            this.events.write({
                event: 'error',
                kind,
                error: describe(error),
                file: file.filepath,
                line: error.loc?.line ?? markedLine(error),
            });
        }
        for (const child of task.tasks ?? [])
            this.sweep(child, file);
    }
    reportsOnly(error, file) {
        const isOnly = error?.message?.includes('Unexpected .only modifier') ?? false;
        if (isOnly)
            this.events.write({ event: 'only', file: file?.filepath });
        return isOnly;
    }
    finish(task) {
        if (this.finished.has(task.id))
            return;
        const { state = task.mode, duration, retryCount, errors = [] } = task.result ?? {};
        const test = identify(task);
        // A test that is still running here was cut off; one with no result at all was never reached.
        if (task.result && (state === 'run' || state === 'queued')) {
            this.events.start(task.id, test);
            return;
        }
        this.finished.add(task.id);
        const status = state === 'pass' ? 'passed' : state === 'fail' ? 'failed' : 'skipped';
        const isLeftOut = status === 'skipped' && (0, selection_cjs_1.isFilteredOut)([...test.titles, ...(task.tags ?? []).map((tag) => `@${tag}`)]);
        this.reportsOnly(errors[0], task.file);
        const flaky = status === 'passed' && Boolean(retryCount);
        const error = errors[0] && describe(errors[0]);
        this.events.finish(task.id, isLeftOut ? undefined : { ...test, status, durationMs: duration, flaky, error });
    }
}
module.exports = EventReporter;
