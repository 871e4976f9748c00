"use strict";
// For runners that are libraries: any script may load one, and its tests run in that script's process.
Object.defineProperty(exports, "__esModule", { value: true });
exports.neverRan = exports.TOP_LEVEL = exports.isInstalled = exports.pathOf = void 0;
exports.declaringFile = declaringFile;
exports.onCrash = onCrash;
exports.onceAssigned = onceAssigned;
const node_url_1 = require("node:url");
const errors_cjs_1 = require("../../hooks/errors.cjs");
const selection_cjs_1 = require("../../hooks/selection.cjs");
const settings_cjs_1 = require("../../hooks/settings.cjs");
const pathOf = (file) => (file.startsWith('file:') ? (0, node_url_1.fileURLToPath)(file) : file);
exports.pathOf = pathOf;
const isInstalled = (file) => /[\\/]node_modules[\\/]/.test(file);
exports.isInstalled = isInstalled;
function callers() {
    const { prepareStackTrace, stackTraceLimit } = Error;
    const trace = {};
    Object.assign(Error, { stackTraceLimit: 40, prepareStackTrace: (_, sites) => sites });
    Error.captureStackTrace(trace);
    const files = trace.stack?.flatMap((site) => site.getFileName() ?? []) ?? [];
    Object.assign(Error, { prepareStackTrace, stackTraceLimit });
    return files;
}
/** The project's file that is being loaded, also if it declares its tests through a helper. */
function declaringFile() {
    const isOwn = (file) => /^(file:|\/|\w:)/.test(file) && !(0, exports.isInstalled)(file);
    const files = callers();
    const file = files.find((each, at) => isOwn(each) && !isOwn(files[at + 1] ?? ''));
    return file && (0, exports.pathOf)(file);
}
/** Subtests exist only once their parent runs, so a filter chooses among the tests at the top, by its first part. */
exports.TOP_LEVEL = (0, selection_cjs_1.namePattern)(undefined, {
    filters: settings_cjs_1.settings.filters.map((filter) => (0, selection_cjs_1.titlesOf)(filter)[0] ?? ''),
});
/** Tells of an error that is about to end the process. */
function onCrash(listener) {
    process.on('uncaughtExceptionMonitor', (thrown) => {
        const isHandled = process.listenerCount('uncaughtException') > 0 || process.hasUncaughtExceptionCaptureCallback();
        if (!isHandled)
            listener((0, errors_cjs_1.describeThrown)(thrown));
    });
}
const neverRan = (count) => ({
    message: `The process ended before ${count === 1 ? '1 test' : `${count} tests`} had begun.`,
});
exports.neverRan = neverRan;
/** Tells of the first value that a global gets, and leaves it an ordinary one. */
function onceAssigned(key, listener) {
    const set = (value) => {
        Object.defineProperty(globalThis, key, { value, configurable: true, enumerable: true, writable: true });
        listener(value);
    };
    Object.defineProperty(globalThis, key, { configurable: true, set });
}
