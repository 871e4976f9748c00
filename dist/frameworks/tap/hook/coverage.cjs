"use strict";
var __importDefault = (this && this.__importDefault) || function (mod) {
    return (mod && mod.__esModule) ? mod : { "default": mod };
};
Object.defineProperty(exports, "__esModule", { value: true });
exports.watchCoverage = watchCoverage;
const node_child_process_1 = require("node:child_process");
const node_fs_1 = require("node:fs");
const node_module_1 = require("node:module");
const node_path_1 = __importDefault(require("node:path"));
const node_url_1 = require("node:url");
const checks_cjs_1 = require("../../hooks/checks.cjs");
const events_cjs_1 = require("../../hooks/events.cjs");
const settings_cjs_1 = require("../../hooks/settings.cjs");
const shard_cjs_1 = require("../../hooks/shard.cjs");
function writeReport(program, { globCwd = '.', projectRoot = globCwd }) {
    if (!(0, node_fs_1.existsSync)(node_path_1.default.join(projectRoot, '.tap/coverage')))
        return;
    const [report, began] = [node_path_1.default.join(projectRoot, '.tap/report/coverage-final.json'), Date.now()];
    (0, node_child_process_1.spawnSync)(process.execPath, [program, 'report', 'json'], { stdio: 'ignore' });
    if (((0, node_fs_1.statSync)(report, { throwIfNoEntry: false })?.mtimeMs ?? 0) >= began)
        (0, events_cjs_1.announce)({ event: 'report', holds: 'coverage', path: report });
}
async function watchCoverage(program) {
    try {
        const manifest = (0, node_module_1.createRequire)(program).resolve('@tapjs/run/package.json');
        const { config } = await import((0, node_url_1.pathToFileURL)(node_path_1.default.join(manifest, '../dist/esm/main-config.js')).href);
        const { values } = config;
        if (settings_cjs_1.settings.coverage !== 'off')
            process.on('exit', () => writeReport(program, config));
        if (!settings_cjs_1.isPartial)
            return;
        if (!values['allow-incomplete-coverage'] && !values['disable-coverage'])
            (0, shard_cjs_1.handOverMinimum)((metric) => values[metric] ?? 100);
        Object.assign(values, { 'allow-incomplete-coverage': true, 'allow-empty-coverage': true });
    }
    catch {
        new checks_cjs_1.Checks('tap').missing('`main-config.js`', 'extra');
    }
}
