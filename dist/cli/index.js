#!/usr/bin/env node
"use strict";
// Starts the CLI's bundle with V8's code cache, since compiling it is a quarter of a short run. Node has such a cache
// of its own only from version 22.
var __importDefault = (this && this.__importDefault) || function (mod) {
    return (mod && mod.__esModule) ? mod : { "default": mod };
};
Object.defineProperty(exports, "__esModule", { value: true });
const node_crypto_1 = require("node:crypto");
const node_fs_1 = require("node:fs");
const node_path_1 = __importDefault(require("node:path"));
const node_vm_1 = require("node:vm");
const bundle = node_path_1.default.join(__dirname, 'bundle.js');
const { XDG_CACHE_HOME, LOCALAPPDATA, HOME } = process.env;
const home = XDG_CACHE_HOME || LOCALAPPDATA || (HOME && node_path_1.default.join(HOME, '.cache'));
const file = home && node_path_1.default.isAbsolute(home) ? node_path_1.default.join(home, 'test-runner', `${process.version}-${process.arch}.v8`) : undefined;
const source = (0, node_fs_1.readFileSync)(bundle);
/** V8 checks neither that a cache is of this source, nor that it is whole, so this stands before it in the file. */
const sealOf = (cache) => (0, node_crypto_1.createHash)('sha256').update(source).update(cache).digest();
const SEAL_BYTES = 32;
function load(from) {
    try {
        const stored = (0, node_fs_1.readFileSync)(from);
        const cache = stored.subarray(SEAL_BYTES);
        return sealOf(cache).equals(stored.subarray(0, SEAL_BYTES)) ? cache : undefined;
    }
    catch {
        return undefined;
    }
}
function save(to, cache) {
    try {
        (0, node_fs_1.mkdirSync)(node_path_1.default.dirname(to), { recursive: true });
        (0, node_fs_1.writeFileSync)(`${to}.${process.pid}`, Buffer.concat([sealOf(cache), cache]));
        (0, node_fs_1.renameSync)(`${to}.${process.pid}`, to);
    }
    catch {
        // The next run compiles again.
    }
}
const cachedData = file ? load(file) : undefined;
const script = new node_vm_1.Script(`(function (require, module, __dirname) {${source}\n})`, { filename: bundle, cachedData });
// At the end, the cache also holds the functions that were compiled as they were called.
if (file && (!cachedData || script.cachedDataRejected))
    process.on('exit', () => save(file, script.createCachedData()));
script.runInThisContext()(require, module, __dirname);
