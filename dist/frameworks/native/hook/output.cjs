"use strict";
// What GoogleTest, Catch2, doctest and `assert` print, since that is all that CTest and Meson know of a test.
Object.defineProperty(exports, "__esModule", { value: true });
exports.lacksSummary = exports.hasRunNone = void 0;
exports.errorIn = errorIn;
exports.googleTestsIn = googleTestsIn;
exports.failedCasesIn = failedCasesIn;
const GOOGLE_START = /\[ RUN {6}\] (\S+)$/;
const GOOGLE_END = /\[ +(OK|FAILED|SKIPPED) +\] ([^\s,]+).*?(?: \((\d+) ms\))?$/;
const PLACE = String.raw `(\S.*?)(?::(\d+)|\((\d+)\))`;
const GOOGLE_FAILURE = new RegExp(`^${PLACE}: (?:Failure$|error: )`, 'm');
const CATCH_FAILURE = new RegExp(`^${PLACE}: (?:FAILED:|(?:FATAL )?ERROR: )`, 'm');
const ASSERTION = /^.*(?:\bAssertion .*failed|\bassertion failed|:FAIL\b|Sanitizer: |runtime error: |what\(\): ).*/im;
function fromPlace(text, pattern) {
    const found = pattern.exec(text);
    if (!found)
        return undefined;
    const message = text.slice(found.index + found[0].length).replace(/\n([=-]{40}|\[ +FAILED)[\s\S]*/, '');
    return { message: message.trim(), stack: `    at ${found[1]}:${found[2] ?? found[3]}` };
}
/** GoogleTest does not say which side is expected. One that is written as a literal is, else the second. */
function googleError(text) {
    const error = fromPlace(text, GOOGLE_FAILURE);
    const sides = /Expected equality of these values:\n {2}(.+)(?:\n {4}Which is: (.*))?\n {2}(.+)(?:\n {4}Which is: (.*))?/;
    const [, left, leftValue, right, rightValue] = sides.exec(error?.message ?? '') ?? [];
    if (!error || !left)
        return error;
    const [first, second] = [leftValue ?? left, rightValue ?? right];
    const isLiteral = (code = '') => /^(-?\d|"|'|true$|false$|nullptr$)/.test(code);
    return isLiteral(left) && !isLiteral(right)
        ? { ...error, expected: first, received: second }
        : { ...error, expected: second, received: first };
}
function catchError(text) {
    const error = fromPlace(text, CATCH_FAILURE);
    const sides = /with expansion:\n\s*(.+?)\s+==\s+(.+)|values: \w+\( (.+?) == (.+) \)/.exec(error?.message ?? '');
    return error && { ...error, received: sides?.[1] ?? sides?.[3], expected: sides?.[2] ?? sides?.[4] };
}
/** Why a program has failed. `how` is what its runner says of its end. */
function errorIn(output, how) {
    const known = googleError(output) ?? catchError(output);
    const said = ASSERTION.exec(output)?.[0] ?? output.trim().split('\n').slice(-10).join('\n');
    const message = [how, known?.message ?? said].filter(Boolean).join('\n');
    return { stack: ASSERTION.test(said) ? said : undefined, ...known, message, output };
}
/** Every test that GoogleTest has started. */
function googleTestsIn(output) {
    const tests = [];
    let running;
    for (const line of output.split('\n')) {
        const [, outcome, name, ms] = GOOGLE_END.exec(line) ?? [];
        if (running && name === running.name) {
            const status = outcome === 'OK' ? 'passed' : outcome === 'SKIPPED' ? 'skipped' : 'failed';
            const error = status === 'failed' ? errorIn(running.lines.join('\n'), '') : undefined;
            tests.push({ name, status, durationMs: ms ? Number(ms) : undefined, error });
            running = undefined;
        }
        else if (running)
            running.lines.push(line);
        else {
            const started = GOOGLE_START.exec(line)?.[1];
            const disabled = /^\[ DISABLED \] (\S+)$/.exec(line)?.[1];
            if (started)
                running = { name: started, lines: [] };
            else if (disabled)
                tests.push({ name: disabled, status: 'skipped' });
        }
    }
    if (running)
        tests.push({
            name: running.name,
            status: 'failed',
            unfinished: true,
            error: errorIn(running.lines.join('\n'), ''),
        });
    return tests;
}
const hasRunNone = (output) => /^\[={10}\] Running 0 tests from/m.test(output) && !output.includes('[ RUN ');
exports.hasRunNone = hasRunNone;
/** Whether a run has been opened, and not closed. */
const lacksSummary = (output) => output.includes('[ RUN      ] ')
    ? output.lastIndexOf('[ RUN      ] ') > output.lastIndexOf('[==========] ')
    : /^(Filters: |Randomness seeded to: |\[doctest\] doctest version)/m.test(output) &&
        !/All tests passed|\btest cases?\b|No tests ran|\[doctest\] (?!doctest version|run with)/.test(output);
exports.lacksSummary = lacksSummary;
/** Catch2 and doctest name only the tests that fail. */
function failedCasesIn(output) {
    const heading = /^-{79}\n(\S.*(?:\n[^\s-].*)*)(?:\n {2}.*)*\n-{79}$|^={79}\n.*\n(?:[A-Z ]+: .*\n)*?TEST CASE: +(.*)$/gm;
    const headings = [...output.matchAll(heading)];
    const failed = new Map();
    for (const [place, { 1: wrapped = '', 2: plain, index }] of headings.entries()) {
        const name = plain ?? wrapped.replace(/\n/g, ' ');
        const error = catchError(output.slice(index, headings[place + 1]?.index));
        if (error && !failed.has(name))
            failed.set(name, { name, status: 'failed', error });
    }
    return [...failed.values()];
}
