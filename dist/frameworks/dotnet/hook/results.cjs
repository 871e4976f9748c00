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
const lines_cjs_1 = require("./lines.cjs");
const names_cjs_1 = require("./names.cjs");
const platform_log_cjs_1 = require("./platform-log.cjs");
const vstest_log_cjs_1 = require("./vstest-log.cjs");
function filesIn(folder) {
    const entries = (0, node_fs_1.statSync)(folder, { throwIfNoEntry: false }) ? (0, node_fs_1.readdirSync)(folder, { withFileTypes: true }) : [];
    // VSTest copies each attachment once more, into a folder called In.
    return entries.flatMap((entry) => !entry.isDirectory()
        ? node_path_1.default.join(folder, entry.name)
        : entry.name === 'In'
            ? []
            : filesIn(node_path_1.default.join(folder, entry.name)));
}
const logsOf = (prefix) => (0, node_fs_1.readdirSync)(node_path_1.default.dirname(prefix))
    .map((name) => node_path_1.default.join(node_path_1.default.dirname(prefix), name))
    .filter((file) => file.startsWith(prefix));
/** A report without a test is smaller than this. */
const EMPTY_REPORT_BYTES = 1 << 16;
const isSequence = (file) => /[\\/]Sequence_\w+\.xml$/.test(file);
function targetOfReport(file) {
    for (const line of (0, lines_cjs_1.linesOf)(file)) {
        const assembly = /<TestMethod [^>]*codeBase="([^"]*)"/.exec(line)?.[1];
        if (assembly)
            return (0, names_cjs_1.targetIn)(assembly);
    }
    return undefined;
}
const labelled = (test, target) => target ? { ...test, titles: [target, ...test.titles] } : test;
/** Tells of everything that the call has left. TRX reports are believed where they are whole, and logs stand in for the rest. */
function announceResults(traces, events, wasStopped) {
    const { resultsFolder, logPrefix, startedAt, mode } = traces;
    const logs = logsOf(logPrefix);
    const written = filesIn(resultsFolder).filter((file) => (0, node_fs_1.statSync)(file).mtimeMs >= startedAt);
    const sessions = logs.filter((file) => file.endsWith('.diag')).map((file) => ({ file, ...(0, platform_log_cjs_1.readPlatformLog)(file) }));
    const active = sessions.filter(({ hasTests }) => hasTests);
    const allReports = written.filter((file) => file.endsWith('.trx'));
    const isWhole = allReports.length >= active.length && active.every(({ hasEnded }) => hasEnded) && !wasStopped;
    const reports = traces.hasPlatformReport && !isWhole ? [] : allReports;
    const fromLogs = traces.hasPlatformReport && isWhole ? [] : active;
    const targets = reports.map(targetOfReport);
    const areSeveral = new Set([...targets, ...fromLogs.map(({ target }) => target)].filter(Boolean)).size > 1;
    const label = (target) => (areSeveral ? target : undefined);
    for (const [index, file] of reports.entries())
        events.write({ event: 'report', holds: 'results', path: file, group: label(targets[index]) });
    for (const { file, target, running, hasEnded } of fromLogs) {
        (0, platform_log_cjs_1.readPlatformLog)(file, (test) => events.finish(undefined, labelled(test, label(target))));
        for (const [id, test] of running)
            events.start(`${file} ${id}`, labelled(test, label(target)));
        const names = [...running.values()].map(({ titles }) => `"${titles.join(' › ')}"`).slice(0, 3);
        if (!hasEnded)
            events.error('aborted', {
                message: `The test host crashed${names.length > 0 ? ` while ${names.join(', ')} was running` : ''}.`,
            });
    }
    for (const file of logs.filter((each) => each.includes('.datacollector.')))
        for (const [id, test] of (0, vstest_log_cjs_1.runningUnderVstest)(file, written.filter(isSequence)))
            events.start(`${file} ${id}`, test);
    const isCoverage = (file) => /cobertura[^\\/]*\.xml$/.test(file);
    for (const file of written.filter(isCoverage))
        events.write({ event: 'report', holds: 'coverage', path: file });
    const kept = [
        ...written.filter((file) => isSequence(file) || /\.dmp$|_(hang|crash)[^\\/]*\.log$/.test(file)),
        ...(traces.keepsLogs ? logs : []),
    ];
    for (const file of kept)
        events.write({ event: 'attachment', path: file });
    // Each platform passes over the other's filter without a word, and a report need not show tags.
    const ranAsPlanned = mode !== undefined && (mode === 'vstest' ? sessions.length === 0 : sessions.length > 0 || reports.length === 0);
    if (settings_cjs_1.settings.tags.length > 0 && !ranAsPlanned)
        events.write({ event: 'selection-ignored' });
}
/** `dotnet test` exits with 0 for a project that it cannot test, just as for one in which a filter has matched nothing. */
function whyNothingRan({ resultsFolder, logPrefix, mode }) {
    if (!mode)
        return undefined;
    const reports = filesIn(resultsFolder).filter((file) => file.endsWith('.trx'));
    if (reports.length === 0 && !logsOf(logPrefix).some((file) => file.endsWith('.diag')))
        return 'The project was not restored, so no test host started. Build it first, or drop `no-build`.';
    const lacksAdapter = (file) => (0, node_fs_1.statSync)(file).size < EMPTY_REPORT_BYTES && (0, node_fs_1.readFileSync)(file, 'utf8').includes('<Text>No test is available in ');
    return settings_cjs_1.isNarrowed && reports.some(lacksAdapter)
        ? "No test is available in the project. Check that it references its framework's adapter, such as xunit.runner.visualstudio."
        : undefined;
}
