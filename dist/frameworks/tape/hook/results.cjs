"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.begin = begin;
exports.attach = attach;
const checks_cjs_1 = require("../../hooks/checks.cjs");
const errors_cjs_1 = require("../../hooks/errors.cjs");
const selection_cjs_1 = require("../../hooks/selection.cjs");
const settings_cjs_1 = require("../../hooks/settings.cjs");
const library_cjs_1 = require("../../javascript/hook/library.cjs");
const recorder_cjs_1 = require("../../javascript/hook/recorder.cjs");
const checks = new checks_cjs_1.Checks('tape');
/** Of the tests that have begun and not ended, the way to fail each. The innermost is last. */
const running = new Set();
const waiting = new Set();
let [recorder, count, hasBegun, isFocused] = [
    undefined,
    0,
    false,
    false,
];
function errorOf(assertion) {
    const { name, operator, error } = assertion;
    const thrown = (0, errors_cjs_1.describeThrown)(error);
    if (operator === 'error')
        return thrown;
    const sides = /^(not|ok$|throws|doesNot)/.test(operator ?? '') ? {} : (0, errors_cjs_1.comparison)(assertion);
    return { message: `AssertionError: ${String(name)}`, stack: thrown.stack, ...sides };
}
/** A test can still fail after its end, as by its plan, so its result stays open. A mere group of subtests has none. */
function follow(test, titles, file, to) {
    const id = String(++count);
    const causes = [];
    let [began, asserted, skips, isGroup, durationMs] = [0, 0, 0, false, -1];
    let error;
    function update() {
        const isSkipped = test._skip || test._todo || (asserted > 0 && skips === asserted);
        const status = error ? 'failed' : isSkipped ? 'skipped' : 'passed';
        if (isGroup && asserted === 0 && !error)
            to.finish(id);
        else
            to.update(id, {
                titles,
                file,
                status,
                error,
                durationMs: Math.max(durationMs, 0),
                ...(causes.length > 1 && { causes }),
            });
    }
    function fail(cause) {
        error ??= cause;
        causes.push(cause.message.split('\n', 1)[0] ?? '');
        update();
    }
    waiting.add(test);
    test.on('prerun', () => {
        [began, hasBegun] = [(0, recorder_cjs_1.now)(), true];
        waiting.delete(test);
        running.add(fail);
        to.start(id, { titles, file });
    });
    test.on('test', (subtest) => {
        subtest.on('prerun', () => {
            isGroup = true;
            update();
        });
        follow(subtest, [...titles, subtest.name], file, to);
    });
    test.on('result', (result) => {
        // At its exit, tape also fails the tests that it never began.
        if (typeof result === 'string' || waiting.has(test))
            return;
        asserted += 1;
        if (result.skip || result.todo)
            skips += 1;
        else if (!result.ok)
            fail(errorOf(result));
    });
    test.on('end', () => {
        running.delete(fail);
        durationMs = (0, recorder_cjs_1.now)() - began;
        update();
    });
}
function begin() {
    if (recorder)
        return recorder;
    recorder = recorder_cjs_1.Recorder.of('tape');
    const events = recorder?.events;
    if (!events)
        return undefined;
    let isExplained = false;
    (0, library_cjs_1.onCrash)((error) => {
        const fail = [...running].at(-1);
        isExplained = !fail;
        if (fail)
            fail(error);
        else
            events.error(hasBegun ? 'unhandled' : 'load', error);
    });
    // tape's own listener fails what has not ended, and then exits at once. So ours goes first, and closes nothing.
    process.prependListener('exit', () => {
        if (waiting.size > 0 && !isFocused && !isExplained)
            events.error('aborted', (0, library_cjs_1.neverRan)(waiting.size));
        events.write({ event: 'end' });
    });
    return recorder;
}
/** `results` is the class that keeps the tests of a harness. One that a running test has made is that test's subject. */
function attach(results) {
    const owned = new WeakMap();
    checks.patch(results.prototype, 'push', 'verdict', (push) => function (test) {
        if (!owned.has(this))
            owned.set(this, running.size === 0);
        const [to, file] = [owned.get(this) && begin(), (0, library_cjs_1.declaringFile)()];
        const isWanted = (!file || (0, selection_cjs_1.isRequested)(file)) && library_cjs_1.TOP_LEVEL?.test(test.name) !== false;
        if (to && checks.has(test, '_skip', settings_cjs_1.isPartial ? 'verdict' : 'excuses') && !isWanted)
            test._skip = true;
        else if (to)
            follow(test, [test.name], file, to);
        push.call(this, test);
    });
    checks.patch(results.prototype, 'only', 'verdict', (only) => function (test) {
        isFocused ||= owned.get(this) !== false;
        if (owned.get(this) !== false)
            begin()?.events.write({ event: 'only', file: (0, library_cjs_1.declaringFile)() });
        only.call(this, test);
    });
}
