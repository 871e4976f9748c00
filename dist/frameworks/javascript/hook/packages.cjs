"use strict";
var __importDefault = (this && this.__importDefault) || function (mod) {
    return (mod && mod.__esModule) ? mod : { "default": mod };
};
Object.defineProperty(exports, "__esModule", { value: true });
exports.findInProject = findInProject;
exports.coverageTools = coverageTools;
const node_module_1 = require("node:module");
const node_path_1 = __importDefault(require("node:path"));
const events_cjs_1 = require("../../hooks/events.cjs");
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
