"use strict";
var __importDefault = (this && this.__importDefault) || function (mod) {
    return (mod && mod.__esModule) ? mod : { "default": mod };
};
Object.defineProperty(exports, "__esModule", { value: true });
exports.TestBinary = void 0;
const node_os_1 = require("node:os");
const node_path_1 = __importDefault(require("node:path"));
const arguments_cjs_1 = require("../../hooks/arguments.cjs");
const records_cjs_1 = require("./records.cjs");
const KEPT_OUTPUT = 1 << 15;
const STATUS_LINE = /^test (.+?)(?: - should panic(?: with .*)?| - compile(?: fail)?)? \.\.\. ?(.*)$/;
/** Reads what one of libtest's test binaries prints, from `running 4 tests` to `test result:`. */
class TestBinary {
    session;
    target;
    waiting;
    running = new Map();
    failed = new Map();
    /** Announced, but what the test printed hid its result. */
    unclear = new Set();
    threads;
    describing;
    inFailures = false;
    printed = '';
    /** `waiting` is the binary's tests in the order that it starts them: libtest does not say when one starts. */
    constructor(session, target, waiting) {
        this.session = session;
        this.target = target;
        this.waiting = waiting;
        const [asked = process.env.RUST_TEST_THREADS] = (0, arguments_cjs_1.flagValues)(session.harnessArgs, '--test-threads');
        this.threads = Number(asked) || (0, node_os_1.availableParallelism)();
        this.startNext();
    }
    read(line) {
        if (line === 'failures:') {
            this.inFailures = true;
            this.describing = undefined;
        }
        else if (this.inFailures)
            this.readFailures(line);
        else {
            const [, name, result = ''] = STATUS_LINE.exec(this.withoutPrinted(line)) ?? [];
            if (name !== undefined)
                this.readStatus(name, result);
            else
                this.printed = `${this.printed}${line}\n`.slice(-KEPT_OUTPUT);
        }
    }
    /** Without `whole`, the binary died, and the tests that it was running stay open. */
    close(whole) {
        for (const [name, output] of this.failed) {
            this.session.events.finish(name, { ...this.identify(name), status: 'failed', error: this.errorOf(name, output) });
        }
        for (const name of this.unclear) {
            if (whole && !this.failed.has(name))
                this.session.events.finish(name, { ...this.identify(name), status: 'passed' });
        }
        for (const name of this.running.keys()) {
            this.session.timeLimit.release(name);
            if (whole)
                this.session.events.finish(name);
        }
    }
    /** With `--nocapture`, what a test printed without a line end stands before its result. */
    withoutPrinted(line) {
        const starts = [...this.running.keys()].map((name) => line.lastIndexOf(`test ${name} `));
        return line.slice(Math.max(0, ...starts));
    }
    readStatus(name, result) {
        const startedAt = this.running.get(name);
        const test = { ...this.identify(name), durationMs: startedAt && Date.now() - startedAt };
        this.waiting.delete(name);
        this.running.delete(name);
        this.session.timeLimit.release(name);
        if (result === 'ok')
            this.session.events.finish(name, { ...test, status: 'passed' });
        else if (/^ignored\b/.test(result))
            this.session.events.finish(name, { ...test, status: 'skipped' });
        else if (result === 'FAILED') {
            this.failed.set(name, '');
            this.session.events.start(name, { ...test, status: 'failed' });
        }
        else
            this.unclear.add(name);
        // With one thread the name is printed as the test starts, and its line ends only with the test or the binary.
        if (result === '')
            this.session.events.start(name, test);
        else
            this.startNext();
    }
    readFailures(line) {
        const heading = /^---- (.+?)(?: - should panic| - compile(?: fail)?)? stdout ----$/.exec(line)?.[1];
        if (heading !== undefined && (this.failed.has(heading) || this.unclear.has(heading)))
            this.describing = heading;
        else if (this.describing !== undefined) {
            this.failed.set(this.describing, `${this.failed.get(this.describing) ?? ''}${line}\n`.slice(-KEPT_OUTPUT));
        }
        else if (this.unclear.has(line.trim()) && !this.failed.has(line.trim()))
            this.failed.set(line.trim(), '');
    }
    startNext() {
        for (const name of this.waiting) {
            if (this.running.size >= this.threads)
                return;
            this.waiting.delete(name);
            this.running.set(name, Date.now());
            this.session.events.start(name, this.identify(name));
            this.session.timeLimit.watch(name, this.identify(name));
        }
    }
    identify(name) {
        const [, file, item, line] = /^(.+?) - (.*?) ?\(line (\d+)\)$/.exec(name) ?? [];
        if (file) {
            const titles = [item || file, `documentation example at line ${line}`];
            const selector = JSON.stringify(['--doc', '--', item || node_path_1.default.basename(file)]);
            return { titles, file: node_path_1.default.resolve(this.session.workspace.directory, file), line: Number(line), selector };
        }
        return (0, records_cjs_1.testIn)(this.target, name);
    }
    errorOf(name, captured) {
        const output = captured.trim() || this.printed.slice(Math.max(0, this.printed.indexOf(`thread '${name}'`))).trim();
        return (0, records_cjs_1.errorIn)(output, this.session.workspace);
    }
}
exports.TestBinary = TestBinary;
