"use strict";
var __importDefault = (this && this.__importDefault) || function (mod) {
    return (mod && mod.__esModule) ? mod : { "default": mod };
};
Object.defineProperty(exports, "__esModule", { value: true });
exports.discover = discover;
const node_fs_1 = __importDefault(require("node:fs"));
const node_path_1 = __importDefault(require("node:path"));
const walk_cjs_1 = require("../../hooks/walk.cjs");
const version_cjs_1 = require("./version.cjs");
// Node cannot list its test files, so this follows the rules in its documentation.
function byWalking(given, isNamed) {
    if (!node_fs_1.default.statSync(given, { throwIfNoEntry: false })?.isDirectory())
        return [given];
    const isTest = (file) => /(^|[\\/])test[\\/]/.test(node_path_1.default.relative(given, file)) || /^test(-.+)?$|.[._-]test$/.test(node_path_1.default.parse(file).name);
    return (0, walk_cjs_1.filesBelow)(given).filter((file) => /\.[cm]?js$/.test(file) && (isNamed || isTest(file)));
}
/** The files that `node --test` would run for these paths. */
function discover(paths, flags) {
    if (!version_cjs_1.TAKES_GLOBS)
        return paths.length > 0 ? paths.flatMap((given) => byWalking(given, true)) : byWalking('.', false);
    const { globSync } = node_fs_1.default;
    const stripsTypes = Boolean(process.features.typescript) || flags.includes('--experimental-strip-types');
    const endings = `{js,cjs,mjs${stripsTypes ? ',ts,cts,mts' : ''}}`;
    const patterns = paths.length > 0 ? paths : [`**/{test,test/**/*,test-*,*[._-]test}.${endings}`];
    const found = globSync(patterns, { exclude: (name) => node_path_1.default.basename(name) === 'node_modules' });
    // A path that matches nothing is Node's to complain about.
    return [...new Set(found.length > 0 ? found : paths)];
}
