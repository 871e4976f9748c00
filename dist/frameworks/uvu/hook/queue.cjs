"use strict";
// uvu has no reporters. Each `test.run()` puts a function into a global queue, bound to the suite that it will run.
Object.defineProperty(exports, "__esModule", { value: true });
exports.begin = begin;
exports.attach = attach;
const checks_cjs_1 = require("../../hooks/checks.cjs");
const library_cjs_1 = require("../../javascript/hook/library.cjs");
const recorder_cjs_1 = require("../../javascript/hook/recorder.cjs");
const bound_cjs_1 = require("./bound.cjs");
const suite_cjs_1 = require("./suite.cjs");
const checks = new checks_cjs_1.Checks('uvu');
const PARTS = ['tests', 'only', 'skips', 'before', 'after', 'bEach', 'aEach'];
let recorder;
function begin() {
    if (recorder)
        return recorder;
    recorder = recorder_cjs_1.Recorder.of('uvu');
    const events = recorder?.events;
    if (!events)
        return undefined;
    let isExplained = false;
    (0, library_cjs_1.onCrash)((error) => {
        isExplained = true;
        events.error(events.hasResults || suite_cjs_1.progress.isRunning ? 'unhandled' : 'load', error);
    });
    process.on('exit', (code) => {
        if (suite_cjs_1.progress.waiting > 0 && !isExplained && code === 0)
            events.error('aborted', (0, library_cjs_1.neverRan)(suite_cjs_1.progress.waiting));
        else if (suite_cjs_1.progress.waiting > 0)
            events.write({ event: 'stops-early' });
        if (!suite_cjs_1.progress.isRunning || isExplained)
            events.end();
    });
    return recorder;
}
function watch(list, onPush) {
    const push = (...items) => {
        items.forEach(onPush);
        return Array.prototype.push.apply(list, items);
    };
    return Object.defineProperty(list, 'push', { value: push, configurable: true });
}
function onSuite(run) {
    // A suite that a running test declares is that test's subject.
    const to = suite_cjs_1.progress.isRunning ? undefined : begin();
    if (!to)
        return;
    const [context, name] = (0, bound_cjs_1.boundArguments)(run);
    if (context && PARTS.every((part) => checks.has(context, part, 'verdict')))
        (0, suite_cjs_1.follow)(context, name, (0, library_cjs_1.declaringFile)(), to);
    else
        checks.missing('suite bound to the functions in its queue', 'verdict');
}
function watchQueue(queue) {
    for (const group of queue)
        watch(group, onSuite);
    return watch(queue, (group) => watch(group, onSuite));
}
/** `target` is the name of the global that is about to hold the queue, or what uvu exports. */
function attach(target) {
    if (typeof target === 'string')
        (0, library_cjs_1.onceAssigned)(target, watchQueue);
    else if (target.QUEUE)
        watchQueue(target.QUEUE);
}
