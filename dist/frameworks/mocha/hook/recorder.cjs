"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.Recorder = void 0;
const errors_cjs_1 = require("../../hooks/errors.cjs");
const identify = (runnable) => ({
    titles: runnable.titlePath().filter(Boolean),
    file: runnable.file ?? runnable.parent?.file,
});
/** Turns the events of one Mocha runner into ours. A runner runs one thing at a time. */
class Recorder {
    events;
    isDryRun;
    running;
    firstError;
    /** A dry run calls every test passed, and runs none. */
    constructor(events, isDryRun = false) {
        this.events = events;
        this.isDryRun = isDryRun;
    }
    record(name, runnable, thrown) {
        if (name === 'test' || (name === 'hook' && !this.running)) {
            this.running = name;
            this.events.start('current', identify(runnable));
        }
        else if (name === 'hook end' && this.running === 'hook')
            this.finish();
        else if (name === 'retry')
            this.firstError ??= (0, errors_cjs_1.describeThrown)(thrown);
        else if (name === 'pass')
            this.finishAs(this.isDryRun ? 'skipped' : 'passed', runnable, this.firstError);
        else if (name === 'fail')
            this.finishAs('failed', runnable, (0, errors_cjs_1.describeThrown)(thrown));
        else if (name === 'pending')
            this.finishAs('skipped', runnable);
        // `this.skip()` in a hook ends it without a word.
        else if (name === 'suite end' && this.running === 'hook')
            this.finish();
    }
    finishAs(status, runnable, error) {
        const flaky = status === 'passed' && error !== undefined;
        this.running = this.firstError = undefined;
        this.events.finish('current', { ...identify(runnable), status, durationMs: runnable.duration, flaky, error });
    }
    finish() {
        this.running = undefined;
        this.events.finish('current');
    }
}
exports.Recorder = Recorder;
