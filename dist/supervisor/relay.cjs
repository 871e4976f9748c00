"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.relayLines = relayLines;
const node_os_1 = require("node:os");
/** `exec()` takes quadratic time on output without a line end, so longer lines are broken. */
const LONGEST_LINE = 1 << 18;
/** Copies `source` to standard output in whole lines, so that two never mix within one. Gives a function that flushes. */
function relayLines(source, onData) {
    let pending = '';
    const send = (lines) => {
        // exec() looks for the system's own line end.
        if (process.stdout.write(node_os_1.EOL === '\n' ? lines : lines.replace(/\r?\n/g, node_os_1.EOL)))
            return;
        source.pause();
        process.stdout.once('drain', () => source.resume());
    };
    const flush = () => {
        if (pending)
            send(`${pending}\n`);
        pending = '';
    };
    source.setEncoding('utf8').on('data', (chunk) => {
        onData();
        const end = chunk.lastIndexOf('\n') + 1;
        if (end > 0) {
            send(pending + chunk.slice(0, end));
            pending = '';
        }
        pending += chunk.slice(end);
        if (pending.length > LONGEST_LINE)
            flush();
    });
    source.on('end', flush);
    return flush;
}
