"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.restartWith = exports.startProgram = void 0;
exports.startPiped = startPiped;
exports.exitOf = exitOf;
exports.becomeProgram = becomeProgram;
exports.ask = ask;
exports.abandon = abandon;
const node_child_process_1 = require("node:child_process");
const node_os_1 = require("node:os");
const libraries_cjs_1 = require("./libraries.cjs");
/** On Windows, Node by itself finds only an .exe, and many runners are batch files. */
function callOf(name, args, options) {
    if (process.platform !== 'win32')
        return [name, args, options];
    const { findOnPath, startOf } = (0, libraries_cjs_1.library)('programs');
    const start = startOf(findOnPath(name, options.env) ?? name, args, process.env);
    return [start.program, start.args, { ...options, windowsVerbatimArguments: start.isVerbatim }];
}
const startProgram = (program, args, options) => (0, node_child_process_1.spawn)(...callOf(program, args, options));
exports.startProgram = startProgram;
/** The same, for a program whose standard output is read. */
function startPiped(program, args, errors) {
    const child = (0, exports.startProgram)(program, args, { stdio: ['inherit', 'pipe', errors] });
    return child;
}
function exitCodeOf(code, signal) {
    return code ?? (signal ? 128 + node_os_1.constants.signals[signal] : 127);
}
/** Resolves with the exit code of a runner that has been started. */
function exitOf(runner) {
    // The whole group gets a SIGINT, and the runner may have a report to write before we go.
    process.on('SIGINT', () => { });
    runner.on('error', (error) => console.error(`${runner.spawnfile}: ${error.message}`));
    return new Promise((resolve) => runner.on('close', (code, signal) => resolve(exitCodeOf(code, signal))));
}
/** Runs a program in place of this process. */
function becomeProgram(program, args) {
    process.on('SIGINT', () => { });
    const { status, signal, error } = (0, node_child_process_1.spawnSync)(...callOf(program, args, { stdio: 'inherit' }));
    if (error)
        console.error(`${program}: ${error.message}`);
    process.exit(exitCodeOf(status, signal));
}
/** Starts this process's script again, for a runner that has read its arguments already. */
const restartWith = (words) => becomeProgram(process.execPath, [...process.execArgv, process.argv[1] ?? '', ...words]);
exports.restartWith = restartWith;
/** The standard output of a quick query, or undefined if it fails. */
function ask(program, args, options = {}) {
    const { status, stdout } = (0, node_child_process_1.spawnSync)(...callOf(program, args, { ...options, maxBuffer: 1 << 28 }));
    return status === 0 ? String(stdout ?? '') : undefined;
}
/** Ends a runner, and this process with it. Elsewhere than on Windows, the supervisor ends what the runner started. */
function abandon(runner) {
    if (process.platform === 'win32')
        (0, node_child_process_1.spawnSync)('taskkill', ['/PID', String(runner.pid), '/T', '/F']);
    else if (runner.pid !== undefined && runner.pid !== process.pid)
        process.kill(runner.pid, 'SIGKILL');
    process.exit(1);
}
