"use strict";
// Runs where Jest runs test files, outside their sandbox. A setting that named it would void Jest's cache of transforms.
var __importDefault = (this && this.__importDefault) || function (mod) {
    return (mod && mod.__esModule) ? mod : { "default": mod };
};
Object.defineProperty(exports, "__esModule", { value: true });
exports.listen = listen;
exports.preloadInWorkers = preloadInWorkers;
const node_child_process_1 = __importDefault(require("node:child_process"));
const node_module_1 = __importDefault(require("node:module"));
const checks_cjs_1 = require("../../hooks/checks.cjs");
const errors_cjs_1 = require("../../hooks/errors.cjs");
const printed_cjs_1 = require("../../hooks/printed.cjs");
const CIRCUS = /[\\/]jest-circus[\\/](build[\\/])?runner\.js$/;
const WORKER = /[\\/]jest-worker[\\/].*processChild\.js$/;
const MATCHERS = Symbol.for('$$jest-matchers-object');
const printed = new printed_cjs_1.Printed();
/** By the names of tests that run at once. */
const concurrent = new Map();
/** Jest's `detectLeaks` fails a file whose environment is still held. */
let file;
/** A verbose console is about to write, in its own frame, what has just been heard. */
let isEcho = false;
let [isListening, hearsStreams, hearsConsole] = [false, false, false];
function hear(text) {
    const name = file?.environment.deref()?.global?.[MATCHERS]?.state?.currentConcurrentTestName?.();
    if (name !== undefined && !concurrent.has(name))
        concurrent.set(name, new printed_cjs_1.Printed());
    (name === undefined ? printed : concurrent.get(name))?.add(text);
}
/** Jest leaves this method's frame out where it shows the place of a call, whichever function it is. */
function hearConsole({ BufferedConsole }) {
    if (hearsConsole)
        return;
    hearsConsole = true;
    new checks_cjs_1.Checks('Jest').patch(BufferedConsole, 'write', 'extra', (write) => (buffer, type, text, level) => {
        hear(`${text}\n`);
        isEcho = file?.isVerbose ?? false;
        return write.call(BufferedConsole, buffer, type, text, level);
    });
}
const telling = (send) => (name, args) => {
    if (name === 'test-case-start')
        printed.take();
    if (name !== 'test-case-result')
        return send(name, args);
    const [path, result] = args;
    const [plain, own] = [printed.take(), concurrent.get(result.fullName)?.take()];
    concurrent.delete(result.fullName);
    if (result.status !== 'failed')
        return send(name, args);
    // An error loses its causes as it leaves a worker.
    const testRunner = { output: own ?? plain, causes: (0, errors_cjs_1.causesOf)(result.failureDetails?.[0]) };
    return send(name, [path, { ...result, testRunner }]);
};
const listening = (run) => (all, project, environment, runtime, path, send, ...rest) => {
    file = {
        environment: new WeakRef(environment),
        isVerbose: Boolean(Reflect.get(project, 'verbose') ?? all.verbose),
    };
    concurrent.clear();
    printed.take();
    if (!hearsStreams)
        (0, printed_cjs_1.overhear)((text) => {
            // On a terminal, the line is cleared first.
            if (!isEcho)
                hear(text);
            isEcho &&= !text.endsWith('\n');
        });
    hearsStreams = true;
    return run(all, project, environment, runtime, path, send && telling(send), ...rest);
};
/** Gives each failed test of this process what it has printed. */
function listen() {
    if (isListening)
        return;
    isListening = true;
    const loader = node_module_1.default;
    const load = loader._load;
    loader._load = function (request, ...rest) {
        const loaded = load.call(this, request, ...rest);
        if (request === '@jest/console')
            hearConsole(loaded);
        if (!CIRCUS.test(request))
            return loaded;
        const run = Object(loaded).default ?? loaded;
        return typeof run === 'function' ? listening(run) : loaded;
    };
}
/** Has Jest's workers, and no other process, load `script` first. */
function preloadInWorkers(script) {
    const { fork } = node_child_process_1.default;
    node_child_process_1.default.fork = ((entry, ...rest) => {
        const options = Object(rest[1]);
        if (WORKER.test(String(entry)) && options.execArgv)
            rest[1] = { ...options, execArgv: [...options.execArgv, `--require=${script}`] };
        return Reflect.apply(fork, node_child_process_1.default, [entry, ...rest]);
    });
}
