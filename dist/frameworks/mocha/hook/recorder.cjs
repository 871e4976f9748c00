"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.recorder = recorder;
const errors_cjs_1 = require("../../hooks/errors.cjs");
const identify = (runnable) => ({
    titles: runnable.titlePath().filter(Boolean),
    file: runnable.file ?? runnable.parent?.file,
    // A group without a title still adds a space to the name that `--grep` is tried on.
    selector: runnable.titlePath().includes('') ? runnable.fullTitle() : undefined,
});
/** Turns the events of one Mocha runner, which runs one thing at a time, into ours. A dry run calls every test passed. */
function recorder(events, printed, isDryRun = false) {
    let running;
    let firstError;
    const errorOf = (thrown) => ({ ...(0, errors_cjs_1.describeThrown)(thrown), output: printed.take() });
    function finish(status, runnable, error) {
        const flaky = status === 'passed' && error !== undefined;
        running = firstError = undefined;
        events.finish('current', { ...identify(runnable), status, durationMs: runnable.duration, flaky, error });
    }
    return (name, runnable, thrown) => {
        if (name === 'test' || (name === 'hook' && !running)) {
            running = name;
            printed.take();
            events.start('current', identify(runnable));
        }
        else if (running === 'hook' && (name === 'hook end' || name === 'suite end')) {
            // `this.skip()` in a hook ends it without a word, so the end of its suite counts too.
            running = undefined;
            events.finish('current');
        }
        else if (name === 'retry')
            firstError ??= errorOf(thrown);
        else if (name === 'pass')
            finish(isDryRun ? 'skipped' : 'passed', runnable, firstError);
        else if (name === 'fail')
            finish('failed', runnable, errorOf(thrown));
        else if (name === 'pending')
            finish('skipped', runnable);
    };
}
