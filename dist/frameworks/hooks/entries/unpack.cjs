"use strict";
var __importDefault = (this && this.__importDefault) || function (mod) {
    return (mod && mod.__esModule) ? mod : { "default": mod };
};
Object.defineProperty(exports, "__esModule", { value: true });
exports.load = load;
// A suite's folder starts with the entries alone, since most processes are no runner and need nothing else.
const node_fs_1 = require("node:fs");
const node_path_1 = __importDefault(require("node:path"));
const copy_folder_cjs_1 = require("./copy-folder.cjs");
let copy;
/** Loads a hook from this process's own copy, which lies under `node_modules` and beside the suite's settings. */
function load(name) {
    if (!copy) {
        const { hooksSource } = require(node_path_1.default.join(__dirname, 'settings.json'));
        copy = (0, node_fs_1.mkdtempSync)(node_path_1.default.join(__dirname, 'copy-'));
        (0, copy_folder_cjs_1.copyFolder)(hooksSource, copy);
    }
    return require(node_path_1.default.join(copy, name));
}
