"use strict";
var __importDefault = (this && this.__importDefault) || function (mod) {
    return (mod && mod.__esModule) ? mod : { "default": mod };
};
Object.defineProperty(exports, "__esModule", { value: true });
exports.attach = attach;
const node_child_process_1 = require("node:child_process");
const node_path_1 = __importDefault(require("node:path"));
const checks_cjs_1 = require("../../hooks/checks.cjs");
const settings_cjs_1 = require("../../hooks/settings.cjs");
const SHIMS = node_path_1.default.join(settings_cjs_1.HOOKS_DIRECTORY, 'bin');
function restored(pair) {
    if (/^NODE_OPTIONS=/i.test(pair) && !pair.includes(settings_cjs_1.PRELOAD_OPTION))
        return `${pair} ${settings_cjs_1.PRELOAD_OPTION}`;
    return /^PATH=/i.test(pair) ? `${pair.slice(0, 5)}${SHIMS}${node_path_1.default.delimiter}${pair.slice(5)}` : pair;
}
/** Yarn puts its own `node` ahead of our shim, and Windows has no such shim to undo what cross-env overwrites. */
function attach() {
    const prototype = node_child_process_1.ChildProcess.prototype;
    const checks = new checks_cjs_1.Checks('Node');
    checks.patch(prototype, 'spawn', 'extra', (spawn) => {
        return function (options) {
            if (checks.has(options, 'envPairs', 'extra'))
                options.envPairs = options.envPairs?.map(restored);
            return spawn.call(this, options);
        };
    });
}
