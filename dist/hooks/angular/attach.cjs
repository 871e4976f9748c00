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
const settings_cjs_1 = require("../shared/settings.cjs");
/** Angular starts Vitest through its API, so the reporter goes in through Angular's own flag. Karma has no hook. */
function attach() {
    const [subcommand, ...given] = process.argv.slice(2);
    if (!['test', 't'].includes(subcommand ?? '') || (0, arguments_cjs_1.hasFlag)(given, '--help'))
        return;
    (0, environment_cjs_1.detach)();
    const words = ['test', ...(0, arguments_cjs_1.withoutSwitches)([...given, ...settings_cjs_1.settings.args], '--watch', '--no-watch'), '--watch=false'];
    const workspace = (0, node_fs_1.existsSync)('angular.json') ? (0, node_fs_1.readFileSync)('angular.json', 'utf8') : '';
    if (workspace.includes(':unit-test"') && !/"runner"\s*:\s*"karma"|:karma"/.test(workspace)) {
        // The flag displaces the configured reporters.
        const configured = /"reporters"\s*:\s*\[([^[\]]*)\]/.exec(workspace)?.[1]?.match(/[^\s",]+/g) ?? ['default'];
        const reporters = [
            ...((0, arguments_cjs_1.hasFlag)(words, '--reporters') ? [] : configured),
            node_path_1.default.join(__dirname, '../vitest/reporter.cjs'),
        ];
        words.push(...reporters.map((reporter) => `--reporters=${reporter}`));
        process.env.TEST_RUNNER_VITEST_WRAPPER = 'angular';
    }
    (0, arguments_cjs_1.setArguments)(words);
}
