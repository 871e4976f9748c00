"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.testsOf = void 0;
exports.announceFiltered = announceFiltered;
exports.watchingLateTests = watchingLateTests;
const events_cjs_1 = require("../../hooks/events.cjs");
const settings_cjs_1 = require("../../hooks/settings.cjs");
const testsOf = (suite) => [...suite.tests, ...suite.suites.flatMap(exports.testsOf)];
exports.testsOf = testsOf;
const rootOf = (suite) => (suite.parent ? rootOf(suite.parent) : suite);
/** Says which tests the project's own `grep` keeps from running. */
function announceFiltered(tests, grep, isInverted = false) {
    if (!grep || settings_cjs_1.isNarrowed)
        return;
    const counts = new Map();
    for (const test of tests)
        if (test.file && test.fullTitle().search(grep) >= 0 === isInverted)
            counts.set(test.file, (counts.get(test.file) ?? 0) + 1);
    const why = `Mocha's ${isInverted ? 'inverted ' : ''}\`grep\`, ${grep}, leaves them out`;
    for (const [file, count] of counts)
        (0, events_cjs_1.announce)({ event: 'left-out', file, why, tests: count });
}
/** Mocha takes a test that is declared after its run has begun, and may never get to it. Gives the patch of `addTest`. */
function watchingLateTests(runnerOf, filesOf) {
    const late = [];
    process.on('exit', () => {
        for (const { test, stack } of late.filter((each) => !each.test.state && !each.test.pending)) {
            const file = filesOf().find((each) => stack.includes(each)) ?? test.file ?? '';
            const line = Number.parseInt(stack.split(`${file}:`)[1] ?? '', 10) || undefined;
            const why = `"${test.title}" was declared after Mocha had begun`;
            (0, events_cjs_1.announce)({
                event: 'left-out',
                file,
                line,
                why,
                tests: 1,
                remedy: 'declare them in a `describe`, before any `await`',
            });
        }
    });
    return (addTest) => function (test) {
        if (rootOf(this) === runnerOf()?.suite)
            late.push({ test, stack: new Error().stack ?? '' });
        return addTest.call(this, test);
    };
}
