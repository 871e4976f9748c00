"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.reporterFor = reporterFor;
const node_fs_1 = require("node:fs");
const node_util_1 = require("node:util");
const printed_cjs_1 = require("../../hooks/printed.cjs");
const settings_cjs_1 = require("../../hooks/settings.cjs");
const library_cjs_1 = require("../../javascript/hook/library.cjs");
const sides_cjs_1 = require("../../javascript/hook/sides.cjs");
const source_cjs_1 = require("../../javascript/hook/source.cjs");
const STATUS = { passed: 'passed', pending: 'skipped', notApplicable: 'skipped' };
const hasFocus = (file = '') => (0, node_fs_1.existsSync)(file) && (0, source_cjs_1.usesOnly)(file, ['fit', 'fdescribe']);
function errorOf([first, ...more]) {
    if (!first)
        return { message: 'The spec has no expectations.' };
    const message = [first, ...more].map((each) => each.message).join('\n');
    const sides = /^to(Be|Equal)$/.test(first.matcherName ?? '') && (0, sides_cjs_1.sidesOfSentence)(first.message, '(?:be|equal)');
    return {
        message: /^to[A-Z]/.test(first.matcherName ?? '') ? `ExpectationFailed: ${message}` : message,
        stack: first.stack,
        ...sides,
    };
}
/** `fileOf` has the file that declared each suite and spec at the top, by its id. Old versions name no file themselves. */
function reporterFor(recorder, fileOf) {
    const { events } = recorder;
    const suites = new Map();
    const [excluded, ran] = [new Map(), new Set()];
    let hasFailed = false;
    const printed = new printed_cjs_1.Printed();
    // Jasmine's own reporter prints a mark for each spec.
    (0, printed_cjs_1.overhear)((text) => (text.length < 20 && /^[.F*]$/.test((0, node_util_1.stripVTControlCharacters)(text))) || printed.add(text));
    /** In a parallel run the events of suites are mixed, so a parent is found by its name. */
    function identify({ id, description, fullName, filename }) {
        const parent = fullName === description ? undefined : suites.get(fullName.slice(0, -description.length - 1));
        const file = filename && !(0, library_cjs_1.isInstalled)(filename) ? (0, library_cjs_1.pathOf)(filename) : fileOf.get(id) || parent?.file;
        return { titles: [...(parent?.titles ?? []), description], file };
    }
    return {
        reporterCapabilities: { parallel: true },
        suiteStarted(result) {
            suites.set(result.fullName, identify(result));
        },
        suiteDone(result) {
            for (const { message, stack } of result.failedExpectations ?? [])
                events.error('setup', { message: `${result.fullName}: ${message}`, stack }, identify(result).file);
        },
        specStarted(result) {
            printed.take();
            recorder.start(result.id, identify(result));
        },
        specDone(result) {
            const [test, status = ''] = [identify(result), result.status];
            if (status === 'excluded' || status === 'disabled') {
                if (test.file)
                    excluded.set(test.file, (excluded.get(test.file) ?? 0) + 1);
                recorder.finish(result.id);
                return;
            }
            const error = status in STATUS ? undefined : { ...errorOf(result.failedExpectations ?? []), output: printed.take() };
            hasFailed ||= error !== undefined;
            ran.add(test.file);
            recorder.finish(result.id, {
                ...test,
                status: STATUS[status] ?? 'failed',
                durationMs: result.duration ?? undefined,
                error,
            });
        },
        jasmineDone({ failedExpectations = [], incompleteReason = '' } = {}) {
            for (const { message, stack, globalErrorType } of failedExpectations)
                events.error(globalErrorType === 'load' ? 'load' : 'unhandled', { message, stack });
            const why = "Jasmine's filter leaves them out";
            // Jasmine tells of a focus only if nothing has failed.
            const focused = excluded.size > 0 && hasFailed ? [...ran].find(hasFocus) : undefined;
            if (focused || incompleteReason.includes('fit()'))
                events.write({ event: 'only', file: focused ?? [...ran][0] });
            else if (!settings_cjs_1.isNarrowed)
                for (const [file, tests] of excluded)
                    events.write({ event: 'left-out', file, why, tests });
            events.write({ event: 'end' });
        },
    };
}
