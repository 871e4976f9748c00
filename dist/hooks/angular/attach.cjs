"use strict";
var __importDefault = (this && this.__importDefault) || function (mod) {
    return (mod && mod.__esModule) ? mod : { "default": mod };
};
Object.defineProperty(exports, "__esModule", { value: true });
exports.attach = attach;
const node_fs_1 = require("node:fs");
const node_path_1 = __importDefault(require("node:path"));
const arguments_cjs_1 = require("../shared/arguments.cjs");
const environment_cjs_1 = require("../shared/environment.cjs");
const events_cjs_1 = require("../shared/events.cjs");
const packages_cjs_1 = require("../shared/packages.cjs");
const settings_cjs_1 = require("../shared/settings.cjs");
const shard_cjs_1 = require("../shared/shard.cjs");
const karma_cjs_1 = require("./karma.cjs");
/** Angular starts Vitest through its API, so the reporter goes in through Angular's own flag. */
function reporterFlags(words, workspace) {
    // The flag displaces the configured reporters.
    const configured = /"reporters"\s*:\s*\[([^[\]]*)\]/.exec(workspace)?.[1]?.match(/[^\s",]+/g) ?? ['default'];
    const reporters = [
        ...((0, arguments_cjs_1.hasFlag)(words, '--reporters') ? [] : configured),
        node_path_1.default.join(__dirname, '../vitest/reporter.cjs'),
    ];
    process.env.TEST_RUNNER_VITEST_WRAPPER = 'angular';
    return reporters.map((reporter) => `--reporters=${reporter}`);
}
function coverageFlags(words, flag, tools) {
    if (settings_cjs_1.settings.coverage !== 'on' || (0, arguments_cjs_1.hasFlag)(words, flag))
        return [];
    if (tools.some((tool) => (0, packages_cjs_1.findInProject)(`${tool}/package.json`)))
        return [flag];
    (0, events_cjs_1.announce)({ event: 'coverage-tool-missing', tool: tools[0] });
    return [];
}
function attach() {
    const [subcommand, ...given] = process.argv.slice(2);
    if (!['test', 't'].includes(subcommand ?? '') || (0, arguments_cjs_1.hasFlag)(given, '--help'))
        return;
    (0, environment_cjs_1.detach)();
    let words = ['test', ...(0, arguments_cjs_1.withoutSwitches)([...given, ...settings_cjs_1.settings.args], '--watch', '--no-watch'), '--watch=false'];
    const workspace = (0, node_fs_1.existsSync)('angular.json') ? (0, node_fs_1.readFileSync)('angular.json', 'utf8') : '';
    const hasNewBuilder = workspace.includes(':unit-test"');
    if (/"runner"\s*:\s*"karma"|:karma"/.test(workspace)) {
        (0, karma_cjs_1.attachToKarma)();
        // Karma runs one bundle, so files are chosen as that is built.
        const files = (0, shard_cjs_1.chosenFiles)((name) => /\.spec\.ts$/.test(name)).map((file) => `--include=${node_path_1.default.relative('.', file).replaceAll('\\', '/')}`);
        if (files.length > 0)
            words = [...(0, arguments_cjs_1.withoutOptions)(words, '--include'), ...files];
        words.push(...coverageFlags(words, hasNewBuilder ? '--coverage' : '--code-coverage', ['karma-coverage']));
    }
    else if (hasNewBuilder) {
        words.push(...reporterFlags(words, workspace), ...coverageFlags(words, '--coverage', ['@vitest/coverage-v8', '@vitest/coverage-istanbul']));
    }
    (0, arguments_cjs_1.setArguments)(words);
}
