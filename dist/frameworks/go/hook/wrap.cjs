"use strict";
var __importDefault = (this && this.__importDefault) || function (mod) {
    return (mod && mod.__esModule) ? mod : { "default": mod };
};
Object.defineProperty(exports, "__esModule", { value: true });
exports.wrap = wrap;
const node_fs_1 = require("node:fs");
const node_path_1 = __importDefault(require("node:path"));
const node_readline_1 = require("node:readline");
const arguments_cjs_1 = require("../../hooks/arguments.cjs");
const events_cjs_1 = require("../../hooks/events.cjs");
const programs_cjs_1 = require("../../hooks/programs.cjs");
const settings_cjs_1 = require("../../hooks/settings.cjs");
const time_limit_cjs_1 = require("../../hooks/time-limit.cjs");
const turns_cjs_1 = require("../../hooks/turns.cjs");
const select_cjs_1 = require("./select.cjs");
const KEPT_OUTPUT = 1 << 20;
function parse(line) {
    try {
        return JSON.parse(line) ?? {};
    }
    catch {
        return { Output: `${line}\n` };
    }
}
/** Prints what `go test` would have printed without `-json`: unless verbose, only the output of tests that fail. */
function consolePrinter(verbose) {
    const held = new Map();
    return ({ Action, Package, Test, Output = '' }) => {
        const id = `${Package} ${Test}`;
        if (verbose || Test === undefined) {
            // What a test printed before its package died.
            for (const [key, text] of Action === 'fail' ? held : []) {
                if (key.startsWith(`${Package} `) && held.delete(key))
                    process.stdout.write(text);
            }
            if (verbose || Output !== 'PASS\n')
                process.stdout.write(Output);
        }
        else if (Action === 'output') {
            if (!Output.startsWith('=== '))
                held.set(id, ((held.get(id) ?? '') + Output).slice(-KEPT_OUTPUT));
        }
        else if (Action === 'pass' || Action === 'skip' || Action === 'fail') {
            if (Action === 'fail')
                process.stdout.write(held.get(id) ?? '');
            held.delete(id);
        }
    };
}
function coverageFlags(words, events) {
    const [own] = (0, arguments_cjs_1.flagValues)(words, '-coverprofile', '--coverprofile');
    const isWanted = settings_cjs_1.settings.coverage === 'on' || (settings_cjs_1.settings.coverage === 'auto' && (own || (0, arguments_cjs_1.hasFlag)(words, '-cover', '-coverpkg')));
    if (!isWanted)
        return [];
    const profile = own ? node_path_1.default.resolve(...(0, arguments_cjs_1.flagValues)(words, '-outputdir'), own) : (0, settings_cjs_1.outputPath)('.out');
    events.write({ event: 'report', holds: 'coverage', path: profile });
    return own ? [] : [`-coverprofile=${profile}`];
}
/** Says when a test's own time runs: not while it waits for its turn, nor while a subtest runs. */
function timeTests(timeLimit, { Action, Package, Test }) {
    if (Test === undefined || Action === 'output')
        return;
    const titles = Test.split('/');
    const id = `${Package} ${Test}`;
    timeLimit.release(id);
    timeLimit.release(`${Package} ${titles.slice(0, -1).join('/')}`);
    if (Action === 'run' || Action === 'cont')
        timeLimit.watch(id, { titles, goPackage: Package });
}
async function runTests(words, passedOn, events) {
    const report = (0, settings_cjs_1.outputPath)('.json');
    const descriptor = (0, node_fs_1.openSync)(report, 'a');
    const wantsJson = (0, arguments_cjs_1.hasFlag)(words, '-json', '--json');
    const print = consolePrinter((0, arguments_cjs_1.hasFlag)(words, '-v', '--v'));
    // `-json` is verbose by itself. With `-v` too, Go loses the end of a test whose output has no last line end.
    const flags = wantsJson ? words : [...(0, arguments_cjs_1.withoutSwitches)(words, '-v', '--v'), '-json'];
    // A result that Go replays from its cache is no run.
    const count = (0, arguments_cjs_1.hasFlag)(words, '-count', '--count') ? [] : ['-count=1'];
    const args = ['test', ...flags, ...count, ...coverageFlags(words, events), ...passedOn];
    const go = (0, programs_cjs_1.startPiped)('go', args, 'inherit');
    const failInReport = (_id, { goPackage: Package, titles, error }) => {
        for (const event of [{ Action: 'output', Output: `${error?.message}\n` }, { Action: 'fail' }])
            (0, node_fs_1.appendFileSync)(descriptor, `${JSON.stringify({ Package, Test: titles.join('/'), ...event })}\n`);
    };
    const timeLimit = new time_limit_cjs_1.TimeLimit(settings_cjs_1.settings.testTimeoutMs, events, () => (0, programs_cjs_1.abandon)(go), failInReport);
    const lines = (0, node_readline_1.createInterface)({ input: go.stdout });
    lines.once('line', () => events.write({ event: 'report', holds: 'results', path: report }));
    lines.on('line', (line) => {
        (0, node_fs_1.appendFileSync)(descriptor, `${line}\n`);
        const event = parse(line);
        timeTests(timeLimit, event);
        if (wantsJson)
            process.stdout.write(`${line}\n`);
        else
            print(event);
    });
    return (0, programs_cjs_1.exitOf)(go);
}
/** Runs `go test` with `-json`, keeps the events as a report, and prints the usual text. */
function wrap([subcommand, ...given]) {
    const [own, passedOn] = (0, arguments_cjs_1.splitAt)(given, '-args', '--args', '--');
    if (subcommand !== 'test' || (0, arguments_cjs_1.hasFlag)(own, '-c', '-list', '-n', '-h', '-help', '-bench', '-fuzz'))
        return false;
    const events = new events_cjs_1.EventStream('go');
    const share = (0, select_cjs_1.inShard)([...own, ...settings_cjs_1.settings.args]);
    void (0, turns_cjs_1.oneByOne)(share ? (0, select_cjs_1.narrow)(share) : [], (words) => runTests(words, passedOn, events)).then(() => events.end());
    return true;
}
