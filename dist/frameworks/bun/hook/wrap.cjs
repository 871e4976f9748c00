"use strict";
var __importDefault = (this && this.__importDefault) || function (mod) {
    return (mod && mod.__esModule) ? mod : { "default": mod };
};
Object.defineProperty(exports, "__esModule", { value: true });
exports.wrap = wrap;
const node_fs_1 = require("node:fs");
const node_path_1 = __importDefault(require("node:path"));
const arguments_cjs_1 = require("../../hooks/arguments.cjs");
const checks_cjs_1 = require("../../hooks/checks.cjs");
const console_cjs_1 = require("../../hooks/console.cjs");
const errors_cjs_1 = require("../../hooks/errors.cjs");
const events_cjs_1 = require("../../hooks/events.cjs");
const selection_cjs_1 = require("../../hooks/selection.cjs");
const settings_cjs_1 = require("../../hooks/settings.cjs");
const turns_cjs_1 = require("../../hooks/turns.cjs");
const xml_cjs_1 = require("../../hooks/xml.cjs");
const source_cjs_1 = require("../../javascript/hook/source.cjs");
const RESULT = /^(\(pass\)|\(fail\)|\(skip\)|\(todo\)|✓|✗|»|✎) (.*?)(?: \[([\d.]+)ms\])?$/;
const FILE_HEADING = /^(?:::group::)?(\S.*\.[cm]?[jt]sx?):$/;
const SWITCH = /^(-u|--(bail|coverage|todo|only|concurrent|randomize|smol|update-snapshots|pass-with-no-tests))$/;
const KEPT_TEXT = 1 << 15;
function errorIn(text) {
    // The error follows an excerpt of the source.
    const start = text.search(/^\w*(error|Error)\b.*:/m);
    const fromError = text.slice(Math.max(0, start));
    return (0, errors_cjs_1.splitStack)(fromError.replace(/^error: /, '').trim());
}
/** Bun names the class neither of a plain `Error` nor of a failed `expect`. */
const named = (error) => !error.message || /^(\w*Error\b|expect\b|Expected\b)|^Received\b/m.test(error.message)
    ? error
    : { ...error, message: `Error: ${error.message}` };
/** Bun's JUnit report has no messages and is lost on a kill, so its console is read instead. */
class Console {
    events;
    /** The closing summary counts some tests as passed. */
    statesPasses = false;
    hasEnded = false;
    file;
    text = '';
    isUnhandled = false;
    /** The closing summary lists failed and skipped tests again. */
    inSummary = false;
    /** A timeout is explained on the line after its test. */
    amend;
    /** The results that the console has shown, by their ids. */
    shown = new Map();
    constructor(events) {
        this.events = events;
    }
    read(line) {
        const [, mark, name = '', ms] = RESULT.exec(line) ?? [];
        const heading = FILE_HEADING.exec(line)?.[1];
        if (/^ [1-9]\d* pass$/.test(line))
            this.statesPasses = true;
        if (/^Ran \d+ tests? across|^(error: )?(0 test files matching|No tests found|regex .* matched 0 tests)/.test(line))
            this.hasEnded = true;
        else if (this.inSummary || /^\d+ tests? (failed|skipped|todo):$/.test(line))
            this.inSummary = true;
        else if (heading && (0, node_fs_1.existsSync)(heading))
            this.enter(node_path_1.default.resolve(heading));
        else if (mark)
            this.record(mark, name, ms);
        else if (/^\s+\^ (this test|a .* hook) timed out/.test(line))
            this.amend?.({ message: line.replace('^', '').trim() });
        else if (line.startsWith('# Unhandled error'))
            [this.isUnhandled, this.text] = [true, ''];
        else if (!this.isUnhandled || !/^-{10,}$/.test(line))
            this.text = `${this.text}${line}\n`.slice(-KEPT_TEXT);
        else if (this.text.trim())
            this.reportUnhandled();
    }
    /** A test may print a line that looks like a result. One that Bun's own report does not name is taken back. */
    async keepOnlyThoseIn(report) {
        const letters = (text) => text.replace(/&(amp;)?#?\w+;|[^A-Za-z\d]/g, '');
        const names = new Set();
        for await (const { name = '' } of (0, xml_cjs_1.elementsNamed)('testcase', report))
            names.add(letters(name));
        for (const [id, title] of this.shown)
            if (!names.has(letters(title)) && ![...names].some((name) => name.endsWith(letters(title))))
                this.events.finish(id);
    }
    enter(file) {
        [this.file, this.text] = [file, ''];
        // Bun does not tell what `.only` has hidden.
        if ((0, source_cjs_1.usesOnly)(file))
            this.events.write({ event: 'only', file });
    }
    record(mark, name, ms) {
        const status = /pass|✓/.test(mark) ? 'passed' : /fail|✗/.test(mark) ? 'failed' : 'skipped';
        const test = { titles: name.split(' > '), status, file: this.file, durationMs: Number(ms ?? 0) };
        const id = (0, settings_cjs_1.outputPath)('');
        this.amend = (error) => this.events.start(id, { ...test, error });
        if (status === 'failed')
            this.amend(named(errorIn(this.text)));
        else
            this.events.start(id, test);
        this.shown.set(id, test.titles.at(-1) ?? '');
        this.text = '';
    }
    reportUnhandled() {
        const error = errorIn(this.text);
        // Bun's parser words its errors in its own way, and names no function in the frame.
        const isSyntax = /^(Expected|Unexpected|Unterminated)\b/.test(error.message) && !/\(.*\)/.test(error.stack ?? '');
        this.events.error(isSyntax ? 'compile' : 'load', error, this.file);
        [this.isUnhandled, this.text] = [false, ''];
    }
}
/** A later turn must not write over the coverage of the first. */
function coverageFlags(flags, isFirst, events) {
    if (settings_cjs_1.settings.coverage === 'off' || (settings_cjs_1.settings.coverage === 'auto' && !(0, arguments_cjs_1.hasFlag)(flags, '--coverage')))
        return [];
    const own = (0, arguments_cjs_1.flagValues)(flags, '--coverage-dir')[0] ?? ((0, arguments_cjs_1.hasFlag)(flags, '--coverage-reporter') && 'coverage');
    const folder = node_path_1.default.resolve((isFirst && own) || (0, settings_cjs_1.outputPath)('.coverage'));
    events.write({ event: 'report', holds: 'coverage', path: node_path_1.default.join(folder, 'lcov.info') });
    return ['--coverage', '--coverage-reporter=text', '--coverage-reporter=lcov', `--coverage-dir=${folder}`];
}
async function runTests(flags, files, isFirst) {
    const events = new events_cjs_1.EventStream('bun');
    const reader = new Console(events);
    const hasReport = (0, arguments_cjs_1.hasFlag)(flags, '--reporter') ||
        ((0, node_fs_1.existsSync)('bunfig.toml') && (0, node_fs_1.readFileSync)('bunfig.toml', 'utf8').includes('junit'));
    const report = (0, arguments_cjs_1.flagValues)(flags, '--reporter-outfile')[0] ?? (0, settings_cjs_1.outputPath)('.xml');
    const reporting = hasReport ? [] : ['--reporter=junit', `--reporter-outfile=${report}`];
    const words = ['test', ...reporting, ...flags, ...coverageFlags(flags, isFirst, events), ...files];
    const code = await (0, console_cjs_1.runReadingStderr)('bun', words, (line) => reader.read(line));
    if (reader.hasEnded && (0, node_fs_1.existsSync)(report))
        await reader.keepOnlyThoseIn(report);
    if (reader.hasEnded)
        events.end();
    if (reader.statesPasses && !events.hasResults)
        new checks_cjs_1.Checks('Bun').missing('line for each test', 'verdict');
    return code;
}
function wrap([subcommand, ...given]) {
    if (subcommand !== 'test' || (0, arguments_cjs_1.hasFlag)(given, '--help', '-h'))
        return false;
    let words = (0, arguments_cjs_1.withoutSwitches)([...given, ...settings_cjs_1.settings.args], '--watch', '--hot', '--only-failures', '--dots');
    const pattern = (0, selection_cjs_1.namePattern)((0, arguments_cjs_1.flagValues)(words, '-t', '--test-name-pattern')[0]);
    // The pattern cannot carry flags, but a group can.
    if (pattern)
        words = [...(0, arguments_cjs_1.withoutOptions)(words, '-t', '--test-name-pattern'), '-t', `(?i:${pattern.source})`];
    if (settings_cjs_1.isNarrowed || settings_cjs_1.selectsFiles)
        words.push('--pass-with-no-tests');
    if (settings_cjs_1.settings.testTimeoutMs)
        words = [...(0, arguments_cjs_1.withoutOptions)(words, '--timeout'), `--timeout=${settings_cjs_1.settings.testTimeoutMs}`];
    const [filters, flags] = settings_cjs_1.settings.shard ? (0, arguments_cjs_1.splitOperands)(words, SWITCH) : [[], words];
    const files = (0, selection_cjs_1.chosenFiles)(/[._](test|spec)\.[cm]?[jt]sx?$/)
        .filter((file) => (0, selection_cjs_1.isInside)('.', (0, selection_cjs_1.realPath)(file)))
        .filter((file) => filters.length === 0 || filters.some((text) => file.includes(node_path_1.default.normalize(text))));
    if (settings_cjs_1.selectsFiles && files.length === 0) {
        new events_cjs_1.EventStream('bun').end();
        return true;
    }
    // With these, Bun prints no passing test.
    for (const name of ['AGENT', 'CLAUDECODE', 'REPL_ID'])
        delete process.env[name];
    void (0, turns_cjs_1.inTurns)('bun', files, (part, isFirst) => runTests(flags, part, isFirst));
    return true;
}
