"use strict";
var __importDefault = (this && this.__importDefault) || function (mod) {
    return (mod && mod.__esModule) ? mod : { "default": mod };
};
Object.defineProperty(exports, "__esModule", { value: true });
exports.filesBelow = filesBelow;
const node_fs_1 = require("node:fs");
const node_path_1 = __importDefault(require("node:path"));
/** Every file below a folder, but for those in `node_modules`. */
function filesBelow(folder) {
    return (0, node_fs_1.readdirSync)(folder).flatMap((name) => {
        const file = node_path_1.default.join(folder, name);
        if (name === 'node_modules' || name === '.git')
            return [];
        return (0, node_fs_1.statSync)(file, { throwIfNoEntry: false })?.isDirectory() ? filesBelow(file) : file;
    });
}
