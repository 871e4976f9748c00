"use strict";
var __importDefault = (this && this.__importDefault) || function (mod) {
    return (mod && mod.__esModule) ? mod : { "default": mod };
};
Object.defineProperty(exports, "__esModule", { value: true });
exports.attach = attach;
const node_path_1 = __importDefault(require("node:path"));
const node_url_1 = require("node:url");
const arguments_cjs_1 = require("../../hooks/arguments.cjs");
const programs_cjs_1 = require("../../hooks/programs.cjs");
const settings_cjs_1 = require("../../hooks/settings.cjs");
const packages_cjs_1 = require("../../javascript/hook/packages.cjs");
const RUNS_NO_TESTS = ['--version', '-v', '--help', '-h', '--merge-reports', '--mergeReports'];
const DISPLACED = ['--watch', '-w', '--no-watch', '--run', '--ui', '--standalone', '--includeTaskLocation'];
function collectsCoverage(entry, words) {
    if (words.some((word) => /^--coverage(\.enabled)?(=true)?$/.test(word)))
        return true;
    const api = (0, node_url_1.pathToFileURL)(node_path_1.default.join(entry, '../dist/node.js')).href;
    const options = { config: (0, arguments_cjs_1.flagValues)(words, '--config', '-c')[0], root: (0, arguments_cjs_1.flagValues)(words, '--root', '-r')[0] };
    const args = [node_path_1.default.join(__dirname, 'collects-coverage.mjs'), api, JSON.stringify(options)];
    return (0, programs_cjs_1.ask)(process.execPath, args, { env: { NODE_ENV: 'test', ...process.env, VITEST: 'true' } }) !== undefined;
}
function coverageFlags(entry, words) {
    if (settings_cjs_1.settings.coverage !== 'on' || collectsCoverage(entry, words))
        return [];
    const [tool, other] = (0, packages_cjs_1.coverageTools)('@vitest/coverage-v8', '@vitest/coverage-istanbul');
    if (!tool)
        return [];
    const flags = ['--coverage.enabled', `--coverage.reportsDirectory=${(0, settings_cjs_1.outputPath)('.coverage')}`];
    if (!other)
        flags.push(`--coverage.provider=${tool.replace('@vitest/coverage-', '')}`);
    // Vitest refuses a flag that is given twice.
    return flags.filter((flag) => !(0, arguments_cjs_1.hasFlag)(words, flag.split('=')[0] ?? ''));
}
function attach(entry) {
    const [given, passedOn] = (0, arguments_cjs_1.splitAt)([...process.argv.slice(2), ...settings_cjs_1.settings.args], '--');
    if (['bench', 'list', 'init'].includes(given[0] ?? '') || (0, arguments_cjs_1.hasFlag)(given, ...RUNS_NO_TESTS))
        return;
    (0, settings_cjs_1.detach)();
    const words = (0, arguments_cjs_1.withoutSwitches)(given, ...DISPLACED);
    if (words[0] === 'watch' || words[0] === 'dev')
        words[0] = 'run';
    if (settings_cjs_1.selectsFiles && !(0, arguments_cjs_1.hasFlag)(words, '--passWithNoTests', '--pass-with-no-tests'))
        words.push('--passWithNoTests');
    const seed = settings_cjs_1.settings.order?.seed;
    if (seed !== undefined && !words.some((word) => word.startsWith('--sequence.s')))
        words.push('--sequence.shuffle', `--sequence.seed=${seed}`);
    const reporter = `--reporter=${node_path_1.default.join(__dirname, 'reporter.cjs')}`;
    (0, arguments_cjs_1.setArguments)([...words, ...coverageFlags(entry, words), '--run', reporter, ...passedOn]);
}
