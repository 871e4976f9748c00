"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.runReadingStderr = runReadingStderr;
const node_child_process_1 = require("node:child_process");
const node_readline_1 = require("node:readline");
const node_util_1 = require("node:util");
const programs_cjs_1 = require("./programs.cjs");
/** Runs a program that reports on standard error, and shows that as it comes. Resolves with the exit code. */
function runReadingStderr(program, args, onLine) {
    const child = (0, node_child_process_1.spawn)(program, args, { stdio: ['inherit', 'inherit', 'pipe'] });
    process.on('SIGINT', () => { });
    child.stderr.pipe(process.stderr);
    (0, node_readline_1.createInterface)({ input: child.stderr }).on('line', (line) => onLine((0, node_util_1.stripVTControlCharacters)(line)));
    child.on('error', (error) => console.error(`${program}: ${error.message}`));
    return new Promise((resolve) => child.on('close', (code, signal) => resolve((0, programs_cjs_1.exitCodeOf)(code, signal))));
}
