"use strict";
var __importDefault = (this && this.__importDefault) || function (mod) {
    return (mod && mod.__esModule) ? mod : { "default": mod };
};
Object.defineProperty(exports, "__esModule", { value: true });
exports.attach = attach;
const node_module_1 = __importDefault(require("node:module"));
const node_path_1 = __importDefault(require("node:path"));
const node_url_1 = require("node:url");
const arguments_cjs_1 = require("../../hooks/arguments.cjs");
const settings_cjs_1 = require("../../hooks/settings.cjs");
/** `nuxt test` starts Vitest through its API and passes on no flag, so its import of that API is led through us. */
function attach() {
    const words = process.argv.slice(2);
    if (words[0] !== 'test' || (0, arguments_cjs_1.hasFlag)(words, '--help', '-h'))
        return;
    (0, settings_cjs_1.detach)();
    process.env.TEST_RUNNER_VITEST_WRAPPER = 'nuxt';
    node_module_1.default.register((0, node_url_1.pathToFileURL)(node_path_1.default.join(__dirname, 'resolve.mjs')));
    (0, arguments_cjs_1.setArguments)((0, arguments_cjs_1.withoutSwitches)([...words, ...settings_cjs_1.settings.args], '--watch'));
}
