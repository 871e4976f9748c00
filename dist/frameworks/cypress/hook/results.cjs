"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.recordResults = recordResults;
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const errors_cjs_1 = require("../../hooks/errors.cjs");
const sides_cjs_1 = require("../../javascript/hook/sides.cjs");
const source_cjs_1 = require("../../javascript/hook/source.cjs");
/** The test that Cypress makes up for a file that throws as it loads. */
const OUTSIDE = 'An uncaught error was detected outside of a test';
function testOf({ title, state, duration, displayError, attempts = [] }, file) {
    const status = state === 'passed' ? 'passed' : /^(pending|skipped)$/.test(state) ? 'skipped' : 'failed';
    const error = (0, errors_cjs_1.splitStack)(displayError ?? `The test is ${state}.`);
    return {
        titles: title,
        file,
        status,
        durationMs: duration,
        flaky: status === 'passed' && attempts.some((attempt) => attempt.state === 'failed'),
        error: status === 'failed' ? { ...error, ...(0, sides_cjs_1.sidesOfSentence)(error.message) } : undefined,
    };
}
const lettersOf = (text) => text.replace(/[^\p{L}\p{N}]/gu, '');
/** Cypress names a failure's screenshot `group -- title (failed).png`, without what a file's name may not hold. */
function withScreenshots(test, files) {
    const isOwn = RegExp(`^${lettersOf(test.titles.join(''))}((before|after)\\p{L}+hook)?failed`, 'u');
    return { ...test, attachments: files.filter((file) => isOwn.test(lettersOf((0, node_path_1.basename)(file)))) };
}
function recordRun({ spec: { absolute: file }, error, tests, screenshots = [] }, events) {
    const results = (tests ?? []).map((test) => testOf(test, file));
    for (const test of results)
        if (test.error && test.titles.at(-1) === OUTSIDE)
            events.error('load', test.error, file);
        else
            events.finish(undefined, test.error
                ? withScreenshots(test, screenshots.map(({ path }) => path))
                : test);
    if (error)
        events.error(results.length > 0 ? 'aborted' : 'load', (0, errors_cjs_1.splitStack)(error), file);
    if (tests?.some(({ state }) => state === 'skipped'))
        events.write({ event: 'stops-early' });
    if ((0, node_fs_1.existsSync)(file) && /\.[cm]?[jt]sx?$/.test(file) && (0, source_cjs_1.usesOnly)(file))
        events.write({ event: 'only', file });
    if (results.some(({ status }) => status === 'failed'))
        for (const { path } of screenshots)
            events.write({ event: 'attachment', path });
}
/** False if Cypress has written none, as when it could not start. */
function recordResults(file, events) {
    let runs;
    try {
        ({ runs } = JSON.parse((0, node_fs_1.readFileSync)(file, 'utf8')));
    }
    catch {
        return false;
    }
    for (const run of runs ?? [])
        recordRun(run, events);
    return runs !== undefined;
}
