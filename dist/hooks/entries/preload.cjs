"use strict";
var __importDefault = (this && this.__importDefault) || function (mod) {
    return (mod && mod.__esModule) ? mod : { "default": mod };
};
Object.defineProperty(exports, "__esModule", { value: true });
// Loaded through NODE_OPTIONS into every Node process of a suite. It finds out whether the process is a test runner,
// and loads nothing more into one that is not.
const node_fs_1 = require("node:fs");
const node_module_1 = __importDefault(require("node:module"));
const node_worker_threads_1 = require("node:worker_threads");
const unpack_cjs_1 = require("./unpack.cjs");
const BY_ENTRY = [
    [/\/vitest\/vitest\.mjs$/, 'vitest/attach.cjs'],
    [/\/(@playwright\/test|playwright)\/cli\.js$/, 'playwright/attach.cjs'],
    [/\/@angular\/cli\/bin\/ng(\.js)?$/, 'angular/attach.cjs'],
    [/\/bin\/nux[ti]\.mjs$/, 'nuxt/attach.cjs'],
    [/\/mocha\/bin\/_?mocha(\.js)?$/, 'mocha/attach.cjs'],
    [/\/(c8\/bin\/c8|nyc\/bin\/nyc)\.js$/, 'launchers/coverage-tool.cjs'],
    [/\/(yarn[^/]*\.c?js|yarn|cross-env(-shell)?\.js)$/, 'launchers/keep-preload.cjs'],
    [/\/node_modules\/(ava|tap|tape|uvu|jasmine|qunit|karma|@hapi\/lab)\//, 'launchers/other-runner.cjs'],
];
/** A hook must never be what breaks a suite. One that fails leaves no results, and the verdict says so. */
function safely(work) {
    try {
        work();
    }
    catch (thrown) {
        console.error('test-runner could not attach to this process:', thrown);
    }
}
function entryFile() {
    try {
        return (0, node_fs_1.realpathSync)(process.argv[1] ?? '');
    }
    catch {
        return '';
    }
}
/** Jest is often started by another tool, so it is known by what it loads rather than by its entry. */
function watchForJest() {
    const loader = node_module_1.default;
    const original = loader._load;
    loader._load = function (request, ...rest) {
        const exports = original.call(this, request, ...rest);
        if (request === 'jest-config')
            safely(() => (0, unpack_cjs_1.load)('jest/attach.cjs').attach(exports));
        return exports;
    };
}
function recognise() {
    const entry = entryFile();
    const hook = process.execArgv.includes('--test')
        ? 'node-test/attach.cjs'
        : BY_ENTRY.find(([pattern]) => pattern.test(entry.replaceAll('\\', '/')))?.[1];
    if (hook)
        (0, unpack_cjs_1.load)(hook).attach(entry);
    else
        watchForJest();
    // Nx runs Angular's builders, as it does Jest, in a process of its own.
    if (/[\\/]nx[\\/].*run-executor\.js$/.test(entry))
        (0, unpack_cjs_1.load)('angular/nx.cjs').attach(entry);
}
if (node_worker_threads_1.isMainThread)
    safely(recognise);
