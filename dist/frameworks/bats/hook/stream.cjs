"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.BatsStream = void 0;
const RESULT = /^(not )?ok (\d+) (.*?)(?: in (\d+)ms)?(?: # (skip\b.*|timeout after \S+))?$/;
const OUTSIDE_OF_TESTS = /^((setup|teardown)_(file|suite)( failed)?|bats-gather-tests)$/;
const PLACE = /\b(?:in (?:test )?file|^#) (\S.*?)(?:, line |: line |:)(\d+)/gm;
const SYNTAX_ERROR = /^(.+?): line (\d+): ((?:syntax error|unexpected EOF).*)/m;
const MOST_COMMENTS = 2000;
/** Reads the stream that Bats gives its formatters: TAP, with a line for each file and for each test that begins. */
class BatsStream {
    events;
    isLive;
    file;
    planned = 0;
    heard = 0;
    begun;
    failure;
    hasError = false;
    /** `isLive` says that lines come as things happen, and so show how long each test takes. */
    constructor(events, isLive, file) {
        this.events = events;
        this.isLive = isLive;
        this.file = file;
    }
    /** False for a line that plain TAP does not have. */
    read(line) {
        const result = RESULT.exec(line);
        const [, id, title] = /^begin (\d+) (.*)/.exec(line) ?? [];
        const file = /^suite (.+)/.exec(line)?.[1];
        if (result || id || file)
            this.closeFailure();
        if (result)
            this.addResult(result);
        else if (id && title)
            this.begin(id, title);
        else if (file)
            this.file = file;
        else if (/^1\.\.\d+$/.test(line))
            this.planned = Number(line.slice(3));
        else if (this.failure && this.failure.comments.length < MOST_COMMENTS)
            this.failure.comments.push(line);
        return !id && !file;
    }
    end() {
        this.closeFailure();
        if (this.heard >= this.planned || this.hasError)
            return;
        this.events.write({ event: 'inexcusable', why: `Bats ran only ${this.heard} of its ${this.planned} tests` });
    }
    begin(id, title) {
        this.begun = { id, title, at: performance.now(), isRetry: this.begun?.id === id };
        this.events.start(id, { titles: [title], file: this.file });
    }
    addResult([, isFailed, id = '', title = '', ms, ending]) {
        const begun = this.begun?.id === id ? this.begun : undefined;
        const measured = begun && this.isLive ? performance.now() - begun.at : undefined;
        const status = isFailed ? 'failed' : ending?.startsWith('skip') ? 'skipped' : 'passed';
        const test = {
            titles: [begun?.title ?? title],
            status,
            file: this.file,
            durationMs: ms ? Number(ms) : measured,
            flaky: (status === 'passed' && begun?.isRetry) || undefined,
        };
        this.heard += 1;
        if (isFailed)
            this.failure = { id, test, ending, comments: [] };
        else
            this.events.finish(id, test);
    }
    closeFailure() {
        if (!this.failure)
            return;
        const { id, test, ending, comments } = this.failure;
        this.failure = undefined;
        const lines = comments.filter((line) => !line.startsWith('# tags:')).map((line) => line.replace(/^# ?/, ''));
        const isPlace = (line) => /^[( ](from function|in (test )?file) /.test(line);
        const places = [...comments.join('\n').matchAll(PLACE)];
        const stack = places.map(([, file, line]) => `    at ${file}:${line}`).join('\n');
        const said = lines
            .filter((line) => !isPlace(line))
            .join('\n')
            .trim();
        const message = ending?.startsWith('timeout') ? `Test timed out ${ending.slice('timeout '.length)}\n${said}` : said;
        const [title = ''] = test.titles;
        if (this.begun?.id !== id && OUTSIDE_OF_TESTS.test(title))
            this.addError(title, message, stack);
        else
            this.events.finish(id, {
                ...test,
                unfinished: said.includes('Received SIGINT') || undefined,
                error: { message, stack, ...comparisonIn(message) },
            });
    }
    addError(step, message, stack) {
        this.hasError = true;
        const [, file, line, cause] = SYNTAX_ERROR.exec(message) ?? [];
        if (cause)
            this.events.write({
                event: 'error',
                kind: 'compile',
                file,
                line: Number(line),
                error: { message: cause, stack },
            });
        else if (step === 'bats-gather-tests' || /\bbats_load/.test(message))
            this.events.error('load', { message, stack }, this.file);
        else
            this.events.error('setup', { message: `${step}: ${message}`, stack }, step.includes('suite') ? undefined : this.file);
    }
}
exports.BatsStream = BatsStream;
/** As bats-assert words it. */
function comparisonIn(message) {
    const [, expected, received] = /^(?:expected|substring|regexp) *: (.*)\n(?:actual|output|line) *: (.*)/m.exec(message) ?? [];
    return { expected, received };
}
