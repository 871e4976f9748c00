"use strict";
var __importDefault = (this && this.__importDefault) || function (mod) {
    return (mod && mod.__esModule) ? mod : { "default": mod };
};
Object.defineProperty(exports, "__esModule", { value: true });
exports.declaredIn = declaredIn;
const node_fs_1 = require("node:fs");
const node_path_1 = __importDefault(require("node:path"));
const selection_cjs_1 = require("../../hooks/selection.cjs");
const settings_cjs_1 = require("../../hooks/settings.cjs");
const declared_cjs_1 = require("./declared.cjs");
/** The tests that a package's sources declare. XCTest names no file for a test that passes. */
function declaredIn(folder) {
    const files = JSON.parse((0, node_fs_1.readFileSync)(node_path_1.default.join(settings_cjs_1.HOOKS_DIRECTORY, 'swift-sources.json'), 'utf8'));
    return files
        .filter((file) => (0, node_fs_1.existsSync)(file) && (0, selection_cjs_1.isInside)(folder, (0, selection_cjs_1.realPath)(file)))
        .flatMap((file) => (0, declared_cjs_1.testsIn)((0, node_fs_1.readFileSync)(file, 'utf8')).map((test) => ({ ...test, file })));
}
