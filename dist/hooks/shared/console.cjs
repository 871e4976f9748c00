"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.runReadingStderr = runReadingStderr;
const node_child_process_1 = require("node:child_process");
const node_readline_1 = require("node:readline");
const node_util_1 = require("node:util");
const programs_cjs_1 = require("./programs.cjs");
/**
 * Runs a program that reports on standard error, and shows each line as it comes, unless `onLine` answers `hide`.
 * Resolves with the exit code.
 */
function runReadingStderr(program, args, onLine) {
    const child = (0, node_child_process_1.spawn)(program, args, { stdio: ['inherit', 'inherit', 'pipe'] });
    process.on('SIGINT', () => { });
    (0, node_readline_1.createInterface)({ input: child.stderr }).on('line', (line) => {
        if (onLine((0, node_util_1.stripVTControlCharacters)(line)) !== 'hide')
            process.stderr.write(`${line}\n`);
    });
    child.on('error', (error) => console.error(`${program}: ${error.message}`));
    return new Promise((resolve) => child.on('close', (code, signal) => resolve((0, programs_cjs_1.exitCodeOf)(code, signal))));
}
