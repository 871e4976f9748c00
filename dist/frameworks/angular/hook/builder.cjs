"use strict";
var __importDefault = (this && this.__importDefault) || function (mod) {
    return (mod && mod.__esModule) ? mod : { "default": mod };
};
Object.defineProperty(exports, "__esModule", { value: true });
exports.attachToBuilder = attachToBuilder;
const node_path_1 = __importDefault(require("node:path"));
const environment_cjs_1 = require("../../hooks/environment.cjs");
const events_cjs_1 = require("../../hooks/events.cjs");
const selection_cjs_1 = require("../../hooks/selection.cjs");
const settings_cjs_1 = require("../../hooks/settings.cjs");
const shard_cjs_1 = require("../../hooks/shard.cjs");
const packages_cjs_1 = require("../../javascript/hook/packages.cjs");
const karma_cjs_1 = require("./karma.cjs");
function coverage(flag, tools) {
    if (settings_cjs_1.settings.coverage !== 'on')
        return {};
    if (tools.some((tool) => (0, packages_cjs_1.findInProject)(`${tool}/package.json`)))
        return { [flag]: true };
    (0, events_cjs_1.announce)({ event: 'coverage-tool-missing', tool: tools[0] });
    return {};
}
/**
 * Attaches to the builder that `config` names, and gives the options that it has to get. `given` are the reporters on
 * its command line, `root` is the workspace's, and `folder` holds the project.
 */
function attachToBuilder(config, given, root = process.cwd(), folder = root) {
    (0, environment_cjs_1.detach)();
    const hasNewBuilder = config.includes(':unit-test"');
    if (/"runner"\s*:\s*"karma"|:karma"/.test(config)) {
        (0, karma_cjs_1.attachToKarma)();
        // Karma runs one bundle, so files are chosen as that is built.
        const files = (0, shard_cjs_1.chosenFiles)((name) => /\.spec\.ts$/.test(name)).filter((file) => (0, selection_cjs_1.isInside)(folder, file));
        return {
            ...(files.length > 0 && { include: files.map((file) => node_path_1.default.relative(root, file).replaceAll('\\', '/')) }),
            ...coverage(hasNewBuilder ? 'coverage' : 'code-coverage', ['karma-coverage']),
        };
    }
    if (!hasNewBuilder)
        return {};
    // Angular starts Vitest through its API, so the reporter goes in through an option, which displaces the configured ones.
    const configured = /"reporters"\s*:\s*\[([^[\]]*)\]/.exec(config)?.[1]?.match(/[^\s",]+/g) ?? ['default'];
    process.env.TEST_RUNNER_VITEST_WRAPPER = 'angular';
    return {
        reporters: [...(given.length > 0 ? given : configured), node_path_1.default.join(__dirname, '../../vitest/hook/reporter.cjs')],
        ...coverage('coverage', ['@vitest/coverage-v8', '@vitest/coverage-istanbul']),
    };
}
