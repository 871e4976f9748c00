"use strict";
var __importDefault = (this && this.__importDefault) || function (mod) {
    return (mod && mod.__esModule) ? mod : { "default": mod };
};
Object.defineProperty(exports, "__esModule", { value: true });
exports.PRELOAD_OPTION = void 0;
exports.detach = detach;
const node_path_1 = __importDefault(require("node:path"));
const settings_cjs_1 = require("./settings.cjs");
exports.PRELOAD_OPTION = `--require ${JSON.stringify(node_path_1.default.join(settings_cjs_1.HOOKS_DIRECTORY, 'preload.cjs'))}`;
function assign(name, value) {
    if (value)
        process.env[name] = value;
    else
        delete process.env[name];
}
/**
 * Takes the hooks out of this process's environment, once it has turned out to be a runner. Tests then see what they
 * would see without us, and a runner that a test starts, perhaps to watch it fail, is not recorded.
 */
function detach() {
    assign('NODE_OPTIONS', (process.env.NODE_OPTIONS ?? '').replaceAll(exports.PRELOAD_OPTION, '').trim());
    for (const name of ['PATH', 'PYTHONPATH']) {
        const entries = process.env[name]?.split(node_path_1.default.delimiter);
        if (entries)
            assign(name, entries.filter((entry) => !entry.startsWith(settings_cjs_1.HOOKS_DIRECTORY)).join(node_path_1.default.delimiter));
    }
}
