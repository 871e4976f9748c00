"use strict";
var __importDefault = (this && this.__importDefault) || function (mod) {
    return (mod && mod.__esModule) ? mod : { "default": mod };
};
Object.defineProperty(exports, "__esModule", { value: true });
exports.announceResults = announceResults;
exports.whyNothingRan = whyNothingRan;
const node_fs_1 = require("node:fs");
const node_path_1 = __importDefault(require("node:path"));
const settings_cjs_1 = require("../../hooks/settings.cjs");
const walk_cjs_1 = require("../../hooks/walk.cjs");
const logs_cjs_1 = require("./logs.cjs");
/** A report without a test is smaller than this. */
const EMPTY_REPORT_BYTES = 1 << 16;
function resultsIn(folder) {
    // VSTest copies each attachment once more, into a folder called In.
    const isCopy = (file) => /[\\/]In[\\/]/.test(file.slice(folder.length));
    return (0, node_fs_1.existsSync)(folder) ? (0, walk_cjs_1.filesBelow)(folder).filter((file) => !isCopy(file)) : [];
}
const logsOf = (prefix) => (0, node_fs_1.readdirSync)(node_path_1.default.dirname(prefix))
    .map((name) => node_path_1.default.join(node_path_1.default.dirname(prefix), name))
    .filter((file) => file.startsWith(prefix));
const matching = (files, pattern) => files.filter((file) => pattern.test(file));
/** Tells of everything that the call has left. TRX reports are believed where they are whole, and logs stand in for the rest. */
async function announceResults(traces, events, wasStopped) {
    const { resultsFolder, logPrefix, startedAt, mode } = traces;
    const logs = logsOf(logPrefix);
    const written = resultsIn(resultsFolder).filter((file) => (0, node_fs_1.statSync)(file).mtimeMs >= startedAt);
    const sessions = await Promise.all(matching(logs, /\.diag$/).map((file) => (0, logs_cjs_1.readPlatformLog)(file)));
    const active = sessions.filter(({ hasTests }) => hasTests);
    const allReports = matching(written, /\.trx$/);
    const isWhole = allReports.length >= active.length && active.every(({ hasEnded }) => hasEnded) && !wasStopped;
    const reports = traces.hasPlatformReport && !isWhole ? [] : allReports;
    const fromLogs = traces.hasPlatformReport && isWhole ? [] : active;
    const targets = await Promise.all(reports.map(logs_cjs_1.targetOfReport));
    const areSeveral = new Set([...targets, ...fromLogs.map(({ target }) => target)].filter(Boolean)).size > 1;
    for (const [index, file] of reports.entries())
        events.write({ event: 'report', holds: 'results', path: file, group: areSeveral ? targets[index] : undefined });
    for (const { file, target, running, hasEnded } of fromLogs) {
        const labelled = (test) => areSeveral && target ? { ...test, titles: [target, ...test.titles] } : test;
        await (0, logs_cjs_1.readPlatformLog)(file, (test) => events.finish(undefined, labelled(test)));
        for (const [id, test] of running)
            events.start(`${file} ${id}`, labelled(test));
        const names = [...running.values()].map(({ titles }) => `"${titles.join(' › ')}"`).slice(0, 3);
        const message = `The test host crashed${names.length > 0 ? ` while ${names.join(', ')} was running` : ''}.`;
        if (!hasEnded)
            events.error('aborted', { message });
    }
    const sequences = matching(written, /[\\/]Sequence_\w+\.xml$/);
    for (const file of matching(logs, /\.datacollector\./))
        for (const [id, test] of await (0, logs_cjs_1.runningUnderVstest)(file, sequences))
            events.start(`${file} ${id}`, test);
    for (const file of matching(written, /cobertura[^\\/]*\.xml$/))
        events.write({ event: 'report', holds: 'coverage', path: file });
    const kept = matching(written, /[\\/]Sequence_\w+\.xml$|\.dmp$|_(hang|crash)[^\\/]*\.log$/);
    for (const file of traces.keepsLogs ? [...kept, ...logs] : kept)
        events.write({ event: 'attachment', path: file });
    // Each platform passes over the other's filter without a word, and a report need not show tags.
    const ranAsPlanned = mode && (mode === 'vstest' ? sessions.length === 0 : sessions.length > 0 || reports.length === 0);
    if (settings_cjs_1.settings.tags.length > 0 && !ranAsPlanned)
        events.write({ event: 'selection-ignored' });
}
/** `dotnet test` exits with 0 for a project that it cannot test, just as for one in which a filter has matched nothing. */
function whyNothingRan({ resultsFolder, logPrefix }) {
    const reports = matching(resultsIn(resultsFolder), /\.trx$/);
    if (reports.length === 0 && matching(logsOf(logPrefix), /\.diag$/).length === 0)
        return 'The project was not restored, so no test host started. Build it first, or drop `no-build`.';
    const lacksAdapter = (file) => (0, node_fs_1.statSync)(file).size < EMPTY_REPORT_BYTES && (0, node_fs_1.readFileSync)(file, 'utf8').includes('No test is available in ');
    return settings_cjs_1.isNarrowed && reports.some(lacksAdapter)
        ? "No test is available in the project. Check that it references its framework's adapter, such as xunit.runner.visualstudio."
        : undefined;
}
