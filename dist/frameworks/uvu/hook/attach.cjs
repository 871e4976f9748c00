"use strict";
var __importDefault = (this && this.__importDefault) || function (mod) {
    return (mod && mod.__esModule) ? mod : { "default": mod };
};
Object.defineProperty(exports, "__esModule", { value: true });
exports.attach = attach;
const node_path_1 = __importDefault(require("node:path"));
const arguments_cjs_1 = require("../../hooks/arguments.cjs");
const errors_cjs_1 = require("../../hooks/errors.cjs");
const selection_cjs_1 = require("../../hooks/selection.cjs");
const recorder_cjs_1 = require("../../javascript/hook/recorder.cjs");
const source_cjs_1 = require("../../javascript/hook/source.cjs");
const queue_cjs_1 = require("./queue.cjs");
/** The file that the program has begun to load last. Its queue has the name, from the folder that it was given. */
function lastFile() {
    const words = process.argv.slice(2);
    const [name] = globalThis.UVU_QUEUE?.at(-1) ?? [];
    const [[folder = '.']] = (0, arguments_cjs_1.splitOperands)(words, /^(-[bc]|--(no-)?(bail|color))$/);
    return typeof name === 'string' ? node_path_1.default.resolve(...(0, arguments_cjs_1.flagValues)(words, '--cwd', '-C'), folder, name) : undefined;
}
/** The program catches the error of a file that does not load, and only prints it. */
function hearLoadError(entry, events) {
    const { error } = console;
    console.error = (...args) => {
        const isFromProgram = new Error().stack?.split('\n')[2]?.includes(entry);
        if (isFromProgram) {
            const [file, thrown] = [lastFile(), (0, errors_cjs_1.splitStack)(String(args[0]))];
            if (events.hasResults)
                events.error('unhandled', thrown);
            else if (file)
                events.error('load', (0, source_cjs_1.placed)(thrown, file), file);
        }
        error.apply(console, args);
    };
}
/** The program is a runner even if it finds no file, which uvu takes for a pass. */
function attach(entry) {
    if ((0, arguments_cjs_1.hasFlag)(process.argv, '-v') || !(0, recorder_cjs_1.prepareCommand)([]))
        return;
    const top = (0, selection_cjs_1.escapeRegExp)(process.cwd().replaceAll('\\', '/'));
    const patterns = (0, arguments_cjs_1.flagValues)(process.argv, '--ignore', '-i').map((own) => `^${top}/.*(?:${own.replace(/^\^/, '')})`);
    const events = (0, queue_cjs_1.begin)()?.events;
    if (events)
        hearLoadError(entry, events);
    events?.write({ event: 'excludes', setting: "uvu's `--ignore`", patterns });
}
