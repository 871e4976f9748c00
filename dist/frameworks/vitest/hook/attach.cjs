"use strict";
var __importDefault = (this && this.__importDefault) || function (mod) {
    return (mod && mod.__esModule) ? mod : { "default": mod };
};
Object.defineProperty(exports, "__esModule", { value: true });
exports.attach = attach;
const node_fs_1 = require("node:fs");
const node_path_1 = __importDefault(require("node:path"));
const arguments_cjs_1 = require("../../hooks/arguments.cjs");
const environment_cjs_1 = require("../../hooks/environment.cjs");
const events_cjs_1 = require("../../hooks/events.cjs");
const settings_cjs_1 = require("../../hooks/settings.cjs");
const packages_cjs_1 = require("../../javascript/hook/packages.cjs");
const RUNS_NO_TESTS = ['bench', 'list', 'init', '--version', '-v', '--help', '-h', '--merge-reports', '--mergeReports'];
function collectsCoverage(words) {
    if (words.some((word) => /^--coverage(\.enabled)?(=true)?$/.test(word)))
        return true;
    const configs = (0, node_fs_1.readdirSync)('.').filter((name) => /^vite(st)?\.config\./.test(name));
    return [...(0, arguments_cjs_1.flagValues)(words, '--config', '-c'), ...configs].some((file) => /\bcoverage\s*:\s*\{[^}]*\benabled\s*:\s*true/.test((0, node_fs_1.readFileSync)(file, 'utf8')));
}
function coverageFlags(words) {
    if (settings_cjs_1.settings.coverage !== 'on' || collectsCoverage(words))
        return [];
    const providers = ['v8', 'istanbul'].filter((name) => (0, packages_cjs_1.findInProject)(`@vitest/coverage-${name}/package.json`));
    if (providers.length === 0) {
        (0, events_cjs_1.announce)({ event: 'coverage-tool-missing', tool: '@vitest/coverage-v8' });
        return [];
    }
    const flags = ['--coverage.enabled', `--coverage.reportsDirectory=${(0, settings_cjs_1.outputPath)('.coverage')}`];
    if (providers.length === 1)
        flags.push(`--coverage.provider=${providers[0]}`);
    // Vitest refuses a flag that is given twice.
    return flags.filter((flag) => !(0, arguments_cjs_1.hasFlag)(words, flag.split('=')[0] ?? ''));
}
function attach() {
    const [given, passedOn] = (0, arguments_cjs_1.splitAt)([...process.argv.slice(2), ...settings_cjs_1.settings.args], '--');
    if (RUNS_NO_TESTS.includes(given[0] ?? '') || (0, arguments_cjs_1.hasFlag)(given, ...RUNS_NO_TESTS.filter((word) => word.startsWith('-'))))
        return;
    (0, environment_cjs_1.detach)();
    const words = (0, arguments_cjs_1.withoutSwitches)(given, '--watch', '-w', '--no-watch', '--run', '--ui', '--standalone', '--includeTaskLocation');
    if (words[0] === 'watch' || words[0] === 'dev')
        words[0] = 'run';
    if (settings_cjs_1.selectsFiles && !(0, arguments_cjs_1.hasFlag)(words, '--passWithNoTests', '--pass-with-no-tests'))
        words.push('--passWithNoTests');
    const reporter = `--reporter=${node_path_1.default.join(__dirname, 'reporter.cjs')}`;
    (0, arguments_cjs_1.setArguments)([...words, ...coverageFlags(words), '--run', reporter, ...passedOn]);
}
