"use strict";
// Loaded by Mocha's `--require`: in the main process and, with `--parallel`, in each worker.
var __importDefault = (this && this.__importDefault) || function (mod) {
    return (mod && mod.__esModule) ? mod : { "default": mod };
};
Object.defineProperty(exports, "__esModule", { value: true });
const node_fs_1 = require("node:fs");
const node_path_1 = __importDefault(require("node:path"));
const arguments_cjs_1 = require("../../hooks/arguments.cjs");
const checks_cjs_1 = require("../../hooks/checks.cjs");
const errors_cjs_1 = require("../../hooks/errors.cjs");
const events_cjs_1 = require("../../hooks/events.cjs");
const order_cjs_1 = require("../../hooks/order.cjs");
const printed_cjs_1 = require("../../hooks/printed.cjs");
const programs_cjs_1 = require("../../hooks/programs.cjs");
const selection_cjs_1 = require("../../hooks/selection.cjs");
const settings_cjs_1 = require("../../hooks/settings.cjs");
const word_list_cjs_1 = require("../../hooks/word-list.cjs");
const source_cjs_1 = require("../../javascript/hook/source.cjs");
const left_out_cjs_1 = require("./left-out.cjs");
const recorder_cjs_1 = require("./recorder.cjs");
const checks = new checks_cjs_1.Checks('Mocha');
const isWorker = process.env.MOCHA_WORKER_ID !== undefined;
/** A worker has one stream for each file that it runs. */
let events;
/** What is about to run, with its tests as they are before Mocha applies `.only`. */
let planned;
/** The one that was recorded last, also once it has ended. */
let begun;
let active;
const printed = new printed_cjs_1.Printed();
/** While Mocha tells of an event, it is the reporter that prints. */
let isReporting = false;
const configured = new WeakSet();
/** Files that are loaded for what they do for the others, and not for their tests. */
const borrowed = new Set();
/** A file without tests may set up globals. */
function servesOthers(file) {
    const { hasTests = true, hasRootHook = true } = (0, source_cjs_1.declarationsIn)(file) ?? {};
    return !hasTests || (hasRootHook && settings_cjs_1.settings.files.length === 0);
}
function configure(mocha) {
    if (isWorker || active || configured.has(mocha))
        return;
    configured.add(mocha);
    const { options } = mocha;
    if (settings_cjs_1.settings.soleRunner && (0, word_list_cjs_1.isLong)(settings_cjs_1.settings.files))
        mocha.files.push(...settings_cjs_1.settings.files);
    const setUpFiles = (options.file ?? []).map((file) => node_path_1.default.resolve(file));
    const isOwn = (file) => setUpFiles.includes(file) || (0, selection_cjs_1.isRequested)(file);
    for (const file of options.parallel ? [] : mocha.files)
        if (!isOwn(file) && servesOthers(file))
            borrowed.add(file);
    mocha.files = [...new Set(mocha.files)].filter((file) => isOwn(file) || borrowed.has(file));
    const own = options.grep?.source;
    const grep = (0, selection_cjs_1.namePattern)(own && options.invert ? `^(?![\\s\\S]*(?:${own}))` : own);
    if (grep)
        Object.assign(options, { grep, invert: false });
    if (!settings_cjs_1.settings.testTimeoutMs)
        return;
    options.timeout = settings_cjs_1.settings.testTimeoutMs;
    mocha.timeout(options.timeout);
}
const bails = (suite) => suite.bail() || suite.suites.some(bails);
function endStream() {
    events?.end();
    events = undefined;
}
function shuffle(suite) {
    const nameOf = (each) => `${node_path_1.default.basename(each.file ?? '')} ${each.title}`;
    [suite.suites, suite.tests] = [(0, order_cjs_1.shuffled)(suite.suites, nameOf), (0, order_cjs_1.shuffled)(suite.tests, nameOf)];
    suite.suites.forEach(shuffle);
}
function plan(mocha) {
    const { suite } = mocha;
    suite.suites = suite.suites.filter(({ file }) => !borrowed.has(file));
    suite.tests = suite.tests.filter(({ file }) => !borrowed.has(file));
    const note = () => {
        if (settings_cjs_1.settings.order)
            shuffle(suite);
        planned = { tests: (0, left_out_cjs_1.testsOf)(suite), mocha };
    };
    note();
    // With `--delay`, tests are declared until this.
    suite.prependListener('run', note);
}
function begin(runner) {
    events ??= new events_cjs_1.EventStream('mocha');
    if (isWorker || runner.isParallelMode?.())
        events.write({ event: 'parallel' });
    if (!planned)
        checks.missing('call of `Mocha.run`', 'verdict');
    const kept = new Set((0, left_out_cjs_1.testsOf)(runner.suite));
    if (planned?.tests.some((test) => !kept.has(test)))
        events.write({ event: 'only', file: [...kept][0]?.file });
    const { options, files = [] } = planned?.mocha ?? {};
    events.write({ event: 'loaded', files: files.map((file) => node_path_1.default.resolve(file)) });
    (0, left_out_cjs_1.announceFiltered)([...kept], options?.grep, options?.invert);
    begun = options?.grep ? undefined : runner;
    // The parallel runner only repeats what its workers have recorded.
    active = { runner, record: runner.isParallelMode?.() ? undefined : (0, recorder_cjs_1.recorder)(events, printed, options?.dryRun) };
}
const planning = (run) => function (...args) {
    configure(this);
    if (!active)
        plan(this);
    return run.apply(this, args);
};
const recording = (emit) => function (name, ...args) {
    if (name === 'start' && !active)
        begin(this);
    // Any other runner has been started by a test.
    if (active?.runner === this) {
        active.record?.(name, args[0], args[1]);
        if (name === 'end') {
            if (checks.has(this.suite, 'bail', 'excuses') && bails(this.suite))
                events?.write({ event: 'stops-early' });
            active = undefined;
            endStream();
        }
    }
    const wasReporting = isReporting;
    isReporting = true;
    try {
        return emit.call(this, name, ...args);
    }
    finally {
        isReporting = wasReporting;
    }
};
const selecting = (load) => async function (...args) {
    configure(this);
    try {
        await load.apply(this, args);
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
/** Starts Mocha again with our plugin turned off. It takes one reporter, so its JSON report displaces the project's. */
function restartForBuiltInReport() {
    const [events, report] = [new events_cjs_1.EventStream('mocha'), (0, settings_cjs_1.outputPath)('.json')];
    events.builtInReport(report);
    process.on('exit', () => (0, node_fs_1.existsSync)(report) && events.end());
    delete process.env.TEST_RUNNER_MOCHA;
    const displaced = ['--reporter', '-R', '--reporter-option', '--reporter-options', '-O'];
    const words = (0, arguments_cjs_1.withoutOptions)(process.argv.slice(2), ...displaced);
    return (0, programs_cjs_1.restartWith)([...words, '--forbid-only', '--reporter=json', `--reporter-option=output=${report}`]);
}
function attach({ prototype, Runner, Suite }) {
    const isAttached = checks.patch(prototype, 'run', checks_cjs_1.ATTACHING, planning) &&
        checks.patch(Runner?.prototype, 'emit', checks_cjs_1.ATTACHING, recording);
    if (!isAttached)
        restartForBuiltInReport();
    (0, printed_cjs_1.overhear)((text) => isReporting || printed.add(text));
    // Files are chosen, and time limits set, before any is loaded.
    checks.patch(prototype, 'loadFilesAsync', settings_cjs_1.isPartial || settings_cjs_1.settings.testTimeoutMs ? 'verdict' : 'extra', selecting);
    const watching = (0, left_out_cjs_1.watchingLateTests)(() => begun, () => planned?.mocha.files ?? []);
    checks.patch(Suite?.prototype, 'addTest', 'extra', watching);
    if (!isWorker)
        events = new events_cjs_1.EventStream('mocha');
    // When it finds no test file, Mocha exits from where it looks for them.
    process.on('exit', () => new Error().stack?.includes('collect-files') && endStream());
}
const exported = process.env.TEST_RUNNER_MOCHA && require(process.env.TEST_RUNNER_MOCHA);
if (exported)
    attach(exported.default ?? exported);
