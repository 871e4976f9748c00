"use strict";
var __importDefault = (this && this.__importDefault) || function (mod) {
    return (mod && mod.__esModule) ? mod : { "default": mod };
};
Object.defineProperty(exports, "__esModule", { value: true });
exports.mentionsOnly = void 0;
exports.expectBuiltInReport = expectBuiltInReport;
const node_fs_1 = require("node:fs");
const node_path_1 = __importDefault(require("node:path"));
const events_cjs_1 = require("../../hooks/events.cjs");
const selection_cjs_1 = require("../../hooks/selection.cjs");
const settings_cjs_1 = require("../../hooks/settings.cjs");
/** For when Jest does not say why it has left a test out, as in its report or before version 29.6. */
const mentionsOnly = (file) => /^\s*((it|test|describe)(\.concurrent)?\.only\b|(fit|fdescribe)\()/m.test((0, node_fs_1.readFileSync)(file, 'utf8'));
exports.mentionsOnly = mentionsOnly;
/** Takes the results from the report of `--json`, and gives the path that it must be written to: the project's own, if any. */
function expectBuiltInReport(own) {
    const file = node_path_1.default.resolve(own ?? (0, settings_cjs_1.outputPath)('.json'));
    // One that is left from an earlier run must not pass for this run's.
    const before = (0, node_fs_1.statSync)(file, { throwIfNoEntry: false })?.mtimeMs;
    const events = new events_cjs_1.EventStream('jest');
    events.builtInReport(file, (0, selection_cjs_1.namePattern)());
    process.on('exit', () => {
        if ((0, node_fs_1.statSync)(file, { throwIfNoEntry: false })?.mtimeMs === before)
            return;
        const { testResults } = JSON.parse((0, node_fs_1.readFileSync)(file, 'utf8'));
        for (const { name, assertionResults } of testResults) {
            if (assertionResults.some(({ status }) => status === 'pending') && (0, exports.mentionsOnly)(name))
                events.write({ event: 'only', file: name });
        }
        events.end();
    });
    return file;
}
