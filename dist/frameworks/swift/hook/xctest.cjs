"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.XctestConsole = void 0;
/** A test is `Class.test`, or on macOS `-[Module.Class test]`. What it prints may stand before the line. */
const NAME = String.raw `(?:-\[(?:\w+\.)?(\S+) (\w+)\]|(\S+)\.(\w+))`;
const CASE = new RegExp(String.raw `Test Case '${NAME}' (started|passed|failed|skipped)\b(?: \(([\d.]+) seconds\))?`);
const FAILURE = new RegExp(String.raw `^(.+?):(\d+): error: ${NAME} : (.*)`);
const COMPARISON = /^XCTAssertEqual(?:WithAccuracy)? failed: \("(.*?)"\) is not equal to \("(.*?)"\)(?: |$)/m;
const MOST_OUTPUT = 1 << 16;
/** Reads what XCTest prints. Its report is written only by a parallel run, and has no skips, messages or lines. */
class XctestConsole {
    events;
    heard = new Set();
    places = new Map();
    running;
    constructor(events, declared) {
        this.events = events;
        for (const test of declared)
            this.places.set(`${test.type}.${test.name}`, [...(this.places.get(`${test.type}.${test.name}`) ?? []), test]);
    }
    read(line) {
        const [, type1, name1, type = type1, name = name1, said, seconds] = CASE.exec(line) ?? [];
        const failure = FAILURE.exec(line);
        if (type && name && said === 'started')
            this.start(type, name);
        else if (type && name)
            this.finish(type, name, said, Number(seconds) * 1000);
        else if (this.running && failure) {
            this.running.errors.push(failure[7] ?? '');
            this.running.frames.push(`    at ${failure[1]}:${failure[2]}`);
        }
        else if (this.running)
            this.running.output = `${this.running.output}${line}\n`.slice(-MOST_OUTPUT);
    }
    /** A parallel run prints only its failures, so a test of its report that has not been heard of has passed. */
    addQuiet(className, name, durationMs) {
        const type = className.replace(/^\w+\./, '');
        if (!this.heard.has(`${type}.${name}`))
            this.events.finish(undefined, { ...this.testOf(type, name), status: 'passed', durationMs });
    }
    /** A test that has not ended has taken its process with it. */
    end() {
        const { id, output = '' } = this.running ?? {};
        const [type = '', name = ''] = id?.split(/\.(?=\w+$)/) ?? [];
        const message = /^.*\b(Fatal error|Precondition failed|Assertion failed)\b.*/m.exec(output)?.[0] ?? '';
        if (id)
            this.events.finish(id, {
                ...this.testOf(type, name),
                status: 'failed',
                unfinished: true,
                error: { message, output },
            });
        this.running = undefined;
    }
    testOf(type, name) {
        const [place, another] = this.places.get(`${type}.${name}`) ?? [];
        return { titles: [type, name], className: type, ...(!another && { file: place?.file, line: place?.line }) };
    }
    start(type, name) {
        this.end();
        const id = `${type}.${name}`;
        this.running = { id, errors: [], frames: [], output: '' };
        this.heard.add(id);
        this.events.start(id, this.testOf(type, name));
    }
    finish(type, name, status, durationMs) {
        const { errors = [], frames = [], output } = this.running ?? {};
        const message = errors.join('\n');
        const [, received, expected] = COMPARISON.exec(message) ?? [];
        const error = status === 'failed' ? { message, stack: frames.join('\n'), expected, received, output } : undefined;
        this.running = undefined;
        this.events.finish(`${type}.${name}`, { ...this.testOf(type, name), status, durationMs, error });
    }
}
exports.XctestConsole = XctestConsole;
