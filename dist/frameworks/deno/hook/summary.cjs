"use strict";
var __importDefault = (this && this.__importDefault) || function (mod) {
    return (mod && mod.__esModule) ? mod : { "default": mod };
};
Object.defineProperty(exports, "__esModule", { value: true });
exports.Summary = void 0;
const node_path_1 = __importDefault(require("node:path"));
const errors_cjs_1 = require("../../hooks/errors.cjs");
const MOST = { errors: 100, text: 1 << 15 };
/** Deno's JUnit report leaves out an error that no test has caught. Only its closing summary has it. */
class Summary {
    started = new Set();
    errors = [];
    open;
    isWhole = false;
    read(line) {
        const started = /^running [1-9]\d* tests? from (.+)$/.exec(line)?.[1];
        const file = /^(.+) \(uncaught error\)$/.exec(line)?.[1];
        if (started)
            this.started.add(started);
        // An earlier summary is that of a run which a test has started.
        else if (line === ' ERRORS ')
            [this.errors, this.open] = [[], undefined];
        else if (/^FAILED \| \d+ passed/.test(line))
            this.isWhole = true;
        else if (line.startsWith('This error was not caught from a test') || line === ' FAILURES ')
            this.open = undefined;
        else if (file && this.errors.length < MOST.errors && !this.errors.some((known) => known.file === file))
            this.open = this.errors[this.errors.push({ file, text: '' }) - 1];
        else if (this.open)
            this.open.text = `${this.open.text}${line}\n`.slice(0, MOST.text);
    }
    /** For a run that has failed. */
    announce(events) {
        for (const { file, text } of this.errors) {
            const error = (0, errors_cjs_1.splitStack)(text.replace(/^error: (\(in promise\) )?/, '').trim());
            events.error(this.started.has(file) ? 'unhandled' : 'load', error, node_path_1.default.resolve(file));
        }
        if (!this.isWhole)
            events.write({ event: 'inexcusable', why: "Deno's `--reporter` does not show errors outside of tests" });
    }
}
exports.Summary = Summary;
