"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
// Loaded through NODE_OPTIONS into every Node process of a suite. It finds out whether the process is a test runner,
// and loads nothing more into one that is not.
const node_fs_1 = require("node:fs");
const node_worker_threads_1 = require("node:worker_threads");
const loads_cjs_1 = require("./watch/loads.cjs");
/** A hook must never be what breaks a suite. One that fails leaves no results, and the verdict says so. */
function attach({ hook }, target) {
    try {
        require('./unpack.cjs').load(hook).attach(target);
    }
    catch (thrown) {
        console.error('test-runner could not attach to this process:', thrown);
    }
}
function scriptFile() {
    try {
        return (0, node_fs_1.realpathSync)(process.argv[1] ?? '');
    }
    catch {
        return '';
    }
}
// Below nyc, which `coverage-tool.cts` has asked for source maps.
if (process.env.NYC_CONFIG?.includes('"produceSourceMap":true'))
    process.setSourceMapsEnabled?.(true);
if (node_worker_threads_1.isMainThread) {
    const triggers = require('./triggers.json');
    const file = scriptFile();
    const found = triggers.find(({ flag }) => flag && process.execArgv.includes(flag)) ??
        triggers.find(({ script }) => script && new RegExp(script).test(file.replaceAll('\\', '/')));
    if (found)
        attach(found, file);
    if (!found || found.mayRunOthers)
        (0, loads_cjs_1.watchLoads)(triggers, attach);
}
