"use strict";
var __importDefault = (this && this.__importDefault) || function (mod) {
    return (mod && mod.__esModule) ? mod : { "default": mod };
};
Object.defineProperty(exports, "__esModule", { value: true });
exports.attach = attach;
const node_child_process_1 = require("node:child_process");
const node_path_1 = __importDefault(require("node:path"));
const arguments_cjs_1 = require("../../hooks/arguments.cjs");
const environment_cjs_1 = require("../../hooks/environment.cjs");
const events_cjs_1 = require("../../hooks/events.cjs");
const settings_cjs_1 = require("../../hooks/settings.cjs");
const coverage_minimum_cjs_1 = require("./coverage-minimum.cjs");
/** The flags that decide what c8 or nyc counts. The rest comes from the project's configuration. */
const SCOPE = ['--include', '-n', '--exclude', '-x', '--extension', '-e', '--src', '--config', '--nycrc-path'];
const SUBCOMMANDS = ['report', 'check-coverage', 'instrument', 'merge'];
function rawDataFolder() {
    const nyc = process.env.NYC_CONFIG && JSON.parse(process.env.NYC_CONFIG);
    return nyc ? (nyc.tempDirectory ?? nyc.tempDir) : process.env.NODE_V8_COVERAGE;
}
function writeReport(tool, words) {
    const [rawData, folder] = [rawDataFolder(), (0, settings_cjs_1.outputPath)('.coverage')];
    if (!rawData)
        return;
    const scope = SCOPE.flatMap((flag) => (0, arguments_cjs_1.flagValues)(words, flag).flatMap((value) => [flag, value]));
    const all = words.includes('--all') ? ['--all'] : [];
    const output = ['--reporter=json', `--report-dir=${folder}`, `--temp-directory=${rawData}`, '--check-coverage=false'];
    (0, environment_cjs_1.detach)();
    const env = { ...process.env, NODE_V8_COVERAGE: '' };
    const { status } = (0, node_child_process_1.spawnSync)(process.execPath, [tool, 'report', ...scope, ...all, ...output], {
        env,
        stdio: 'ignore',
    });
    if (status === 0)
        (0, events_cjs_1.announce)({ event: 'report', holds: 'coverage', path: node_path_1.default.join(folder, 'coverage-final.json') });
}
/** c8 and nyc keep their raw data, so a report for us can be made afterwards and the project's reports stay as set. */
function attach(tool) {
    const words = process.argv.slice(2);
    if (settings_cjs_1.isPartial)
        (0, coverage_minimum_cjs_1.deferMinimum)(tool, words);
    if (settings_cjs_1.settings.coverage === 'off' || SUBCOMMANDS.includes(words[0] ?? ''))
        return;
    process.on('exit', () => writeReport(tool, words));
}
