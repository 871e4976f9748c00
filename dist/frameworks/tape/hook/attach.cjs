"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.attach = attach;
const arguments_cjs_1 = require("../../hooks/arguments.cjs");
const recorder_cjs_1 = require("../../javascript/hook/recorder.cjs");
const results_cjs_1 = require("./results.cjs");
/** The program is a runner even if it finds no file, which tape takes for a pass. */
function attach() {
    if (!(0, recorder_cjs_1.prepareCommand)([]))
        return;
    const top = process.cwd().replaceAll('\\', '/');
    const ignored = (0, arguments_cjs_1.flagValues)(process.argv, '--ignore-pattern').flatMap((lines) => lines.split('\n'));
    const globs = ignored.map((glob) => `${top}/**/${glob.replace(/^\.?\/|\/$/g, '')}`);
    (0, results_cjs_1.begin)()?.events.write({ event: 'excludes', setting: "tape's `--ignore-pattern`", globs });
}
