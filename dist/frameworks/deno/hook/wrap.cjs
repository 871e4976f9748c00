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
const summary_cjs_1 = require("./summary.cjs");
const KEPT_TEXT = 1 << 15;
const SWITCH = /^(?!(-c|--(config|filter|junit-path|reporter|import-map|cert|location|seed|ext|conditions|preload|import|require))$)/;
/** Deno selects among top-level tests only, and its patterns cannot look ahead. */
function filterFlags() {
    const filters = settings_cjs_1.settings.filters.map((filter) => (0, selection_cjs_1.escapeRegExp)((0, selection_cjs_1.titlesOf)(filter)[0] ?? '')).join('|');
    const tags = settings_cjs_1.settings.tags.map((tag) => `@${(0, selection_cjs_1.escapeRegExp)(tag)}\\b`).join('|');
    const pattern = filters && tags ? `(${filters}).*(${tags})|(${tags}).*(${filters})` : filters || tags;
    return pattern ? [`--filter=/(?i)${pattern}/`] : [];
}
/** Deno finds its own files, less those of the other shards. */
function shardFlags(given) {
    const { shard } = settings_cjs_1.settings;
    if (!shard)
        return [];
    const others = Object.keys(shard.owners)
        .map((unit) => node_path_1.default.join(shard.root, unit))
        .filter((file) => !(0, shard_cjs_1.isInShard)(file));
    const own = (0, arguments_cjs_1.flagValues)(given, '--ignore').join(',') || process.env.TEST_RUNNER_DENO_EXCLUDED;
    const ignored = [...(own ? [own] : []), ...others.map((file) => node_path_1.default.relative('.', file))];
    return ['--permit-no-files', ...(ignored.length > 0 ? [`--ignore=${ignored.join(',')}`] : [])];
}
async function runTests(given, passedOn, events) {
    const selection = filterFlags();
    const report = (0, arguments_cjs_1.flagValues)(given, '--junit-path')[0] ?? (0, settings_cjs_1.outputPath)('.xml');
    const rawData = settings_cjs_1.settings.coverage === 'on' && !(0, arguments_cjs_1.hasFlag)(given, '--coverage') ? (0, settings_cjs_1.outputPath)('.raw') : undefined;
    const words = (0, arguments_cjs_1.withoutOptions)((0, arguments_cjs_1.withoutSwitches)(given, '--watch', ...(settings_cjs_1.settings.shard ? ['--ignore'] : [])), '--junit-path', ...(selection.length > 0 ? ['--filter'] : []));
    const args = [
        ...words,
        ...selection,
        `--junit-path=${report}`,
        ...(rawData ? [`--coverage=${rawData}`] : []),
        ...shardFlags(given),
    ];
    let said = '';
    const summary = new summary_cjs_1.Summary();
    const onError = (line) => {
        if (line.startsWith('error: Test failed because the "only" option'))
            events.write({ event: 'only' });
        if (said || /^(error: |TS\d+ )/.test(line))
            said = `${said}${line}\n`.slice(0, KEPT_TEXT);
    };
    const code = await (0, console_cjs_1.runReadingStderr)('deno', ['test', ...args, ...passedOn], onError, (line) => summary.read(line));
    process.exitCode = code;
    if ((0, node_fs_1.existsSync)(report)) {
        events.write({ event: 'report', holds: 'results', path: report, selected: (0, selection_cjs_1.namePattern)()?.source });
        if (code !== 0)
            summary.announce(events);
    }
    else if (!said.includes('No test modules found')) {
        events.error(/could not be parsed|Type checking failed|SyntaxError/.test(said) ? 'compile' : 'load', (0, errors_cjs_1.splitStack)(said.trim()));
    }
    const lcov = (0, settings_cjs_1.outputPath)('.lcov');
    if (rawData && (0, programs_cjs_1.ask)('deno', ['coverage', rawData, '--lcov', `--output=${lcov}`]) !== undefined)
        events.write({ event: 'report', holds: 'coverage', path: lcov });
    events.end();
}
function wrap([subcommand, ...rest]) {
    if (subcommand !== 'test' || (0, arguments_cjs_1.hasFlag)(rest, '--help', '-h', '--no-run'))
        return false;
    const [given, passedOn] = (0, arguments_cjs_1.splitAt)(rest, '--');
    const words = [...given, ...settings_cjs_1.settings.args];
    const [paths, flags] = (0, arguments_cjs_1.splitOperands)(words, SWITCH);
    const files = (0, selection_cjs_1.filesWithin)(paths);
    const events = new events_cjs_1.EventStream('deno');
    if (settings_cjs_1.settings.files.length === 0)
        void runTests(words, passedOn, events);
    else if (files.length > 0)
        void runTests([...flags, ...files], passedOn, events);
    else
        events.end();
    return true;
}
