"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.runReadingStderr = runReadingStderr;
const node_readline_1 = require("node:readline");
const node_util_1 = require("node:util");
const programs_cjs_1 = require("./programs.cjs");
/**
 * Runs a program that reports on standard error, and shows each line as it comes, unless `onLine` answers `hide`.
 * With `onOutput`, its standard output is read too. Resolves with the exit code.
 */
function runReadingStderr(program, args, onLine, onOutput) {
    const child = (0, programs_cjs_1.startProgram)(program, args, { stdio: ['inherit', onOutput ? 'pipe' : 'inherit', 'pipe'] });
    if (child.stdout) {
        child.stdout.pipe(process.stdout);
        (0, node_readline_1.createInterface)({ input: child.stdout }).on('line', (line) => onOutput?.((0, node_util_1.stripVTControlCharacters)(line)));
    }
    if (child.stderr)
        (0, node_readline_1.createInterface)({ input: child.stderr }).on('line', (line) => {
            if (onLine((0, node_util_1.stripVTControlCharacters)(line)) !== 'hide')
                process.stderr.write(`${line}\n`);
        });
    return (0, programs_cjs_1.exitOf)(child);
}
