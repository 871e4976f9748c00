"use strict";
var __importDefault = (this && this.__importDefault) || function (mod) {
    return (mod && mod.__esModule) ? mod : { "default": mod };
};
Object.defineProperty(exports, "__esModule", { value: true });
exports.attach = attach;
const node_fs_1 = require("node:fs");
const node_path_1 = __importDefault(require("node:path"));
const arguments_cjs_1 = require("../../hooks/arguments.cjs");
const checks_cjs_1 = require("../../hooks/checks.cjs");
const programs_cjs_1 = require("../../hooks/programs.cjs");
const selection_cjs_1 = require("../../hooks/selection.cjs");
const settings_cjs_1 = require("../../hooks/settings.cjs");
const SWITCH = /^(-x|--(headed|quiet|debug|forbid-only|fully-parallel|pass-with-no-tests|no-deps|last-failed|ignore-snapshots|fail-on-flaky-tests))$/;
/** The files that these words would run. Undefined if one cannot be loaded, which the run itself then reports. */
function listFiles(entry, words) {
    const file = (0, settings_cjs_1.outputPath)('.json');
    const env = { ...process.env, PW_TEST_REPORTER: '', PLAYWRIGHT_JSON_OUTPUT_FILE: file };
    const flags = ['--list', '--reporter=json', '--pass-with-no-tests'];
    const args = [entry, 'test', ...(0, arguments_cjs_1.withoutOptions)(words, '--reporter'), ...flags];
    if ((0, programs_cjs_1.ask)(process.execPath, args, { env }) === undefined)
        return undefined;
    const { config, suites } = JSON.parse((0, node_fs_1.readFileSync)(file, 'utf8'));
    return suites.map((suite) => node_path_1.default.resolve(config.rootDir, suite.file));
}
/** Playwright matches the project, the file and the titles, each with its tags. We show the project as `[name]`. */
function toSource(titles) {
    const [first = '', ...rest] = titles.map(selection_cjs_1.escapeRegExp);
    const project = /^\\\[(.+)\\\]$/.exec(first)?.[1];
    return [project ? `(?:${first}|^\\s*${project}(?: .*)?)` : first, ...rest].join('(?: @\\S+)*(?: [›>] | |::)');
}
const countStreams = () => (0, node_fs_1.readdirSync)(settings_cjs_1.settings.eventsDirectory).filter((name) => name.endsWith('.events')).length;
/** The variable adds a reporter, where `--reporter` would displace the project's. It is not a documented one. */
function addReporter() {
    process.env.PW_TEST_REPORTER = node_path_1.default.join(__dirname, 'reporter.cjs');
    const before = countStreams();
    process.on('exit', (code) => {
        if (code === 0 && countStreams() === before)
            new checks_cjs_1.Checks('Playwright').missing('`PW_TEST_REPORTER`', 'verdict');
    });
}
function attach(entry) {
    const [subcommand, ...given] = process.argv.slice(2);
    if (subcommand !== 'test' || (0, arguments_cjs_1.hasFlag)(given, '--list', '--help', '-h'))
        return;
    (0, settings_cjs_1.detach)();
    addReporter();
    process.env.PLAYWRIGHT_HTML_OPEN = 'never';
    process.execArgv.push('--require', node_path_1.default.join(__dirname, 'console-errors.cjs'));
    let words = [...given, ...settings_cjs_1.settings.args].filter((word) => !(0, arguments_cjs_1.hasFlag)([word], '--ui'));
    if (!settings_cjs_1.keepsSelectionByChange)
        words = words.filter((word) => word !== '--last-failed' && !word.startsWith('--only-changed='));
    const pattern = (0, selection_cjs_1.namePattern)((0, arguments_cjs_1.flagValues)(words, '--grep', '-g')[0], { toSource });
    if (pattern)
        words = [...(0, arguments_cjs_1.withoutOptions)(words, '--grep', '-g'), `--grep=${pattern}`];
    if (settings_cjs_1.settings.testTimeoutMs)
        words = [...(0, arguments_cjs_1.withoutOptions)(words, '--timeout'), `--timeout=${settings_cjs_1.settings.testTimeoutMs}`];
    const listed = settings_cjs_1.settings.shard && listFiles(entry, words);
    if (listed)
        [, words] = (0, arguments_cjs_1.splitOperands)(words, SWITCH);
    const chosen = listed ? listed.filter(selection_cjs_1.isRequested) : settings_cjs_1.settings.files;
    const files = chosen.map((file) => `${(0, selection_cjs_1.escapeRegExp)(file.replaceAll('\\', '/'))}$`);
    // No path is matched by this, where no pattern at all would mean every file.
    if (listed && files.length === 0)
        files.push('^$');
    const flags = [...(settings_cjs_1.isNarrowed || listed ? ['--pass-with-no-tests'] : []), ...(settings_cjs_1.isNarrowed ? [] : ['--forbid-only'])];
    (0, arguments_cjs_1.setArguments)(['test', ...files, ...words, ...flags]);
}
