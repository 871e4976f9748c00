"use strict";
var __importDefault = (this && this.__importDefault) || function (mod) {
    return (mod && mod.__esModule) ? mod : { "default": mod };
};
Object.defineProperty(exports, "__esModule", { value: true });
exports.findInProject = findInProject;
const node_module_1 = require("node:module");
const node_path_1 = __importDefault(require("node:path"));
/** Where a module is, as seen from the project that is being tested. */
function findInProject(request) {
    try {
        return (0, node_module_1.createRequire)(node_path_1.default.join(process.cwd(), 'package.json')).resolve(request);
    }
    catch {
        return undefined;
    }
}
