"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.progress = void 0;
exports.follow = follow;
const errors_cjs_1 = require("../../hooks/errors.cjs");
const printed_cjs_1 = require("../../hooks/printed.cjs");
const selection_cjs_1 = require("../../hooks/selection.cjs");
const recorder_cjs_1 = require("../../javascript/hook/recorder.cjs");
const source_cjs_1 = require("../../javascript/hook/source.cjs");
/** Whether a suite is under way, and how many tests are in the suites that have not begun. */
exports.progress = { isRunning: false, waiting: 0 };
let printed;
const skippedByFile = new Map();
/** uvu only counts what is skipped, so the titles are read off the file. */
function nextSkipped(file) {
    if (file && !skippedByFile.has(file))
        skippedByFile.set(file, (0, source_cjs_1.skippedIn)(file));
    return skippedByFile.get(file ?? '')?.shift() || '(skipped)';
}
function errorOf(thrown) {
    const { expects: expected, actual, operator = '' } = Object(thrown);
    const compares = /^(is|equal|snapshot|fixture|type)$/.test(operator);
    const { message, stack, ...sides } = (0, errors_cjs_1.describeThrown)(thrown);
    return { message, stack, ...('expects' in Object(thrown) ? compares && (0, errors_cjs_1.comparison)({ expected, actual }) : sides) };
}
const catching = (onError) => (step) => async (state) => {
    try {
        await step(state);
    }
    catch (thrown) {
        onError(errorOf(thrown));
        throw thrown;
    }
};
/** Narrows a suite, and adds hooks to it that record its tests. */
function follow(context, suite, file, recorder) {
    const { events } = recorder;
    const titlesOf = (name) => (suite ? [suite, name] : [name]);
    const isWanted = (name) => (!file || (0, selection_cjs_1.isRequested)(file)) && !(0, selection_cjs_1.isFilteredOut)(titlesOf(name));
    if (context.only.length > 0 && context.tests.length > 0)
        events.write({ event: 'only', file });
    const all = context.only.length > 0 ? context.only : context.tests;
    const tests = all.filter(({ name }) => isWanted(name));
    const skipped = Array.from({ length: context.skips }, () => nextSkipped(file)).filter(isWanted);
    const needsHooks = tests.length > 0 || all.length === 0;
    exports.progress.waiting += tests.length;
    const pending = [...tests];
    let current;
    function finish() {
        if (!current)
            return;
        const { titles, began, error } = current;
        recorder.finish('current', { titles, file, status: error ? 'failed' : 'passed', durationMs: (0, recorder_cjs_1.now)() - began, error });
        current = undefined;
    }
    function next() {
        finish();
        if (!printed)
            (0, printed_cjs_1.overhear)((text) => printed?.add(text));
        printed = new printed_cjs_1.Printed();
        current = { titles: titlesOf(pending.shift()?.name ?? ''), began: (0, recorder_cjs_1.now)() };
        recorder.start('current', { titles: current.titles, file });
    }
    function open() {
        Object.assign(exports.progress, { isRunning: true, waiting: exports.progress.waiting - tests.length });
        for (const name of skipped)
            events.finish(undefined, { titles: titlesOf(name), file, status: 'skipped' });
    }
    function close() {
        finish();
        exports.progress.isRunning = false;
    }
    const inTest = catching((error) => Object.assign(current ?? {}, { error: current?.error ?? { ...error, output: printed?.take() } }));
    // uvu swallows the error of such a hook, leaves the rest of the suite out and exits with 0.
    const inHook = catching((error) => events.error('setup', error, file));
    Object.assign(context, {
        only: [],
        tests: tests.map(({ name, handler }) => ({ name, handler: inTest(handler) })),
        before: [open, ...(needsHooks ? context.before.map(inHook) : [])],
        bEach: [next, ...context.bEach.map(inTest)],
        aEach: context.aEach.map(inTest).map(inHook),
        after: [close, ...(needsHooks ? context.after.map(inHook) : [])],
    });
}
