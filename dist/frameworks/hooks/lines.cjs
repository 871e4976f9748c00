"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.show = void 0;
exports.runReadingLines = runReadingLines;
const node_readline_1 = require("node:readline");
const programs_cjs_1 = require("./programs.cjs");
/** Runs a program whose standard output is for us to read, and to show as we see fit. Resolves with the exit code. */
function runReadingLines(program, args, onLine, onComplaint = () => { }) {
    const child = (0, programs_cjs_1.startPiped)(program, args, 'pipe');
    child.stderr?.pipe(process.stderr);
    (0, node_readline_1.createInterface)({ input: child.stdout, crlfDelay: Infinity }).on('line', onLine);
    if (child.stderr)
        (0, node_readline_1.createInterface)({ input: child.stderr, crlfDelay: Infinity }).on('line', onComplaint);
    return (0, programs_cjs_1.exitOf)(child);
}
const show = (line) => void process.stdout.write(`${line}\n`);
exports.show = show;
