"use strict";
var __importDefault = (this && this.__importDefault) || function (mod) {
    return (mod && mod.__esModule) ? mod : { "default": mod };
};
Object.defineProperty(exports, "__esModule", { value: true });
exports.attach = attach;
const node_path_1 = __importDefault(require("node:path"));
const checks_cjs_1 = require("../../hooks/checks.cjs");
const selection_cjs_1 = require("../../hooks/selection.cjs");
const library_cjs_1 = require("../../javascript/hook/library.cjs");
const recorder_cjs_1 = require("../../javascript/hook/recorder.cjs");
const attach_cjs_1 = require("./attach.cjs");
const coverage_cjs_1 = require("./coverage.cjs");
const files_cjs_1 = require("./files.cjs");
const points_cjs_1 = require("./points.cjs");
const checks = new checks_cjs_1.Checks('tap');
const seen = new WeakSet();
/** Lets `prepare` see each subtest at the top before it is made, and give the class to make it of. */
function beforeSubtests(root, prepare) {
    let owner = root;
    while (owner && !Object.hasOwn(owner, 'sub'))
        owner = Object.getPrototypeOf(owner);
    checks.patch(owner, 'sub', 'verdict', (sub) => function subtest(kind, options, caller = subtest) {
        return sub.call(this, this.parser === root.parser ? prepare(options, kind) : kind, options, caller);
    });
}
/** tap's program runs each file as a subtest, in a process that may use any library which speaks the protocol. */
function followProgram(root, program) {
    delete process.env.TEST_RUNNER_TAP;
    const events = recorder_cjs_1.Recorder.of('tap')?.events;
    if (!events)
        return;
    if (program.endsWith('.mjs'))
        void (0, coverage_cjs_1.watchCoverage)(program);
    const open = new Set();
    const recorded = (test, file) => {
        checks.patch(test, 'main', 'verdict', (main) => (done) => {
            const end = (0, files_cjs_1.followFile)(test, file, events);
            const close = () => {
                if (!open.delete(close))
                    return;
                events.finish(file);
                end();
            };
            open.add(close);
            events.start(file, { titles: [node_path_1.default.basename(file)], file, selector: 'file' });
            return main.call(test, () => {
                close();
                done();
            });
        });
        return test;
    };
    beforeSubtests(root, (options, kind) => {
        const file = node_path_1.default.resolve(options.cwd ?? '.', options.name ?? '');
        if (!(0, selection_cjs_1.isRequested)(file))
            options.skip = points_cjs_1.NOT_SELECTED;
        else if (library_cjs_1.TOP_LEVEL)
            options.env = { ...(options.env ?? process.env), TAP_GREP: String(library_cjs_1.TOP_LEVEL) };
        return new Proxy(kind, { construct: (_, [given]) => recorded(new kind(given), file) });
    });
    process.on('exit', () => {
        // After a bail-out, the other files are ended without a word.
        if (root.results?.bailout)
            for (const close of open)
                close();
        if (open.size === 0)
            events.end();
    });
}
/** A test file that Node runs by itself. */
function followScript(root) {
    const file = (0, selection_cjs_1.realPath)(process.argv[1] ?? '');
    const events = recorder_cjs_1.Recorder.of('tap')?.events;
    if (!events)
        return;
    beforeSubtests(root, (options, kind) => {
        if (!(0, selection_cjs_1.isRequested)(file) || library_cjs_1.TOP_LEVEL?.test(options.name ?? '') === false)
            options.skip = points_cjs_1.NOT_SELECTED;
        return kind;
    });
    const end = (0, files_cjs_1.followFile)(root, file, events);
    root.parser.on('complete', () => {
        end();
        events.end();
    });
}
function follow(root) {
    if (seen.has(root) || !checks.has(root, 'parser', 'verdict'))
        return;
    seen.add(root);
    const program = (0, attach_cjs_1.programOf)();
    if (!program)
        followScript(root);
    else if ((0, attach_cjs_1.runsTests)())
        followProgram(root, program);
}
/** `target` is the root test, or the key of the global that is about to hold it. */
function attach(target) {
    if (typeof target === 'symbol')
        (0, library_cjs_1.onceAssigned)(target, follow);
    else
        follow(target);
}
