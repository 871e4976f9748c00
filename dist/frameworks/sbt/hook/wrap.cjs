"use strict";
var __importDefault = (this && this.__importDefault) || function (mod) {
    return (mod && mod.__esModule) ? mod : { "default": mod };
};
Object.defineProperty(exports, "__esModule", { value: true });
exports.wrap = wrap;
const node_fs_1 = require("node:fs");
const node_path_1 = __importDefault(require("node:path"));
const events_cjs_1 = require("../../hooks/events.cjs");
const programs_cjs_1 = require("../../hooks/programs.cjs");
const settings_cjs_1 = require("../../hooks/settings.cjs");
/** A command that runs tests: what starts a watcher, the versions of Scala, a scope, the task and its words. */
const TESTS = /^\s*~?\s*((?:\+\+\s*[^\s+]+\s+|\+\s*)?(?:[^\s"/:]+\s*[/:]\s*)*)(test(?:Full|Quick|Only)?)(\s.*|)$/s;
const COMMAND = /(?:"(?:[^"\\]|\\.)*"|[^;"])+/g;
const NEVER_SEARCHED = /^(\.git|node_modules|src|(test-)?classes|streams|zinc)$/;
const onWindows = process.platform === 'win32';
const quoted = (word) => (/[\s";]/.test(word) ? JSON.stringify(word) : word);
function isVersion2() {
    const file = node_path_1.default.join('project', 'build.properties');
    return (0, node_fs_1.existsSync)(file) && /^\s*sbt\.version\s*[=:]\s*[2-9]/m.test((0, node_fs_1.readFileSync)(file, 'utf8'));
}
/** When each report below a folder was written, by its path. */
function reportsBelow(folder) {
    return (0, node_fs_1.readdirSync)(folder, { withFileTypes: true }).flatMap((entry) => {
        const file = node_path_1.default.join(folder, entry.name);
        if (entry.isDirectory())
            return NEVER_SEARCHED.test(entry.name) ? [] : reportsBelow(file);
        return /[\\/]target[\\/](.*[\\/])?\w+-reports[\\/][^\\/]+\.xml$/.test(file) ? [[file, (0, node_fs_1.statSync)(file).mtimeMs]] : [];
    });
}
/** The commands that run all that this one stands for, with no watcher and no cache, or the chosen part of it. */
function rewritten(command, calls) {
    const [, scope, task, words = ''] = TESTS.exec(command) ?? [];
    if (!task)
        return [command];
    if (calls.length > 0)
        return calls.map((call) => `${scope}testOnly ${call.map(quoted).join(' ')}`);
    return [words.trim() ? `${scope}testOnly${words}` : scope + (isVersion2() ? 'testFull' : 'test')];
}
/** Runs sbt, and names the reports that it has written. */
function wrap(given, program) {
    const commandsOf = (word) => (word.startsWith('-') ? [] : (word.match(COMMAND) ?? []));
    const hasTests = (word) => commandsOf(word).some((command) => TESTS.test(command));
    // An alias may stand for tests too.
    const [last, isNamed] = [given.findLastIndex((word) => !word.startsWith('-')), given.some(hasTests)];
    if (last < 0)
        return false;
    const { calls = [] } = JSON.parse((0, node_fs_1.readFileSync)(node_path_1.default.join(settings_cjs_1.HOOKS_DIRECTORY, 'sbt.json'), 'utf8'));
    // Tests run inside sbt, so one that exits with 0 ends it with 0. Only a run that gets past them makes this file.
    const mark = isNamed && !onWindows ? (0, settings_cjs_1.outputPath)('.ended') : undefined;
    const marking = `eval new java.io.File(${JSON.stringify(mark)}).createNewFile()`;
    const args = given.flatMap((word, at) => {
        if (!hasTests(word))
            return word;
        const commands = commandsOf(word).flatMap((command) => rewritten(command, calls));
        const all = mark && !given.slice(at + 1).some(hasTests) ? [...commands, marking] : commands;
        // The client of version 2 joins its arguments into one line.
        return isVersion2() ? all.join('; ') : all.map((command) => command.trim());
    });
    args.push(...settings_cjs_1.settings.args);
    const before = new Map(reportsBelow(process.cwd()));
    void (0, programs_cjs_1.exitOf)((0, programs_cjs_1.startProgram)(program, args, { stdio: 'inherit' })).then((code) => {
        process.exitCode = code;
        const reports = reportsBelow(process.cwd()).filter(([file, writtenAt]) => before.get(file) !== writtenAt);
        if (reports.length === 0 && (!isNamed || code !== 0))
            return;
        const events = new events_cjs_1.EventStream('sbt');
        for (const [report] of reports)
            events.write({ event: 'report', holds: 'results', path: report });
        if (code === 0 && mark && !(0, node_fs_1.existsSync)(mark))
            events.error('aborted', { message: 'sbt ended in the middle of its tests, as it does if one of them exits.' });
        if (!isNamed)
            events.write({ event: 'inexcusable', why: 'an alias may have commands after the tests' });
        if (!isNamed && calls.length > 0)
            events.write({ event: 'selection-ignored' });
        events.end();
    });
    return true;
}
