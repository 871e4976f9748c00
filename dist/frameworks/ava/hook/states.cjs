"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.StateRecorder = void 0;
const node_util_1 = require("node:util");
const errors_cjs_1 = require("../../hooks/errors.cjs");
const settings_cjs_1 = require("../../hooks/settings.cjs");
const sides_cjs_1 = require("../../javascript/hook/sides.cjs");
const source_cjs_1 = require("../../javascript/hook/source.cjs");
function errorOf({ err = {}, logs = [] }) {
    const details = (err.formattedDetails ?? err.values ?? []).map(({ label, formatted }) => ({
        label: (0, node_util_1.stripVTControlCharacters)(label),
        text: (0, node_util_1.stripVTControlCharacters)(formatted),
    }));
    const diff = details.find(({ label }) => label.startsWith('Difference'));
    const gist = err.message || (err.assertion && `${err.assertion.replace(/^t\.|\(\)$/g, '')} failed`);
    const { message, stack } = (0, errors_cjs_1.describeThrown)(err.name ? { ...err, message: gist ?? '' } : (err.formattedError ?? err.formatted));
    return {
        message: [message, ...details.map(({ label, text }) => `${label}\n${text}`)].join('\n'),
        stack: stack ?? err.stack,
        output: logs.join('\n') || undefined,
        ...(diff && (0, sides_cjs_1.sidesOfDiff)(diff.text.split('\n'), '+', 2)),
    };
}
/** Turns what AVA's workers tell its main process into our events. */
class StateRecorder {
    recorder;
    match;
    /** No test was chosen, and nothing went wrong. */
    isIdle = true;
    files = new Map();
    /** `match` is the project's own. */
    constructor(recorder, match) {
        this.recorder = recorder;
        this.match = match;
    }
    record(change) {
        const { type, testFile: file = '', title = '', duration: durationMs } = change;
        const state = this.files.get(file) ?? { declared: 0, selected: 0, pending: new Map() };
        this.files.set(file, state);
        if (type === 'declared-test')
            state.declared += 1;
        else if (type === 'selected-test') {
            this.isIdle = false;
            state.selected += 1;
            if (change.skip || change.todo)
                this.finish(file, title, { status: 'skipped' });
            else
                state.pending.set(title, false);
        }
        else if (type === 'test-register-log-reference') {
            state.pending.set(title, true);
            this.recorder.start(`${file}\n${title}`, { titles: [title], file });
        }
        else if (type === 'test-passed')
            this.finish(file, title, { status: 'passed', durationMs });
        else if (type === 'test-failed')
            this.finish(file, title, { status: 'failed', durationMs, error: errorOf(change) });
        else if (type === 'hook-failed') {
            const error = errorOf(change);
            this.fault('setup', { ...error, message: `${title}: ${error.message}` }, file);
        }
        else if (type === 'uncaught-exception')
            this.fault(state.selected ? 'unhandled' : 'load', (0, source_cjs_1.placed)(errorOf(change), file), file);
        else if (/^(unhandled-rejection|internal-error|shared-worker-error)$/.test(type))
            this.fault('unhandled', errorOf(change), file);
        else if (type === 'missing-ava-import')
            this.fault('load', { message: 'It does not import AVA.' }, file);
        else if (type === 'process-exit')
            this.fault('aborted', (0, errors_cjs_1.splitStack)(change.stack ?? ''), file);
        else if (type === 'worker-failed' && !state.hasError)
            this.fault('aborted', change.err ? errorOf(change) : { message: "The file's worker exited early." }, file);
        else if (type === 'timeout')
            this.timeOut(change.period);
        else if (type === 'worker-finished')
            this.account(file, state);
    }
    finish(file, title, result) {
        this.files.get(file)?.pending.delete(title);
        this.recorder.finish(`${file}\n${title}`, { titles: [title], file, ...result });
    }
    fault(kind, error, file) {
        this.isIdle = false;
        Object.assign(this.files.get(file ?? '') ?? {}, { hasError: true });
        this.recorder.events.error(kind, error, file || undefined);
    }
    /** AVA ends every worker once none has been heard from for a while. */
    timeOut(periodMs = 0) {
        const message = `Timed out: AVA had no new result for ${periodMs / 1000}s.`;
        for (const [file, { pending }] of this.files)
            for (const [title, hasBegun] of pending)
                if (hasBegun)
                    this.finish(file, title, { status: 'failed', error: { message } });
        this.fault('aborted', { message });
    }
    /** AVA says nothing of the tests that `.only` or `--match` leaves out, but it has declared them. */
    account(file, { declared, selected, hasError }) {
        const { events } = this.recorder;
        if (declared === selected || hasError || settings_cjs_1.isNarrowed)
            return;
        const byLine = process.argv.slice(2).find((word) => /\.\w+:\d[\d,-]*$/.test(word));
        const given = this.match.length > 0 ? `--match ${this.match.join(' ')}` : byLine;
        if (given)
            events.write({ event: 'left-out', file, why: `AVA is given \`${given}\``, tests: declared - selected });
        else if (selected > 0)
            events.write({ event: 'only', file });
    }
}
exports.StateRecorder = StateRecorder;
