"use strict";
var __importDefault = (this && this.__importDefault) || function (mod) {
    return (mod && mod.__esModule) ? mod : { "default": mod };
};
Object.defineProperty(exports, "__esModule", { value: true });
exports.endWindowsTree = endWindowsTree;
const node_child_process_1 = require("node:child_process");
const node_path_1 = __importDefault(require("node:path"));
/** Windows has neither groups nor a gentle signal, and finds a tree only while its root lives. */
function endWindowsTree(root) {
    const taskkill = node_path_1.default.win32.join(process.env.SystemRoot ?? 'C:\\Windows', 'System32', 'taskkill.exe');
    (0, node_child_process_1.spawnSync)(taskkill, ['/PID', String(root), '/T', '/F'], { stdio: 'ignore', windowsHide: true });
}
