"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.CtestConsole = void 0;
const lines_cjs_1 = require("../../hooks/lines.cjs");
const results_cjs_1 = require("../../native/hook/results.cjs");
const START = /^\s+Start +(\d+): (.*?)(?: \(run \d+\/\d+\))?$/;
const RESULT = /^\s*(?:\d+\/\d+ )?Test +#(\d+): .*?\.*(?: {3}(Passed)|\*{3}(.*?)) +([\d.]+) sec$/s;
const OUTPUT = /^(\d+): ?(.*)/s;
const PREAMBLE = /^$|^test \d+$|^(UpdateCTestConfiguration|Parse Config file|Constructing a list|Done constructing|Updating test list|Added \d+ tests|Checking test dependency)/;
const MOST_OUTPUT = 1 << 25;
function outcomeOf(said, { output, complaint, test }) {
    const status = said === 'Passed' ? 'passed' : /^(Skipped|Not Run \(Disabled\))/.test(said) ? 'skipped' : 'failed';
    const words = {
        Failed: '',
        Timeout: 'Test timed out',
        'Not Run': `Not run: ${complaint ?? 'CTest could not start it'}`,
    };
    return { status, output, how: words[said] ?? said.replace(/\s+/g, ' '), isJudgedOtherwise: test.isJudgedOtherwise };
}
/**
 * Reads what CTest prints when it is verbose, and shows what it would have printed otherwise. Its JUnit report comes only
 * at the end, cuts the output short, and has a test that could not be started as skipped.
 */
class CtestConsole {
    events;
    testNamed;
    isChosen;
    isVerbose;
    /** How many tests it has heard the end of. */
    ended = 0;
    running = new Map();
    earlier = new Map();
    sources = new Set();
    latest;
    held = '';
    /** CTest may run a test that was not chosen, such as the set-up of a fixture. That one counts only if it fails. */
    constructor(events, testNamed, isChosen, isVerbose) {
        this.events = events;
        this.testNamed = testNamed;
        this.isChosen = isChosen;
        this.isVerbose = isVerbose;
    }
    read(line) {
        if (this.isVerbose)
            (0, lines_cjs_1.show)(line);
        const [, of = '', text = ''] = OUTPUT.exec(line) ?? [];
        if (of)
            this.addOutput(this.running.get(of), text);
        else
            this.readOwn(line);
    }
    readOwn(line) {
        if (!this.isVerbose && !PREAMBLE.test(line))
            (0, lines_cjs_1.show)(line);
        const [, number = '', name] = START.exec(line) ?? [];
        // The pattern that a test's output lacks is printed in the midst of its result, with a line end.
        const whole = `${this.held}${line}`;
        const result = RESULT.exec(whole);
        const mayGoOn = !result && name === undefined && /^\s*(\d+\/\d+ )?Test +#\d+: .*Regex=\[/.test(whole);
        this.held = mayGoOn ? `${whole} ` : '';
        if (name !== undefined)
            this.start(number, name);
        else if (result)
            this.finish(result);
        else if (this.latest && /^(Could not find executable|Failed test dependencies|Test not available)/.test(line))
            this.latest.complaint = line;
    }
    /** A test that is still running was stopped with CTest. */
    end() {
        for (const [number, running] of this.running)
            this.record(number, running.test, { ...outcomeOf('Failed', running), unfinished: true });
        this.events.write({ event: 'ran', files: [...this.sources] });
    }
    start(number, name) {
        const test = this.testNamed(name);
        if (this.running.has(number))
            return;
        this.latest = { test, output: '', hasBegun: false };
        this.running.set(number, this.latest);
        for (let place = 1; place < (this.earlier.get(number)?.results ?? 0); place++)
            this.events.finish(`${number}/${place}`);
        this.events.start(`${number}/0`, (0, results_cjs_1.startOf)(test));
    }
    addOutput(running, text) {
        if (running?.hasBegun)
            running.output = `${running.output.length > MOST_OUTPUT ? running.output.slice(-MOST_OUTPUT / 2) : running.output}${text}\n`;
        else if (running)
            running.hasBegun = text.startsWith('Test timeout computed to be');
    }
    finish([, number = '', passed, said = '', seconds]) {
        const running = this.running.get(number);
        if (!running)
            return;
        this.running.delete(number);
        this.ended += 1;
        const outcome = { ...outcomeOf(passed ?? said, running), durationMs: Number(seconds) * 1000 };
        if (outcome.status === 'failed' && !this.isVerbose)
            process.stdout.write(running.output);
        if (outcome.status === 'failed' || this.isChosen(running.test))
            this.record(number, running.test, outcome);
        else
            this.events.finish(`${number}/0`);
    }
    /** With `--repeat`, a test may run again, so each result stands only if nothing more is heard. */
    record(number, test, outcome) {
        const results = (0, results_cjs_1.resultsOf)(test, outcome);
        const hasFailed = this.earlier.get(number)?.hasFailed ?? false;
        for (const [place, result] of results.entries())
            this.events.start(`${number}/${place}`, {
                ...result,
                flaky: (hasFailed && results.length === 1 && result.status === 'passed') || undefined,
            });
        this.earlier.set(number, { results: results.length, hasFailed: hasFailed || outcome.status === 'failed' });
        for (const file of (0, results_cjs_1.sourcesRunBy)(test))
            this.sources.add(file);
    }
}
exports.CtestConsole = CtestConsole;
