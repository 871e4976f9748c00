"use strict";
// Runs in the process of each test file. Node passes on what a file prints, but not which test has printed it.
Object.defineProperty(exports, "__esModule", { value: true });
const node_async_hooks_1 = require("node:async_hooks");
const node_worker_threads_1 = require("node:worker_threads");
const checks_cjs_1 = require("../../hooks/checks.cjs");
const printed_cjs_1 = require("../../hooks/printed.cjs");
const version_cjs_1 = require("./version.cjs");
const running = new Map();
/** By a hook of a group, or by a test that had begun before its class was found. */
const unowned = new printed_cjs_1.Printed();
function dropEnded() {
    const tests = [...running.keys()];
    for (const test of tests)
        if (test.endTime)
            running.delete(test);
    return tests.filter((test) => !test.endTime);
}
function begin(test) {
    if (!test.parent || running.has(test))
        return;
    dropEnded();
    unowned.take();
    running.set(test, new printed_cjs_1.Printed());
}
/** Among tests that run at once, it is known only until a test first waits. */
function owner() {
    const tests = dropEnded();
    const parents = new Set(tests.map(({ parent }) => parent));
    const [only, other] = tests.filter((test) => !parents.has(test));
    return only ? running.get(other ? (0, node_async_hooks_1.executionAsyncResource)() : only) : unowned;
}
/** Neither method is on the stack while a test runs, so its errors look as they would without us. */
function follow(prototype) {
    const checks = new checks_cjs_1.Checks("Node's test runner");
    const starting = (getRunArgs) => function () {
        begin(this);
        return getRunArgs.call(this);
    };
    // Node sends its own error, which wraps the test's, with all of its properties. Reporters show no hidden one.
    const failing = (fail) => function (error) {
        const isTest = Object.getPrototypeOf(this) === prototype && Object(error).code === 'ERR_TEST_FAILURE';
        const value = isTest && (running.get(this) ?? unowned).take();
        if (value)
            Reflect.defineProperty(Object(error), 'printed', { value });
        fail.call(this, error);
    };
    if (checks.patch(prototype, 'getRunArgs', 'extra', starting) && checks.patch(prototype, 'fail', 'extra', failing))
        (0, printed_cjs_1.overhear)((text) => owner()?.add(text));
}
/** The class is not exported, but it runs each test, group and hook through this method of its base class. */
function awaitFirstTest() {
    const { prototype: base } = node_async_hooks_1.AsyncResource;
    function assign(value) {
        Reflect.defineProperty(this, 'runInAsyncScope', { value, configurable: true, writable: true });
    }
    const original = base.runInAsyncScope;
    Object.defineProperty(base, 'runInAsyncScope', {
        configurable: true,
        set: assign,
        get() {
            const own = Object.getPrototypeOf(this);
            const prototype = [own, Object.getPrototypeOf(own)].find((each) => each?.constructor?.name === 'Test');
            if (!prototype || !('nesting' in this))
                return original;
            assign.call(base, original);
            follow(prototype);
            if (own === prototype)
                begin(this);
            return original;
        },
    });
}
// Without a process for each file, the reporters print among the tests.
if (node_worker_threads_1.isMainThread && version_cjs_1.REPORTS_PLACES && process.env.NODE_TEST_CONTEXT)
    awaitFirstTest();
