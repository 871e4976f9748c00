"use strict";
var __importDefault = (this && this.__importDefault) || function (mod) {
    return (mod && mod.__esModule) ? mod : { "default": mod };
};
Object.defineProperty(exports, "__esModule", { value: true });
exports.attach = attach;
const node_path_1 = __importDefault(require("node:path"));
const arguments_cjs_1 = require("../../hooks/arguments.cjs");
const settings_cjs_1 = require("../../hooks/settings.cjs");
const word_list_cjs_1 = require("../../hooks/word-list.cjs");
const packages_cjs_1 = require("../../javascript/hook/packages.cjs");
function attach(entry) {
    const given = process.argv.slice(2);
    if (given[0] === 'init' || (0, arguments_cjs_1.hasFlag)(given, '--version', '-V', '--help', '-h'))
        return;
    if (settings_cjs_1.settings.coverage === 'on')
        (0, packages_cjs_1.restartUnderCoverageTool)();
    (0, settings_cjs_1.detach)();
    // Mocha hands `--require` on to the processes that it starts, and those need to know which Mocha is meant.
    process.env.TEST_RUNNER_MOCHA = node_path_1.default.join(entry, '../..');
    const words = (0, arguments_cjs_1.withoutSwitches)([...given, ...settings_cjs_1.settings.args], '--watch', '-w');
    // What a test that timed out was waiting for would keep Mocha alive.
    if (settings_cjs_1.settings.testTimeoutMs)
        words.push('--exit');
    // Mocha may start Node again with these words, so of a long list the plugin adds the rest.
    const files = settings_cjs_1.settings.soleRunner ? settings_cjs_1.settings.files.slice(0, (0, word_list_cjs_1.isLong)(settings_cjs_1.settings.files) ? 1 : undefined) : [];
    // Mocha takes `--no-watch` for a flag of Node's, and starts a second process to apply it.
    // A `.mocharc.js` that reads the arguments would take a value in a word of its own for a test file.
    (0, arguments_cjs_1.setArguments)([`--require=${node_path_1.default.join(__dirname, 'plugin.cjs')}`, '--watch=false', ...words, ...files]);
}
