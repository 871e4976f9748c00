"use strict";
var __importDefault = (this && this.__importDefault) || function (mod) {
    return (mod && mod.__esModule) ? mod : { "default": mod };
};
Object.defineProperty(exports, "__esModule", { value: true });
exports.listedTest = exports.withLine = void 0;
exports.testIn = testIn;
exports.errorIn = errorIn;
exports.buildReader = buildReader;
const node_path_1 = __importDefault(require("node:path"));
const workspace_cjs_1 = require("./workspace.cjs");
const KEPT_TEXT = 1 << 15;
const PANIC = /^thread '.*?'(?: \(\d+\))? panicked at (.+:\d+:\d+):\n([\s\S]*?)(?:\nnote: run with|\nstack backtrace:([\s\S]*)|$(?![\s\S]))/m;
/** Of a test's long output, the end is kept. */
const withLine = (output, line) => `${output}${line}\n`.slice(-KEPT_TEXT);
exports.withLine = withLine;
const listedTest = (line) => /^(.+): test$/.exec(line)?.[1];
exports.listedTest = listedTest;
/** The selector is the words that make `cargo test` run only this test. */
function testIn(target, name) {
    const [, file, item, line] = /^(.+?) - (.*?) ?\(line (\d+)\)$/.exec(name) ?? [];
    if (file) {
        const titles = [item || file, `documentation example at line ${line}`];
        const selector = JSON.stringify(['--doc', '--', item || node_path_1.default.basename(file)]);
        return { titles, file: node_path_1.default.resolve(workspace_cjs_1.workspace.directory, file), line: Number(line), selector };
    }
    const flags = target
        ? ['-p', target.packageName, `--${target.kind}`, ...(target.kind === 'lib' ? [] : [target.name])]
        : [];
    const selector = JSON.stringify([...flags, '--', '--exact', name]);
    return { titles: name.split('::'), file: target && (0, workspace_cjs_1.sourceOf)(target, name), selector };
}
/** The error in what a failed test has printed. */
function errorIn(output) {
    const panic = PANIC.exec(output);
    // A test that returns an error ends in this line, which may follow others like it.
    const returned = panic ? -1 : output.lastIndexOf('\nError: ');
    if (returned > 0)
        return { message: output.slice(returned + 1), output: output.slice(0, returned) };
    if (!panic)
        return { message: output || 'The test failed.' };
    const [, place = '', message = '', backtrace = ''] = panic;
    // An example that is built by itself gives a line of the program that was made of it.
    const isGenerated = output.includes('Test executable failed');
    const stack = isGenerated ? undefined : `    at ${node_path_1.default.resolve(workspace_cjs_1.workspace.directory, place)}${backtrace}`;
    return { message: message.trim(), stack, output: output.slice(0, panic.index).trim() || undefined };
}
/** Gives a function that finds the compiler's errors in the lines that Cargo prints while it builds. */
function buildReader(events) {
    let text = '';
    return (line) => {
        if (!text && !/^error(\[\w+\])?: /.test(line))
            return;
        text = `${text}${line}\n`.slice(0, KEPT_TEXT);
        if (!line.startsWith('error: could not compile'))
            return;
        const [, file, number] = /^\s*--> (.+):(\d+):\d+$/m.exec(text) ?? [];
        const place = file && { file: node_path_1.default.resolve(workspace_cjs_1.workspace.directory, file), line: Number(number) };
        // The library and its tests are compiled apart, and the second failure brings no words of its own.
        if (!text.startsWith('error: could not compile'))
            events.write({ event: 'error', kind: 'compile', error: { message: text.trim() }, ...place });
        text = '';
    };
}
