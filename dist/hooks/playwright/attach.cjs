"use strict";
var __importDefault = (this && this.__importDefault) || function (mod) {
    return (mod && mod.__esModule) ? mod : { "default": mod };
};
Object.defineProperty(exports, "__esModule", { value: true });
exports.attach = attach;
const node_path_1 = __importDefault(require("node:path"));
const arguments_cjs_1 = require("../shared/arguments.cjs");
const environment_cjs_1 = require("../shared/environment.cjs");
const selection_cjs_1 = require("../shared/selection.cjs");
const settings_cjs_1 = require("../shared/settings.cjs");
function attach() {
    const [subcommand, ...given] = process.argv.slice(2);
    if (subcommand !== 'test' || (0, arguments_cjs_1.hasFlag)(given, '--list', '--help', '-h'))
        return;
    (0, environment_cjs_1.detach)();
    // This adds a reporter, where `--reporter` would displace the project's.
    process.env.PW_TEST_REPORTER = node_path_1.default.join(__dirname, 'reporter.cjs');
    process.env.PLAYWRIGHT_HTML_OPEN = 'never';
    process.execArgv.push('--require', node_path_1.default.join(__dirname, 'console-errors.cjs'));
    let words = (0, arguments_cjs_1.withoutSwitches)([...given, ...settings_cjs_1.settings.args], '--ui');
    const pattern = (0, selection_cjs_1.namePattern)((0, arguments_cjs_1.flagValues)(words, '--grep', '-g')[0]);
    if (pattern)
        words = [...(0, arguments_cjs_1.withoutOptions)(words, '--grep', '-g'), `--grep=${pattern}`];
    if (settings_cjs_1.settings.testTimeoutMs)
        words = [...(0, arguments_cjs_1.withoutOptions)(words, '--timeout'), `--timeout=${settings_cjs_1.settings.testTimeoutMs}`];
    const files = settings_cjs_1.settings.files.map((file) => `${(0, selection_cjs_1.escapeRegExp)(file.replaceAll('\\', '/'))}$`);
    (0, arguments_cjs_1.setArguments)(['test', ...files, ...words, settings_cjs_1.isNarrowed ? '--pass-with-no-tests' : '--forbid-only']);
}
