"use strict";
var __importDefault = (this && this.__importDefault) || function (mod) {
    return (mod && mod.__esModule) ? mod : { "default": mod };
};
Object.defineProperty(exports, "__esModule", { value: true });
exports.checks = exports.WRAPPER = void 0;
exports.fromVitest = fromVitest;
const node_fs_1 = require("node:fs");
const node_path_1 = __importDefault(require("node:path"));
const node_url_1 = require("node:url");
const checks_cjs_1 = require("../../hooks/checks.cjs");
const packages_cjs_1 = require("../../javascript/hook/packages.cjs");
/** The tool that has started Vitest, and has seen to the project's reporters. */
exports.WRAPPER = process.env.TEST_RUNNER_VITEST_WRAPPER;
exports.checks = new checks_cjs_1.Checks('Vitest');
/** An export of the Vitest that is running, from whichever of its entries has it. */
async function fromVitest(name) {
    const home = node_path_1.default.dirname((exports.WRAPPER && (0, packages_cjs_1.findInProject)('vitest/package.json')) || (0, node_fs_1.realpathSync)(process.argv[1] ?? ''));
    for (const file of ['node.js', 'reporters.js'].map((entry) => node_path_1.default.join(home, 'dist', entry)).filter(node_fs_1.existsSync)) {
        const value = (await import((0, node_url_1.pathToFileURL)(file).href))[name];
        if (value)
            return value;
    }
    exports.checks.missing(`\`${name}\``, 'extra');
    return undefined;
}
