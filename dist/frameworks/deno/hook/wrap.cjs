"use strict";
var __importDefault = (this && this.__importDefault) || function (mod) {
    return (mod && mod.__esModule) ? mod : { "default": mod };
};
Object.defineProperty(exports, "__esModule", { value: true });
exports.wrap = wrap;
const node_fs_1 = require("node:fs");
const node_path_1 = __importDefault(require("node:path"));
const arguments_cjs_1 = require("../../hooks/arguments.cjs");
const console_cjs_1 = require("../../hooks/console.cjs");
const errors_cjs_1 = require("../../hooks/errors.cjs");
const events_cjs_1 = require("../../hooks/events.cjs");
const programs_cjs_1 = require("../../hooks/programs.cjs");
const selection_cjs_1 = require("../../hooks/selection.cjs");
const settings_cjs_1 = require("../../hooks/settings.cjs");
const shard_cjs_1 = require("../../hooks/shard.cjs");
const turns_cjs_1 = require("../../hooks/turns.cjs");
const KEPT_TEXT = 1 << 15;
const KEPT_ERRORS = 100;
const TEST_FILE = /([\\/._]test|[\\/]__tests__[\\/].*)\.(tsx?|jsx?|m[jt]s)$/;
const SWITCH = /^(?!(-c|--(config|filter|junit-path|reporter|import-map|cert|location|seed|ext|conditions|preload|import|require))$)/;
/** Deno's JUnit report leaves out an error that no test has caught. Only its closing summary has it. */
class Summary {
    started = new Set();
    errors = [];
    open;
    isWhole = false;
    read(line) {
        const started = /^running [1-9]\d* tests? from (.+)$/.exec(line)?.[1];
        const file = /^(.+) \(uncaught error\)$/.exec(line)?.[1];
        if (started)
            this.started.add(started);
        // An earlier summary is that of a run which a test has started.
        else if (line === ' ERRORS ')
            [this.errors, this.open] = [[], undefined];
        else if (/^FAILED \| \d+ passed/.test(line))
            this.isWhole = true;
        else if (line.startsWith('This error was not caught from a test') || line === ' FAILURES ')
            this.open = undefined;
        else if (file && this.errors.length < KEPT_ERRORS && !this.errors.some((known) => known.file === file))
            this.open = this.errors[this.errors.push({ file, text: '' }) - 1];
        else if (this.open)
            this.open.text = `${this.open.text}${line}\n`.slice(0, KEPT_TEXT);
    }
    /** For a run that has failed. */
    announce(events) {
        for (const { file, text } of this.errors) {
            const error = (0, errors_cjs_1.splitStack)(text.replace(/^error: (\(in promise\) )?/, '').trim());
            events.error(this.started.has(file) ? 'unhandled' : 'load', error, node_path_1.default.resolve(file));
        }
        if (!this.isWhole)
            events.write({ event: 'inexcusable', why: "Deno's `--reporter` does not show errors outside of tests" });
    }
}
/** Deno selects among top-level tests only, and its patterns cannot look ahead. */
function filterFlags() {
    const filters = settings_cjs_1.settings.filters.map((filter) => (0, selection_cjs_1.escapeRegExp)((0, selection_cjs_1.titlesOf)(filter)[0] ?? '')).join('|');
    const tags = settings_cjs_1.settings.tags.map((tag) => `@${(0, selection_cjs_1.escapeRegExp)(tag)}\\b`).join('|');
    const pattern = filters && tags ? `(${filters}).*(${tags})|(${tags}).*(${filters})` : filters || tags;
    return pattern ? [`--filter=/(?i)${pattern}/`] : [];
}
function ofOtherShards() {
    const { owners = {}, root = '' } = settings_cjs_1.settings.shard ?? {};
    const files = Object.keys(owners).map((unit) => node_path_1.default.join(root, unit));
    return files.filter((file) => !(0, shard_cjs_1.isInShard)(file)).map((file) => node_path_1.default.relative('.', file));
}
/** Deno finds its own files, less those of the other shards. */
function shardFlags(given, others) {
    if (!settings_cjs_1.settings.shard)
        return [];
    const own = (0, arguments_cjs_1.flagValues)(given, '--ignore').join(',') || process.env.TEST_RUNNER_DENO_EXCLUDED;
    const ignored = [...(own ? [own] : []), ...others];
    return ['--permit-no-files', ...(ignored.length > 0 ? [`--ignore=${ignored.join(',')}`] : [])];
}
async function runTests(given, passedOn, others) {
    const events = new events_cjs_1.EventStream('deno');
    const selection = filterFlags();
    const report = (0, arguments_cjs_1.flagValues)(given, '--junit-path')[0] ?? (0, settings_cjs_1.outputPath)('.xml');
    const rawData = settings_cjs_1.settings.coverage === 'on' && !(0, arguments_cjs_1.hasFlag)(given, '--coverage') ? (0, settings_cjs_1.outputPath)('.raw') : undefined;
    const displaced = ['--junit-path', ...(selection.length > 0 ? ['--filter'] : [])];
    const words = (0, arguments_cjs_1.withoutOptions)(given, ...displaced).filter((word) => !(0, arguments_cjs_1.hasFlag)([word], '--watch', ...(settings_cjs_1.settings.shard ? ['--ignore'] : [])));
    const args = [...words, ...selection, `--junit-path=${report}`, ...shardFlags(given, others)];
    if (rawData)
        args.push(`--coverage=${rawData}`);
    let said = '';
    const summary = new Summary();
    const onError = (line) => {
        if (line.startsWith('error: Test failed because the "only" option'))
            events.write({ event: 'only' });
        if (said || /^(error: |TS\d+ )/.test(line))
            said = `${said}${line}\n`.slice(0, KEPT_TEXT);
    };
    const code = await (0, console_cjs_1.runReadingStderr)('deno', ['test', ...args, ...passedOn], onError, (line) => summary.read(line));
    if ((0, node_fs_1.existsSync)(report)) {
        events.write({ event: 'report', holds: 'results', path: report, selected: (0, selection_cjs_1.namePattern)()?.source, nesting: ' > ' });
        if (code !== 0)
            summary.announce(events);
    }
    else if (!said.includes('No test modules found')) {
        const kind = /could not be parsed|Type checking failed|SyntaxError/.test(said) ? 'compile' : 'load';
        events.error(kind, (0, errors_cjs_1.splitStack)(said.trim()));
    }
    const lcov = (0, settings_cjs_1.outputPath)('.lcov');
    if (rawData && (0, programs_cjs_1.ask)('deno', ['coverage', rawData, '--lcov', `--output=${lcov}`]) !== undefined)
        events.write({ event: 'report', holds: 'coverage', path: lcov });
    events.end();
    return code;
}
function wrap([subcommand, ...rest]) {
    if (subcommand !== 'test' || (0, arguments_cjs_1.hasFlag)(rest, '--help', '-h', '--no-run'))
        return false;
    const [given, passedOn] = (0, arguments_cjs_1.splitAt)(rest, '--');
    const words = [...given, ...settings_cjs_1.settings.args];
    const [paths, flags] = (0, arguments_cjs_1.splitOperands)(words, SWITCH);
    const others = ofOtherShards();
    if (settings_cjs_1.settings.files.length === 0 && (0, turns_cjs_1.partsFor)('deno', others).length === 1) {
        void (0, turns_cjs_1.inTurns)('deno', [], () => runTests(words, passedOn, others));
        return true;
    }
    // Where the others are too many to name, a shard names its own.
    const isGiven = (file) => paths.length === 0 || paths.some((given) => (0, selection_cjs_1.covers)(given, file));
    const files = settings_cjs_1.settings.files.length > 0 ? (0, selection_cjs_1.filesWithin)(paths).filter(shard_cjs_1.isInShard) : (0, selection_cjs_1.chosenFiles)(TEST_FILE).filter(isGiven);
    if (files.length === 0)
        new events_cjs_1.EventStream('deno').end();
    else
        void (0, turns_cjs_1.inTurns)('deno', files, (part, isFirst) => runTests([...(isFirst ? flags : (0, arguments_cjs_1.withoutOptions)(flags, '--junit-path')), ...part], passedOn, []));
    return true;
}
