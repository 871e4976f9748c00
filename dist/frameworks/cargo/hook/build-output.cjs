"use strict";
var __importDefault = (this && this.__importDefault) || function (mod) {
    return (mod && mod.__esModule) ? mod : { "default": mod };
};
Object.defineProperty(exports, "__esModule", { value: true });
exports.BuildOutput = void 0;
const node_path_1 = __importDefault(require("node:path"));
const KEPT_TEXT = 1 << 15;
/** Finds the compiler's errors in what Cargo prints while it builds. */
class BuildOutput {
    events;
    workspace;
    text = '';
    constructor(events, workspace) {
        this.events = events;
        this.workspace = workspace;
    }
    read(line) {
        if (!this.text && !/^error(\[\w+\])?: /.test(line))
            return;
        this.text = `${this.text}${line}\n`.slice(0, KEPT_TEXT);
        if (line.startsWith('error: could not compile'))
            this.report();
    }
    report() {
        const [, file, line] = /^\s*--> (.+):(\d+):\d+$/m.exec(this.text) ?? [];
        const place = file && { file: node_path_1.default.resolve(this.workspace.directory, file), line: Number(line) };
        // The library and its tests are compiled apart, and the second failure brings no words of its own.
        if (!this.text.startsWith('error: could not compile'))
            this.events.write({ event: 'error', kind: 'compile', error: { message: this.text.trim() }, ...place });
        this.text = '';
    }
}
exports.BuildOutput = BuildOutput;
