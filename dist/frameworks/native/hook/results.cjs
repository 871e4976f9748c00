"use strict";
var __importDefault = (this && this.__importDefault) || function (mod) {
    return (mod && mod.__esModule) ? mod : { "default": mod };
};
Object.defineProperty(exports, "__esModule", { value: true });
exports.sourcesRunBy = void 0;
exports.startOf = startOf;
exports.resultsOf = resultsOf;
const node_path_1 = __importDefault(require("node:path"));
const node_util_1 = require("node:util");
const output_cjs_1 = require("./output.cjs");
const registered_cjs_1 = require("./registered.cjs");
const ENDED_EARLY = 'The program exited with code 0 before this test had ended.';
/** What a selected test is reported as before it has a result. */
function startOf(test) {
    const place = (0, registered_cjs_1.placeOf)(test);
    const file = (0, registered_cjs_1.requestedFileOf)(test) ?? place.file;
    return { titles: test.titles, selector: test.name, ...(file === place.file ? place : { file }) };
}
/** A program that has no cases may quote one that has, as a test of a build does. */
const mayOnlyQuote = ({ sources, command: [program = ''] }) => sources.length > 0 ? sources.every(({ cases }) => cases.length === 0) : /\bctest(\.exe)?$/.test(program);
const isOneCase = (test) => (0, registered_cjs_1.soleCaseOf)(test) !== undefined || test.command.some((word) => /^--gtest_filter=[^*:]+$/.test(word));
/** `how` says what has ended the program, for a test that was running then. */
function innerResult(test, { name, error, ...rest }, how) {
    const own = startOf(test);
    const isAskedByBuildFile = own.file !== undefined && own.file === (0, registered_cjs_1.requestedFileOf)(test) && own.file === test.origin.file;
    const { file, line } = (isAskedByBuildFile ? undefined : (0, registered_cjs_1.caseNamed)(test, name)) ?? own;
    const message = [rest.unfinished && how, error?.message].filter(Boolean).join('\n');
    const titles = test.name.endsWith(name) ? test.titles : [...test.titles, name];
    return { ...own, ...rest, titles, file, line, error: error && { ...error, message } };
}
/** The results of one registered test: those of the tests inside its program, where it names them, else its own. */
function resultsOf(test, outcome) {
    const { status, durationMs, how, unfinished } = outcome;
    const output = (0, node_util_1.stripVTControlCharacters)(outcome.output).replaceAll('\r\n', '\n');
    const error = status === 'failed' ? (0, output_cjs_1.errorIn)(output, how) : undefined;
    const own = { ...startOf(test), status, durationMs, unfinished, error };
    if (outcome.isJudgedOtherwise || status === 'skipped' || mayOnlyQuote(test))
        return [own];
    const google = (0, output_cjs_1.googleTestsIn)(output);
    const isPassed = status === 'passed';
    if (isPassed && (0, output_cjs_1.hasRunNone)(output))
        return [{ ...own, status: 'skipped' }];
    const endedEarly = isPassed && (0, output_cjs_1.lacksSummary)(output) && (google.length === 0 || google.some((each) => each.unfinished));
    const inner = isOneCase(test) ? [] : google.length > 0 || isPassed ? google : (0, output_cjs_1.failedCasesIn)(output);
    if (inner.length === 0)
        return [endedEarly ? { ...own, status: 'failed', error: { message: ENDED_EARLY, output } } : own];
    const showsFailure = inner.some((each) => each.status === 'failed');
    // The runner's verdict stands where the program has passed over a failure of its own accord.
    if (isPassed && showsFailure && !endedEarly)
        return [own];
    const results = inner.map((each) => innerResult(test, each, endedEarly ? ENDED_EARLY : how));
    const isExplained = how ? inner.some((each) => each.unfinished) : showsFailure;
    return isPassed || isExplained ? results : [...results, own];
}
/** The files whose tests a run of this one answers for: the sources of its program, or the script that it starts. */
const sourcesRunBy = ({ sources, command }) => [
    ...sources.map(({ file }) => file),
    ...command.filter((word) => node_path_1.default.isAbsolute(word)),
];
exports.sourcesRunBy = sourcesRunBy;
