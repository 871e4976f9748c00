"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.Recorder = exports.now = void 0;
exports.prepareCommand = prepareCommand;
const arguments_cjs_1 = require("../../hooks/arguments.cjs");
const events_cjs_1 = require("../../hooks/events.cjs");
const settings_cjs_1 = require("../../hooks/settings.cjs");
const time_limit_cjs_1 = require("../../hooks/time-limit.cjs");
const packages_cjs_1 = require("./packages.cjs");
// Tests replace these.
const { exit, hrtime } = process;
const now = () => Number(hrtime.bigint()) / 1e6;
exports.now = now;
/** The stream of the one runner that this process is. It also applies `test-timeout`. */
class Recorder {
    runner;
    static own;
    events;
    limit;
    constructor(runner) {
        this.runner = runner;
        (0, settings_cjs_1.detach)();
        this.events = new events_cjs_1.EventStream(runner);
        this.limit = new time_limit_cjs_1.TimeLimit(settings_cjs_1.settings.testTimeoutMs, this.events, () => exit.call(process, 1));
    }
    /** Undefined if the process is another runner's, whose tests have loaded this one. */
    static of(runner) {
        Recorder.own ??= new Recorder(runner);
        return Recorder.own.runner === runner ? Recorder.own : undefined;
    }
    start(id, test) {
        this.events.start(id, test);
        this.limit.watch(id, test);
    }
    /** A result that a later event may still change. */
    update(id, test) {
        this.limit.release(id);
        this.events.start(id, test);
    }
    finish(id, test) {
        this.limit.release(id);
        this.events.finish(id, test);
    }
}
exports.Recorder = Recorder;
/** Makes a runner's own program run once, with `args` and under a coverage tool. False if it is to run no tests. */
function prepareCommand(subcommands, ...watchFlags) {
    const given = process.argv.slice(2);
    if (subcommands.includes(given[0] ?? '') || (0, arguments_cjs_1.hasFlag)(given, '--version', '--help', '-h'))
        return false;
    if (settings_cjs_1.settings.coverage === 'on')
        (0, packages_cjs_1.restartUnderCoverageTool)();
    (0, arguments_cjs_1.setArguments)((0, arguments_cjs_1.withoutSwitches)([...given, ...settings_cjs_1.settings.args], ...watchFlags));
    return true;
}
