"use strict";
const node_fs_1 = require("node:fs");
const node_util_1 = require("node:util");
const errors_cjs_1 = require("../../hooks/errors.cjs");
const events_cjs_1 = require("../../hooks/events.cjs");
const printed_cjs_1 = require("../../hooks/printed.cjs");
const selection_cjs_1 = require("../../hooks/selection.cjs");
const settings_cjs_1 = require("../../hooks/settings.cjs");
const api_cjs_1 = require("./api.cjs");
const configure_cjs_1 = require("./configure.cjs");
const titlesOf = (item) => (item.type === 'module' ? [] : [...titlesOf(item.parent), item.name]);
function identify(test) {
    const variant = test.project.name || undefined;
    return { titles: titlesOf(test), file: test.module.moduleId, line: test.location?.line, selector: variant, variant };
}
function describe(error) {
    const { name = 'Error', message, stack = '', stacks, expected, actual, ...others } = error;
    const frames = stacks?.map((at) => `    at ${at.method || '<anonymous>'} (${at.file}:${at.line}:${at.column})`);
    const compared = [expected, actual].some((value) => value !== undefined && value !== 'undefined');
    return {
        // What has no message is no error, but a plain object that was thrown.
        message: message === undefined ? (0, errors_cjs_1.show)(others) : `${name}: ${message}${(0, errors_cjs_1.causesOf)(error)}`,
        stack: frames?.length ? frames.join('\n') : (0, errors_cjs_1.splitStack)(stack).stack,
        ...(compared && { expected: String(expected), received: String(actual) }),
    };
}
/** The line that Vite has underlined in its excerpt of the source. */
function markedLine({ frame = '' }) {
    return Number(/^\W*(\d+) *\|.*\n *\| *\^/m.exec((0, node_util_1.stripVTControlCharacters)(frame))?.[1]) || undefined;
}
/** Vitest only logs a global teardown that fails, and exits with 0. */
function reportErrorsOnClose({ logger }) {
    api_cjs_1.checks.patch(logger, 'error', 'extra', (log) => (...args) => {
        if (args[0] === 'error during close')
            (0, events_cjs_1.announce)({ event: 'error', kind: 'setup', error: (0, errors_cjs_1.describeThrown)(args[1]) });
        log.apply(logger, args);
    });
}
module.exports = class EventReporter {
    events = new events_cjs_1.EventStream(api_cjs_1.WRAPPER ?? 'vitest');
    finished = new Set();
    /** By the test, until it has ended. */
    printed = new Map();
    vitest;
    async onInit(vitest) {
        this.vitest = vitest;
        (0, configure_cjs_1.applySettings)(vitest);
        if ([vitest, ...vitest.projects].some(({ config }) => config.bail))
            this.events.write({ event: 'stops-early' });
        this.events.write({ event: 'excludes', setting: "Vitest's `exclude`", globs: (0, configure_cjs_1.excludedIn)(vitest) });
        reportErrorsOnClose(vitest);
        if (!api_cjs_1.WRAPPER)
            await (0, configure_cjs_1.restoreReporters)(vitest);
        if (Number.parseInt(vitest.version ?? '', 10) >= 3)
            return;
        // Earlier versions do not call the methods below that tell of tests.
        const report = (0, settings_cjs_1.outputPath)('.json');
        this.events.builtInReport(report, (0, selection_cjs_1.namePattern)());
        // This writes it there, whatever `outputFile` the project has set for its own.
        const json = await (0, configure_cjs_1.addReporter)(vitest, 'json');
        api_cjs_1.checks.patch(json, 'writeReport', 'verdict', () => (text) => (0, node_fs_1.writeFileSync)(report, text));
        process.on('exit', () => this.events.end());
    }
    onTestCaseReady(test) {
        if (!this.finished.has(test.id))
            this.events.start(test.id, identify(test));
    }
    onUserConsoleLog({ taskId = '', content }) {
        if (this.finished.has(taskId))
            return;
        if (!this.printed.has(taskId))
            this.printed.set(taskId, new printed_cjs_1.Printed());
        this.printed.get(taskId)?.add(content);
    }
    onTestCaseResult(test) {
        const { state, errors: [error] = [] } = test.result();
        if (this.finished.has(test.id))
            return;
        // A pending test that has a time was cut off. One without was never reached, even if it was called ready.
        if (state === 'pending' && test.diagnostic()) {
            this.onTestCaseReady(test);
            return;
        }
        this.finished.add(test.id);
        const output = this.printed.get(test.id)?.take();
        this.printed.delete(test.id);
        const status = state === 'pending' ? 'skipped' : state;
        const { duration: durationMs, flaky } = test.diagnostic() ?? {};
        const reported = {
            ...identify(test),
            status,
            durationMs,
            flaky,
            error: error && { ...describe(error), output },
        };
        const tags = (test.tags ?? []).map((tag) => `@${tag}`);
        this.reportsOnly(error, test.module.moduleId);
        const isLeftOut = status === 'skipped' && (0, selection_cjs_1.isFilteredOut)([...reported.titles, ...tags]);
        this.events.finish(test.id, isLeftOut ? undefined : reported);
    }
    onCoverage(coverage) {
        if (!coverage)
            return;
        if (this.vitest)
            (0, configure_cjs_1.deferThresholds)(this.vitest);
        if (settings_cjs_1.settings.coverage !== 'off')
            (0, events_cjs_1.announceCoverage)(JSON.stringify(coverage), '.json');
    }
    onTestRunEnd(files, unhandled) {
        for (const file of files)
            this.reportRest(file, file.moduleId);
        for (const error of unhandled)
            this.events.error('unhandled', describe(error), error.VITEST_TEST_PATH);
        this.events.end();
    }
    /** The errors of files and groups, and the tests that have had no result of their own. */
    reportRest(item, file) {
        // Vitest does not object to one inside a skipped group, which hides the other tests all the same.
        if (item.type !== 'module' && item.options.mode === 'only')
            this.events.write({ event: 'only', file });
        if (item.type === 'test') {
            this.onTestCaseResult(item);
            return;
        }
        for (const error of item.errors()) {
            if (this.reportsOnly(error, file))
                continue;
            // Only the stack of an error in plain JavaScript tells where it came from.
            const isVites = error.plugin || error.loc || error.frame || error.stack?.includes(' ssrTransformScript ');
            const kind = item.children.size > 0 ? 'setup' : isVites ? 'compile' : 'load';
            const line = error.loc?.line ?? markedLine(error);
            this.events.write({ event: 'error', kind, error: describe(error), file, line });
        }
        for (const child of item.children)
            this.reportRest(child, file);
    }
    reportsOnly(error, file) {
        const isOnly = error?.message?.includes('Unexpected .only modifier') ?? false;
        if (isOnly)
            this.events.write({ event: 'only', file });
        return isOnly;
    }
};
