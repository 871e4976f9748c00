"use strict";
var __importDefault = (this && this.__importDefault) || function (mod) {
    return (mod && mod.__esModule) ? mod : { "default": mod };
};
Object.defineProperty(exports, "__esModule", { value: true });
exports.attach = attach;
const node_path_1 = __importDefault(require("node:path"));
const checks_cjs_1 = require("../../hooks/checks.cjs");
const selection_cjs_1 = require("../../hooks/selection.cjs");
const settings_cjs_1 = require("../../hooks/settings.cjs");
const recorder_cjs_1 = require("../../javascript/hook/recorder.cjs");
const states_cjs_1 = require("./states.cjs");
const checks = new checks_cjs_1.Checks('AVA');
const AFTER_A_TAG = ['', ' *', ',*', ':*', ')*', ']*', '.*'];
const USUALLY_EXCLUDED = /\{helper,fixture\}\?\(s\)/;
/** `--match` knows only `*`, in any letter case, and takes a title that fits any of its patterns. */
function matchPatterns() {
    const names = settings_cjs_1.settings.filters.map((filter) => `*${filter.replaceAll('*', '\\*')}*`);
    const tags = settings_cjs_1.settings.tags.flatMap((tag) => AFTER_A_TAG.map((rest) => `*@${tag}${rest}`));
    if (names.length === 0 || tags.length === 0)
        return [...names, ...tags];
    return names.flatMap((name) => tags.flatMap((tag) => [name + tag, ...(tag.endsWith('*') ? [tag + name] : [])]));
}
function follow({ files, status, failFastEnabled }, states, { events }) {
    // AVA goes on to run this very list.
    files.splice(0, files.length, ...files.filter(selection_cjs_1.isRequested));
    if (settings_cjs_1.isPartial)
        status.stats.files = files.length;
    if (failFastEnabled)
        events.write({ event: 'stops-early' });
    checks.patch(status, 'emitStateChange', 'verdict', (emit) => (change) => {
        states.record(change);
        emit.call(status, change);
    });
    // A part of a run may rightly have no test.
    if (settings_cjs_1.isPartial)
        checks.patch(status, 'suggestExitCode', 'extra', (suggest) => (circumstances) => (states.isIdle ? 0 : suggest.call(status, circumstances)));
}
const recording = (run) => async function (given) {
    const recorder = recorder_cjs_1.Recorder.of('ava');
    if (!recorder || !checks.has(this.options, 'match', 'verdict'))
        return run.call(this, given);
    const { match, globs, projectDir } = this.options;
    const [ours, states] = [matchPatterns(), new states_cjs_1.StateRecorder(recorder, match)];
    if (ours.length > 0)
        this.options.match = [...ours, ...match.filter((pattern) => pattern.startsWith('!'))];
    const excluded = [...(globs?.filePatterns ?? []), ...(given?.filter ?? []).map(({ pattern }) => pattern)]
        .filter((pattern) => pattern.startsWith('!') && !USUALLY_EXCLUDED.test(pattern))
        .map((pattern) => node_path_1.default.posix.join(projectDir.replaceAll('\\', '/'), pattern.slice(1)));
    recorder.events.write({ event: 'excludes', setting: "a pattern of AVA's", globs: excluded });
    let isFollowed = false;
    checks.patch(this, 'emit', 'verdict', (emit) => (name, plan) => {
        isFollowed ||= name === 'run';
        if (name === 'run')
            follow(plan, states, recorder);
        return emit.call(this, name, plan);
    });
    const status = await run.call(this, given);
    if (!isFollowed)
        checks.missing('`run` event', 'verdict');
    recorder.events.end();
    return status;
};
function attach(api) {
    checks.patch(api?.prototype, 'run', 'verdict', recording);
}
