"use strict";
var __importDefault = (this && this.__importDefault) || function (mod) {
    return (mod && mod.__esModule) ? mod : { "default": mod };
};
Object.defineProperty(exports, "__esModule", { value: true });
exports.testIn = testIn;
exports.errorIn = errorIn;
const node_path_1 = __importDefault(require("node:path"));
const targets_cjs_1 = require("./targets.cjs");
const PANIC = /^thread '.*?'(?: \(\d+\))? panicked at (.+:\d+:\d+):\n([\s\S]*?)(?:\nnote: run with|\nstack backtrace:([\s\S]*)|$(?![\s\S]))/m;
function testIn(target, name) {
    const selector = JSON.stringify([...(target ? (0, targets_cjs_1.targetFlags)(target) : []), '--', '--exact', name]);
    return { titles: name.split('::'), file: target && (0, targets_cjs_1.sourceOf)(target, name), selector };
}
/** The error in what a failed test has printed. */
function errorIn(output, workspace) {
    const panic = PANIC.exec(output);
    if (!panic)
        return { message: output || 'The test failed.' };
    const [, place = '', message = '', backtrace = ''] = panic;
    const stack = `    at ${node_path_1.default.resolve(workspace.directory, place)}${backtrace}`;
    return { message: message.trim(), stack, output: output.slice(0, panic.index).trim() || undefined };
}
