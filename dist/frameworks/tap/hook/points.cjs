"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.Level = exports.NOT_SELECTED = void 0;
const errors_cjs_1 = require("../../hooks/errors.cjs");
const settings_cjs_1 = require("../../hooks/settings.cjs");
const library_cjs_1 = require("../../javascript/hook/library.cjs");
const sides_cjs_1 = require("../../javascript/hook/sides.cjs");
/** Why we have tap skip a test or a file. */
exports.NOT_SELECTED = 'filter: not selected';
function errorOf({ name = '', diag }) {
    const { at, stack, diff, type = 'AssertionError', ...values } = diag ?? {};
    const place = typeof at === 'object' && at ? `${at.fileName ?? at.file}:${at.lineNumber ?? at.line}` : at;
    const frames = (typeof stack === 'string' && stack.trim() ? stack.trim().split('\n') : [place ?? '']).filter(Boolean);
    const lines = typeof diff === 'string' ? diff.split('\n').filter((line) => !/^(--- |\+\+\+ |@@ )/.test(line)) : [];
    const sides = (0, errors_cjs_1.comparison)({ expected: values.wanted ?? values.expected, actual: values.found ?? values.actual });
    return {
        message: `${type}: ${name}`,
        stack: frames.map((frame) => frame.replace(/^\s*(at )?/, '    at ')).join('\n') || undefined,
        ...(lines.length > 0 ? (0, sides_cjs_1.sidesOfDiff)(lines, '-', 1) : sides),
    };
}
/** A test, or a whole file, as its points come. One that has subtests counts only if it has assertions of its own. */
class Level {
    test;
    events;
    /** It, or a test below it, has failed. */
    hasFailed = false;
    /** It has had a point of any kind. */
    hasPoints = false;
    failures = [];
    assertions = 0;
    isGroup = false;
    child;
    constructor(parser, test, events) {
        this.test = test;
        this.events = events;
        parser.on('child', (inner) => {
            this.child = new Level(inner, { titles: this.titlesOf(inner.name), file: test.file }, events);
        });
        parser.on('assert', (point) => this.add(point));
    }
    /** `point` is the one that closes it, if any came. */
    close(point) {
        this.closeChild();
        const [first = point && !point.ok && !point.todo && !point.skip && !this.hasFailed ? point : undefined] = this.failures;
        this.hasFailed ||= first !== undefined;
        if (!first && this.assertions === 0 && (this.isGroup || !point))
            return;
        const isSkipped = point?.skip || point?.todo;
        this.events.finish(undefined, {
            ...this.test,
            status: first ? 'failed' : isSkipped ? 'skipped' : 'passed',
            durationMs: point?.time ?? undefined,
            error: first && errorOf(first),
            causes: this.failures.length > 1 ? this.failures.map(({ name = '' }) => name) : undefined,
        });
    }
    /** A file's own name is no part of its tests' names. */
    titlesOf(name) {
        return [...(this.test.selector ? [] : this.test.titles), name || '(unnamed test)'];
    }
    closeChild(point) {
        if (!this.child)
            return;
        this.child.close(point);
        this.hasFailed ||= this.child.hasFailed;
        [this.child, this.isGroup, this.hasPoints] = [undefined, true, true];
    }
    add(point) {
        this.hasPoints = true;
        if (this.child)
            this.closeChild(point);
        else if (point.skip || point.todo)
            this.skip(point);
        else {
            this.assertions += 1;
            if (!point.ok)
                this.failures.push(point);
        }
    }
    /** A subtest that is skipped is one point, as an assertion is. */
    skip({ name, skip }) {
        const { file = '' } = this.test;
        this.isGroup = true;
        if (library_cjs_1.TOP_LEVEL?.test(this.titlesOf(name)[0] ?? '') === false)
            return;
        if (skip === 'filter: only')
            this.events.write({ event: 'only', file });
        else if (!/^filter( out)?: /.test(String(skip)))
            this.events.finish(undefined, { titles: this.titlesOf(name), file, status: 'skipped' });
        else if (!settings_cjs_1.isNarrowed && skip !== exports.NOT_SELECTED)
            this.events.write({ event: 'left-out', file, why: "tap's `grep` leaves them out", tests: 1 });
    }
}
exports.Level = Level;
