"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.EventStream = void 0;
exports.announce = announce;
exports.announceCoverage = announceCoverage;
const node_fs_1 = require("node:fs");
const settings_cjs_1 = require("./settings.cjs");
// Tests replace globals and modules; these are taken before any test has run.
const append = node_fs_1.appendFileSync;
const { stringify } = JSON;
/** Both ends are kept, since a message leads and a stack or a summary trails. */
const LONGEST_TEXT = 1 << 16;
const bounded = (_key, value) => typeof value === 'string' && value.length > LONGEST_TEXT
    ? `${value.slice(0, LONGEST_TEXT / 2)}\n…\n${value.slice(-LONGEST_TEXT / 2)}`
    : value;
/** One runner's events. Each is written at once, so a kill loses nothing that has happened. */
class EventStream {
    /** Whether the result of any test has been written. */
    hasResults = false;
    descriptor = (0, node_fs_1.openSync)((0, settings_cjs_1.outputPath)('.events'), 'a');
    constructor(runner) {
        this.write({ event: 'begin', runner, cwd: process.cwd() });
    }
    write(event) {
        if (this.descriptor !== undefined)
            append(this.descriptor, `${stringify(event, bounded)}\n`);
    }
    start(id, test) {
        this.hasResults ||= test.status !== undefined;
        this.write({ event: 'start', id, test });
    }
    finish(id, test) {
        this.hasResults ||= test !== undefined;
        this.write({ event: 'finish', id, test });
    }
    error(kind, error, file) {
        this.write({ event: 'error', kind, error, file });
    }
    /** The hook cannot hear of each test, so the runner's own report stands in. `selected` is what a filter has kept. */
    builtInReport(path, selected) {
        this.write({ event: 'report', holds: 'results', path, selected: selected?.source });
        this.write({ event: 'inexcusable', why: "the runner's own report does not show all that can fail a run" });
    }
    end() {
        this.write({ event: 'end' });
        if (this.descriptor !== undefined)
            (0, node_fs_1.closeSync)(this.descriptor);
        this.descriptor = undefined;
        process.off('uncaughtExceptionMonitor', announceCrash).on('uncaughtExceptionMonitor', announceCrash);
    }
}
exports.EventStream = EventStream;
/** Says one thing about the run from a process that is not itself a runner. */
function announce(event) {
    append((0, settings_cjs_1.outputPath)('.events'), `${stringify(event, bounded)}\n`);
}
function announceCoverage(text, ending) {
    const path = (0, settings_cjs_1.outputPath)(ending);
    (0, node_fs_1.writeFileSync)(path, text);
    announce({ event: 'report', holds: 'coverage', path });
}
const announceCrash = () => announce({ event: 'crashed' });
