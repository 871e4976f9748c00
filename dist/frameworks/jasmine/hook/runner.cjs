"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.attach = attach;
const checks_cjs_1 = require("../../hooks/checks.cjs");
const errors_cjs_1 = require("../../hooks/errors.cjs");
const selection_cjs_1 = require("../../hooks/selection.cjs");
const settings_cjs_1 = require("../../hooks/settings.cjs");
const recorder_cjs_1 = require("../../javascript/hook/recorder.cjs");
const source_cjs_1 = require("../../javascript/hook/source.cjs");
const reporter_cjs_1 = require("./reporter.cjs");
const checks = new checks_cjs_1.Checks('Jasmine');
let isRunning = false;
/** A file without tests may set up globals. */
function servesOthers(file) {
    const { hasTests = true } = (0, source_cjs_1.declarationsIn)(file) ?? {};
    return !hasTests;
}
function narrow(env, { events }) {
    const [pattern, { specFilter, stopOnSpecFailure, failFast } = {}] = [(0, selection_cjs_1.namePattern)(), env.configuration?.()];
    if (stopOnSpecFailure || failFast)
        events.write({ event: 'stops-early' });
    if (pattern && checks.has(env, 'configure', 'verdict'))
        env.configure({ specFilter: (spec) => specFilter?.(spec) !== false && pattern.test(spec.getFullName()) });
}
/** Helpers often clear the reporters, so ours is added once every file has loaded. Before version 4, loading may not wait. */
function loadingInto(runner, env, recorder) {
    return (load) => () => {
        const all = runner.specFiles;
        const named = settings_cjs_1.settings.soleRunner && !all.some(selection_cjs_1.isRequested) ? settings_cjs_1.settings.files : [];
        if (settings_cjs_1.selectsFiles && named.length === 0 && !all.some(selection_cjs_1.isRequested)) {
            recorder.events.end();
            process.exit(0);
        }
        const files = [...all.filter((file) => (0, selection_cjs_1.isRequested)(file) || servesOthers(file)), ...named];
        const fileOf = new Map();
        function loadFrom(index) {
            for (const { id } of env.topSuite().children)
                if (!fileOf.has(id))
                    fileOf.set(id, files[index - 1] ?? '');
            runner.specFiles = index < files.length ? files.slice(index, index + 1) : files;
            if (index < files.length)
                return load.call(runner)?.then(() => loadFrom(index + 1)) ?? loadFrom(index + 1);
            narrow(env, recorder);
            env.addReporter((0, reporter_cjs_1.reporterFor)(recorder, fileOf));
            return undefined;
        }
        return loadFrom(0);
    };
}
const recording = (execute) => function (...args) {
    // A runner that a test starts is that test's subject.
    const recorder = isRunning ? undefined : recorder_cjs_1.Recorder.of('jasmine');
    if (!recorder)
        return execute.apply(this, args);
    isRunning = true;
    if (this.env)
        checks.patch(this, 'loadSpecs', 'verdict', loadingInto(this, this.env, recorder));
    else if (settings_cjs_1.isPartial)
        checks.missing('way to choose tests in its parallel runner', 'verdict');
    else
        this.addReporter((0, reporter_cjs_1.reporterFor)(recorder, new Map()));
    const failed = (thrown) => {
        recorder.events.error(recorder.events.hasResults ? 'unhandled' : 'load', (0, errors_cjs_1.describeThrown)(thrown));
        recorder.events.end();
        throw thrown;
    };
    try {
        return execute
            .apply(this, args)
            ?.catch(failed)
            .finally(() => {
            isRunning = false;
        });
    }
    catch (thrown) {
        return failed(thrown);
    }
};
function attach(runner) {
    checks.patch(runner.prototype, 'execute', 'verdict', recording);
}
