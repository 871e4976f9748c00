"use strict";
const errors_cjs_1 = require("../../hooks/errors.cjs");
const events_cjs_1 = require("../../hooks/events.cjs");
const printed_cjs_1 = require("../../hooks/printed.cjs");
function describe(error) {
    const { message, value, stack = '', location } = error;
    const frames = [(0, errors_cjs_1.splitStack)(stack).stack, location && `    at ${location.file}:${location.line}`];
    // The message of each cause starts with its class.
    const causes = (0, errors_cjs_1.causesOf)(error).replace(/^Caused by: Error: (?=\w*Error: )/gm, 'Caused by: ');
    return { message: (0, errors_cjs_1.splitStack)(message ?? value ?? '').message + causes, stack: frames.find(Boolean) };
}
function outputOf({ stdout, stderr }) {
    const printed = new printed_cjs_1.Printed();
    for (const chunk of [...stdout, ...stderr])
        printed.add(chunk.toString());
    return printed.take();
}
function identify(test) {
    const [, project, , ...titles] = test.titlePath();
    const { file, line } = test.location;
    return { titles: project ? [`[${project}]`, ...titles] : titles, file, line, variant: project, selector: project };
}
function kindOf(message) {
    if (/SyntaxError|Cannot find (module|package)/.test(message))
        return 'load';
    return /webServer|globalSetup/.test(message) ? 'setup' : 'unhandled';
}
module.exports = class EventReporter {
    events = new events_cjs_1.EventStream('playwright');
    tests = [];
    failsOnFlakes = false;
    printsToStdio = () => false;
    onBegin(config, suite) {
        this.tests = suite.allTests();
        this.failsOnFlakes = config.failOnFlakyTests === true || process.argv.includes('--fail-on-flaky-tests');
    }
    onTestBegin(test) {
        this.events.start(test.id, identify(test));
    }
    onTestEnd(test, attempt) {
        if (attempt.status === 'interrupted')
            return;
        const isUnexpected = ({ status }) => status !== test.expectedStatus && status !== 'skipped';
        const first = test.results.find(isUnexpected);
        const status = isUnexpected(attempt) ? 'failed' : attempt.status === 'skipped' ? 'skipped' : 'passed';
        const unexpected = { message: `It was expected to have ${test.expectedStatus}, but ${first?.status}.` };
        const error = first && { ...describe(first.errors[0] ?? unexpected), output: outputOf(first) };
        const reported = {
            ...identify(test),
            status,
            flaky: Boolean(first),
            durationMs: attempt.duration,
            error,
        };
        reported.attachments = first?.attachments.flatMap(({ path }) => path ?? []);
        if (status !== 'failed') {
            this.events.finish(test.id, reported);
            return;
        }
        if (error?.message.includes("Executable doesn't exist at"))
            this.events.error('load', error);
        for (const { path } of attempt.attachments)
            if (path)
                this.events.write({ event: 'attachment', path });
        const causes = attempt.steps.flatMap((step) => (step.category === 'hook' && step.error ? step.title : []));
        // It may yet be retried, so its result stands only if nothing more is heard of it.
        this.events.start(test.id, { ...reported, causes });
    }
    onError(error) {
        const { message = '', location: { file, line } = {} } = error;
        if (message.includes('--forbid-only'))
            this.events.write({ event: 'only', file });
        else if (!message.includes('No tests found'))
            this.events.write({ event: 'error', kind: kindOf(message), error: describe(error), file, line });
    }
    onEnd({ status }) {
        if (status === 'timedout')
            this.events.error('aborted', { message: "Playwright's `globalTimeout` ended it." });
        if (status === 'interrupted')
            return;
        // Those after a failure in a serial group, and those of a project whose set-up project has failed.
        const expected = this.tests.filter(({ expectedStatus }) => expectedStatus !== 'skipped');
        const notRun = expected.filter(({ results }) => results.every((each) => each.status === 'skipped'));
        for (const test of notRun.filter(({ results }) => results.length === 0))
            this.events.finish(undefined, { ...identify(test), status: 'skipped' });
        if (notRun.length > 0)
            this.events.write({ event: 'stops-early' });
        if (this.failsOnFlakes && this.tests.some((test) => test.outcome() === 'flaky'))
            this.events.write({ event: 'inexcusable', why: 'Playwright is set to fail on a flaky test, and has met one' });
        this.events.end();
    }
};
