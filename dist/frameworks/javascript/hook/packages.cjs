"use strict";
var __importDefault = (this && this.__importDefault) || function (mod) {
    return (mod && mod.__esModule) ? mod : { "default": mod };
};
Object.defineProperty(exports, "__esModule", { value: true });
exports.findInProject = findInProject;
exports.coverageTools = coverageTools;
exports.restartUnderCoverageTool = restartUnderCoverageTool;
const node_module_1 = require("node:module");
const node_path_1 = __importDefault(require("node:path"));
const events_cjs_1 = require("../../hooks/events.cjs");
const programs_cjs_1 = require("../../hooks/programs.cjs");
const settings_cjs_1 = require("../../hooks/settings.cjs");
/** Where a module is, as seen from the project that is being tested. */
function findInProject(request) {
    try {
        return (0, node_module_1.createRequire)(node_path_1.default.join(process.cwd(), 'package.json')).resolve(request);
    }
    catch {
        return undefined;
    }
}
/** Those of these coverage packages that the project has. If it has none, the first is announced as missing. */
function coverageTools(...tools) {
    const found = tools.filter((tool) => findInProject(`${tool}/package.json`));
    if (found.length === 0)
        (0, events_cjs_1.announce)({ event: 'coverage-tool-missing', tool: tools[0] });
    return found;
}
/** A runner that measures no coverage itself is started again under the project's c8 or nyc. */
function restartUnderCoverageTool() {
    if (process.env.NODE_V8_COVERAGE || process.env.NYC_CONFIG)
        return;
    const tool = findInProject('c8/bin/c8.js') ?? findInProject('nyc/bin/nyc.js');
    if (!tool) {
        (0, events_cjs_1.announce)({ event: 'coverage-tool-missing', tool: 'c8' });
        return;
    }
    const [rawData, folder] = [(0, settings_cjs_1.outputPath)('.raw'), (0, settings_cjs_1.outputPath)('.coverage')];
    const flags = ['--reporter=text-summary', `--temp-directory=${rawData}`, `--report-dir=${folder}`];
    (0, programs_cjs_1.becomeProgram)(process.execPath, [tool, ...flags, process.execPath, ...process.execArgv, ...process.argv.slice(1)]);
}
