"use strict";
// The hook of every declared framework, for a call in a script: it adds the selection and the request for a report.
Object.defineProperty(exports, "__esModule", { value: true });
exports.wrap = wrap;
const node_fs_1 = require("node:fs");
const arguments_cjs_1 = require("./arguments.cjs");
const declared_protocol_cjs_1 = require("./declared-protocol.cjs");
const events_cjs_1 = require("./events.cjs");
const programs_cjs_1 = require("./programs.cjs");
const settings_cjs_1 = require("./settings.cjs");
/** The files that were asked for take the place of the script's own paths. A subcommand may be named like a folder. */
function withoutPaths(words, subcommandAt) {
    const rest = words.slice(subcommandAt + 1);
    const paths = (0, arguments_cjs_1.splitOperands)(rest, /^--no-/)[0].filter((word) => (0, node_fs_1.existsSync)(word));
    return [...words.slice(0, subcommandAt + 1), ...rest.filter((word) => !paths.includes(word))];
}
function wrap(args, program) {
    const call = JSON.parse((0, node_fs_1.readFileSync)((0, declared_protocol_cjs_1.declarationFile)(settings_cjs_1.HOOKS_DIRECTORY, program), 'utf8'));
    const placeOf = (pattern) => pattern ? args.findIndex((word) => new RegExp(...pattern).test(word)) : -1;
    const isQuery = args.includes('--help') || args.includes('--version');
    if (isQuery || (call.needs && placeOf(call.needs) < 0) || placeOf(call.unless) >= 0)
        return false;
    const selection = call.wordsByFolder[process.cwd()];
    if (selection === null)
        return true;
    const [own, passedOn] = (0, arguments_cjs_1.splitAt)(args, '--');
    const report = (0, settings_cjs_1.outputPath)('.report');
    const events = call.report && new events_cjs_1.EventStream(call.id);
    events?.write({ event: 'report', holds: 'results', path: report });
    const words = [
        ...(settings_cjs_1.settings.files.length > 0 ? withoutPaths(own, placeOf(call.needs)) : own),
        ...settings_cjs_1.settings.args,
        ...(call.report ?? []).map((word) => word.replaceAll(declared_protocol_cjs_1.REPORT_PLACE, () => report)),
        ...(selection ?? call.words),
        ...passedOn,
    ];
    void (0, programs_cjs_1.exitOf)((0, programs_cjs_1.startProgram)(program, words, { stdio: 'inherit' })).then((code) => {
        // A runner that succeeds and leaves no report has not come to its end.
        if (code !== 0 || (0, node_fs_1.existsSync)(report))
            events?.end();
        process.exitCode = code;
    });
    return true;
}
