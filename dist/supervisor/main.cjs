"use strict";
// Stands between @actions/exec and a suite. exec() cannot end a process tree, leaves standard input open and waits for
// whoever holds its pipes; here the suite gets a process group and pipes of its own, and nothing outlives it.
var __importDefault = (this && this.__importDefault) || function (mod) {
    return (mod && mod.__esModule) ? mod : { "default": mod };
};
Object.defineProperty(exports, "__esModule", { value: true });
const node_child_process_1 = require("node:child_process");
const node_fs_1 = require("node:fs");
const node_path_1 = __importDefault(require("node:path"));
const promises_1 = require("node:timers/promises");
const posix_tree_cjs_1 = require("./posix-tree.cjs");
const relay_cjs_1 = require("./relay.cjs");
const windows_tree_cjs_1 = require("./windows-tree.cjs");
const ON_WINDOWS = process.platform === 'win32';
const WATCH_MS = 100;
const ASSIGNMENT_POLL_MS = 2;
/** How long a pipe may stay open once the tree is gone, not counting the time that our reader holds us up. */
const PIPE_WAIT_MS = 1000;
let lastOutputAt = Date.now();
const changedAt = (file) => (0, node_fs_1.statSync)(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
/** Resolves with the first reason for the suite to be over. */
function firstEnding(child, { totalMs, idleMs, eventsDirectory, cancelFile }) {
    return new Promise((resolve) => {
        const cancel = () => resolve({ kind: 'cancelled' });
        child.on('error', (cause) => resolve({ kind: 'not-started', cause: cause.message }));
        child.on('exit', (code, signal) => resolve(code === null ? { kind: 'signalled', signal: String(signal) } : { kind: 'exited', code }));
        for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'])
            process.on(signal, cancel);
        // Either pipe closes only if the process that started us has died.
        process.stdin.on('end', cancel).on('error', cancel).resume();
        process.stdout.on('error', cancel);
        setTimeout(() => resolve({ kind: 'timeout', limitMs: totalMs, idle: false }), totalMs);
        setInterval(() => {
            if ((0, node_fs_1.existsSync)(cancelFile))
                cancel();
            if (process.stdout.writableNeedDrain)
                lastOutputAt = Date.now();
            if (!idleMs || Date.now() - lastOutputAt < idleMs)
                return;
            for (const name of (0, node_fs_1.readdirSync)(eventsDirectory))
                lastOutputAt = Math.max(lastOutputAt, changedAt(node_path_1.default.join(eventsDirectory, name)));
            if (Date.now() - lastOutputAt >= idleMs)
                resolve({ kind: 'timeout', limitMs: idleMs, idle: true });
        }, WATCH_MS);
    });
}
async function endTree({ pid }, ending, marker) {
    if (pid === undefined)
        return;
    const endedByItself = ending.kind === 'exited' || ending.kind === 'signalled';
    // After a normal end a daemon, such as a build server, is meant to stay.
    if (!ON_WINDOWS)
        await (0, posix_tree_cjs_1.endPosixTree)(pid, endedByItself ? undefined : marker);
    else if (!endedByItself)
        (0, windows_tree_cjs_1.endWindowsTree)(pid);
}
async function waitForPipes() {
    for (let waitedMs = 0; waitedMs < PIPE_WAIT_MS; waitedMs += process.stdout.writableNeedDrain ? 0 : WATCH_MS)
        await (0, promises_1.setTimeout)(WATCH_MS);
}
async function supervise(assignment) {
    const { program, args, cwd, env, inputFile } = assignment;
    const child = (0, node_child_process_1.spawn)(program, args, {
        cwd,
        env: { ...process.env, ...env },
        stdio: [inputFile ? (0, node_fs_1.openSync)(inputFile, 'r') : 'ignore', 'pipe', 'pipe'],
        detached: !ON_WINDOWS,
        windowsVerbatimArguments: assignment.isVerbatim,
        windowsHide: true,
    });
    (0, node_fs_1.writeFile)(assignment.pidFile, String(child.pid), () => { });
    const closed = new Promise((resolve) => child.on('close', resolve));
    const noteOutput = () => {
        lastOutputAt = Date.now();
    };
    const flushes = [child.stdout, child.stderr].flatMap((source) => (source ? (0, relay_cjs_1.relayLines)(source, noteOutput) : []));
    const ending = await firstEnding(child, assignment);
    await endTree(child, ending, assignment.marker);
    await Promise.race([closed, waitForPipes()]);
    for (const flush of flushes)
        flush();
    try {
        (0, node_fs_1.writeFileSync)(assignment.endingFile, JSON.stringify(ending));
    }
    finally {
        process.stdout.write('', () => process.exit(0));
    }
}
/** We may have been started before the suite is known. If there turns out to be none, the file's folder is taken away. */
function awaitAssignment(file) {
    if (process.stdin.resume().readableEnded || !(0, node_fs_1.existsSync)(node_path_1.default.dirname(file)))
        process.exit(0);
    else if ((0, node_fs_1.existsSync)(file))
        void supervise(JSON.parse((0, node_fs_1.readFileSync)(file, 'utf8')));
    else
        setTimeout(awaitAssignment, ASSIGNMENT_POLL_MS, file);
}
awaitAssignment(process.argv[2] ?? '');
