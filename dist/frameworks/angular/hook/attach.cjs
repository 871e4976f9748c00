"use strict";
var __importDefault = (this && this.__importDefault) || function (mod) {
    return (mod && mod.__esModule) ? mod : { "default": mod };
};
Object.defineProperty(exports, "__esModule", { value: true });
exports.attachToBuilder = attachToBuilder;
exports.attach = attach;
const node_fs_1 = require("node:fs");
const node_path_1 = __importDefault(require("node:path"));
const arguments_cjs_1 = require("../../hooks/arguments.cjs");
const selection_cjs_1 = require("../../hooks/selection.cjs");
const settings_cjs_1 = require("../../hooks/settings.cjs");
const packages_cjs_1 = require("../../javascript/hook/packages.cjs");
const karma_cjs_1 = require("./karma.cjs");
const coverage = (flag, ...tools) => settings_cjs_1.settings.coverage === 'on' && (0, packages_cjs_1.coverageTools)(...tools).length > 0 && { [flag]: true };
/**
 * Attaches to the builder that `config` names, and gives the options that it has to get, by the names of their flags.
 * `given` are the reporters on its command line, `root` is the workspace's, and `folder` holds the project.
 */
function attachToBuilder(config, given, root = process.cwd(), folder = root) {
    (0, settings_cjs_1.detach)();
    const hasNewBuilder = config.includes(':unit-test"');
    if (/"runner"\s*:\s*"karma"|:karma"/.test(config)) {
        (0, karma_cjs_1.attachToKarma)();
        // Karma runs one bundle, so files are chosen as that is built.
        const files = (0, selection_cjs_1.chosenFiles)(/\.spec\.ts$/).filter((file) => (0, selection_cjs_1.isInside)(folder, file));
        return {
            ...(files.length > 0 && { include: files.map((file) => node_path_1.default.relative(root, file).replaceAll('\\', '/')) }),
            ...coverage(hasNewBuilder ? 'coverage' : 'code-coverage', 'karma-coverage'),
        };
    }
    if (!hasNewBuilder)
        return {};
    // Angular starts Vitest through its API, so the reporter goes in through an option, which displaces the configured ones.
    const configured = /"reporters"\s*:\s*\[([^[\]]*)\]/.exec(config)?.[1]?.match(/[^\s",]+/g) ?? ['default'];
    process.env.TEST_RUNNER_VITEST_WRAPPER = 'angular';
    return {
        reporters: [...(given.length > 0 ? given : configured), node_path_1.default.join(__dirname, '../../vitest/hook/reporter.cjs')],
        ...coverage('coverage', '@vitest/coverage-v8', '@vitest/coverage-istanbul'),
    };
}
function attach() {
    const [subcommand, ...given] = process.argv.slice(2);
    if (!['test', 't'].includes(subcommand ?? '') || (0, arguments_cjs_1.hasFlag)(given, '--help'))
        return;
    let words = (0, arguments_cjs_1.withoutSwitches)([...given, ...settings_cjs_1.settings.args], '--watch', '--no-watch');
    const config = (0, node_fs_1.existsSync)('angular.json') ? (0, node_fs_1.readFileSync)('angular.json', 'utf8') : '';
    for (const [name, value] of Object.entries(attachToBuilder(config, (0, arguments_cjs_1.flagValues)(words, '--reporters')))) {
        const flag = `--${name}`;
        if (Array.isArray(value))
            words = [...(0, arguments_cjs_1.withoutOptions)(words, flag), ...value.map((each) => `${flag}=${each}`)];
        else if (!(0, arguments_cjs_1.hasFlag)(words, flag))
            words.push(flag);
    }
    (0, arguments_cjs_1.setArguments)(['test', ...words, '--watch=false']);
}
