"use strict";
var __importDefault = (this && this.__importDefault) || function (mod) {
    return (mod && mod.__esModule) ? mod : { "default": mod };
};
Object.defineProperty(exports, "__esModule", { value: true });
exports.attach = void 0;
const node_fs_1 = require("node:fs");
const node_path_1 = __importDefault(require("node:path"));
const node_util_1 = require("node:util");
const checks_cjs_1 = require("../../hooks/checks.cjs");
const events_cjs_1 = require("../../hooks/events.cjs");
const settings_cjs_1 = require("../../hooks/settings.cjs");
const attach_cjs_1 = require("./attach.cjs");
function settingsIn(file) {
    try {
        return JSON.parse((0, node_fs_1.readFileSync)(file, 'utf8'));
    }
    catch {
        return {};
    }
}
/** `args`, in which a value follows its flag after `=`. */
function extraOptions() {
    const { values } = (0, node_util_1.parseArgs)({ args: settings_cjs_1.settings.args, strict: false });
    return Object.fromEntries(Object.entries(values).map(([name, value]) => (name.startsWith('no-') ? [name.slice(3), false] : [name, value])));
}
function adjust(message) {
    const { targetDescription, overrides, taskGraph } = message;
    const { project, target = '' } = targetDescription ?? {};
    const task = Object.values(taskGraph?.tasks ?? {}).find((each) => each.target.project === project);
    const root = process.env.NX_WORKSPACE_ROOT ?? process.cwd();
    const folder = node_path_1.default.resolve(root, task?.projectRoot ?? '.');
    const { targets, architect } = settingsIn(node_path_1.default.join(folder, 'project.json'));
    const { targetDefaults } = settingsIn(node_path_1.default.join(root, 'nx.json'));
    const config = JSON.stringify({ ...targetDefaults?.[target], ...(targets ?? architect)?.[target] });
    if (!/:(unit-test|karma)"/.test(config) || !new checks_cjs_1.Checks('Nx').has(message, 'overrides', 'verdict'))
        return;
    Object.assign(overrides, extraOptions(), { watch: false });
    const additions = (0, attach_cjs_1.attachToBuilder)(config, [overrides.reporters ?? []].flat().map(String), root, folder);
    Object.assign(overrides, additions);
    // Without files of its own to include, Karma would run them all.
    if (settings_cjs_1.selectsFiles && !('reporters' in additions || 'include' in additions)) {
        new events_cjs_1.EventStream('angular').end();
        process.exit(0);
    }
}
/** This listener comes before Nx's own, and changes the task's options in place. */
const attach = () => process.on('message', adjust);
exports.attach = attach;
