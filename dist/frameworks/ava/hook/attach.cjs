"use strict";
var __importDefault = (this && this.__importDefault) || function (mod) {
    return (mod && mod.__esModule) ? mod : { "default": mod };
};
Object.defineProperty(exports, "__esModule", { value: true });
exports.attach = attach;
const node_path_1 = __importDefault(require("node:path"));
const node_url_1 = require("node:url");
const checks_cjs_1 = require("../../hooks/checks.cjs");
const settings_cjs_1 = require("../../hooks/settings.cjs");
const recorder_cjs_1 = require("../../javascript/hook/recorder.cjs");
const api_cjs_1 = require("./api.cjs");
function attach(entry) {
    if (!(0, recorder_cjs_1.prepareCommand)(['reset-cache', 'debug'], '--watch', '-w'))
        return;
    (0, settings_cjs_1.detach)();
    if (node_path_1.default.basename(node_path_1.default.dirname(entry)) !== 'entrypoints')
        return;
    // AVA imports this file too, and then waits for its configuration, so ours is done before it runs.
    import((0, node_url_1.pathToFileURL)(node_path_1.default.join(entry, '../../lib/api.js')).href).then((api) => (0, api_cjs_1.attach)(api.default), () => new checks_cjs_1.Checks('AVA').missing('`lib/api.js`', 'verdict'));
}
