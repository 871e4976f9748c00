"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.runningUnderVstest = runningUnderVstest;
const lines_cjs_1 = require("./lines.cjs");
const names_cjs_1 = require("./names.cjs");
const TEST_CASE = /DataCollectionTestCaseEventHandler: Test case '(.*) - ([\da-f-]{36})' (started|completed)/;
/** The tests that had started and not ended, by the log of the process that `--blame` runs in. */
function runningUnderVstest(file, sequences) {
    const running = new Map();
    for (const line of (0, lines_cjs_1.linesOf)(file)) {
        const [, name = '', id, state] = TEST_CASE.exec(line) ?? [];
        if (id && state === 'started')
            running.set(id, (0, names_cjs_1.testNamed)(name));
        else if (id)
            running.delete(id);
    }
    // The log may have only a test's display name. After a crash, a sequence file has its class too.
    for (const line of sequences.flatMap((sequence) => [...(0, lines_cjs_1.linesOf)(sequence)])) {
        const [, name = '', shown] = /<Test Name="([^"]*)" DisplayName="([^"]*)".*Completed="False"/.exec(line) ?? [];
        for (const [id, { titles }] of running)
            if (titles.length === 1 && titles[0] === shown)
                running.set(id, (0, names_cjs_1.testNamed)(name));
    }
    return running;
}
