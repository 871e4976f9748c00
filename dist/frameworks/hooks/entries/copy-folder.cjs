"use strict";
var __importDefault = (this && this.__importDefault) || function (mod) {
    return (mod && mod.__esModule) ? mod : { "default": mod };
};
Object.defineProperty(exports, "__esModule", { value: true });
exports.copyFolder = copyFolder;
const node_fs_1 = require("node:fs");
const node_path_1 = __importDefault(require("node:path"));
/** `fs.cpSync` is missing or experimental in the older versions of Node that a project may run on. */
function copyFolder(from, to) {
    (0, node_fs_1.mkdirSync)(to, { recursive: true });
    for (const entry of (0, node_fs_1.readdirSync)(from, { withFileTypes: true })) {
        (entry.isDirectory() ? copyFolder : node_fs_1.copyFileSync)(node_path_1.default.join(from, entry.name), node_path_1.default.join(to, entry.name));
    }
}
