"use strict";
var __importDefault = (this && this.__importDefault) || function (mod) {
    return (mod && mod.__esModule) ? mod : { "default": mod };
};
Object.defineProperty(exports, "__esModule", { value: true });
// Loaded by Mocha's `--require`: in the main process and, with `--parallel`, in each worker.
const node_fs_1 = require("node:fs");
const node_path_1 = __importDefault(require("node:path"));
const errors_cjs_1 = require("../../hooks/errors.cjs");
const events_cjs_1 = require("../../hooks/events.cjs");
const selection_cjs_1 = require("../../hooks/selection.cjs");
const settings_cjs_1 = require("../../hooks/settings.cjs");
const recorder_cjs_1 = require("./recorder.cjs");
const exported = require(process.env.TEST_RUNNER_MOCHA ?? 'mocha');
const library = exported.default ?? exported;
const isWorker = process.env.MOCHA_WORKER_ID !== undefined;
/** A worker has one stream for each file that it runs. */
let events = isWorker ? undefined : new events_cjs_1.EventStream('mocha');
let active;
const configured = new WeakSet();
/** Files that are loaded for what they do for the others, and not for their tests. */
const borrowed = new Set();
/** A file without tests may set up globals. A hook at the top of a file runs around every test of a whole run. */
function servesOthers(file) {
    const source = (0, node_fs_1.readFileSync)(file, 'utf8');
    return ((settings_cjs_1.settings.files.length === 0 && /^((before|after)(Each)?|setup|teardown|suite(Setup|Teardown))\(/m.test(source)) ||
        !/\b(describe|context|suite|it|specify|test)(\.\w+)?\(/.test(source));
}
function configure(mocha) {
    if (isWorker || active || configured.has(mocha))
        return;
    configured.add(mocha);
    const { options } = mocha;
    const setUpFiles = (options.file ?? []).map((file) => node_path_1.default.resolve(file));
    const isOwn = (file) => setUpFiles.includes(file) || (0, selection_cjs_1.isRequested)(file);
    for (const file of options.parallel ? [] : mocha.files)
        if (!isOwn(file) && servesOthers(file))
            borrowed.add(file);
    mocha.files = [...new Set(mocha.files)].filter((file) => isOwn(file) || borrowed.has(file));
    const own = options.grep && (options.invert ? `^(?![\\s\\S]*(?:${options.grep.source}))` : options.grep.source);
    const grep = (0, selection_cjs_1.namePattern)(own);
    if (grep)
        Object.assign(options, { grep, invert: false });
    if (!settings_cjs_1.settings.testTimeoutMs)
        return;
    options.timeout = settings_cjs_1.settings.testTimeoutMs;
    mocha.timeout(options.timeout);
}
function focused(suite) {
    return suite._onlyTests?.[0] ?? suite._onlySuites?.[0] ?? suite.suites.map(focused).find(Boolean);
}
const bails = (suite) => suite._bail === true || suite.suites.some(bails);
function endStream() {
    events?.end();
    events = undefined;
}
const { loadFilesAsync, run } = library.prototype;
library.prototype.loadFilesAsync = async function (...args) {
    configure(this);
    try {
        await loadFilesAsync.apply(this, args);
    }
    catch (thrown) {
        if (!active) {
            events ??= new events_cjs_1.EventStream('mocha');
            events.error('load', (0, errors_cjs_1.describeThrown)(thrown));
            endStream();
        }
        throw thrown;
    }
};
library.prototype.run = function (...args) {
    configure(this);
    if (!active && borrowed.size > 0) {
        this.suite.suites = this.suite.suites.filter(({ file }) => !borrowed.has(file));
        this.suite.tests = this.suite.tests.filter(({ file }) => !borrowed.has(file));
    }
    const only = !active && focused(this.suite);
    if (only)
        events?.write({ event: 'only', file: only.file });
    return run.apply(this, args);
};
const { emit } = library.Runner.prototype;
library.Runner.prototype.emit = function (name, ...args) {
    if (name === 'start' && !active) {
        events ??= new events_cjs_1.EventStream('mocha');
        if (isWorker || this.isParallelMode?.())
            events.write({ event: 'parallel' });
        // The parallel runner only repeats what its workers have recorded.
        active = {
            runner: this,
            recorder: this.isParallelMode?.() ? undefined : new recorder_cjs_1.Recorder(events, this._opts?.dryRun === true),
        };
    }
    // Any other runner has been started by a test.
    if (active?.runner === this) {
        active.recorder?.record(name, args[0], args[1]);
        if (name === 'end') {
            if (bails(this.suite))
                events?.write({ event: 'stops-early' });
            active = undefined;
            endStream();
        }
    }
    return emit.call(this, name, ...args);
};
// When it finds no test file, Mocha exits from where it looks for them.
process.on('exit', () => {
    if (new Error().stack?.includes('collect-files'))
        endStream();
});
