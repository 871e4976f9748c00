"use strict";
var __importDefault = (this && this.__importDefault) || function (mod) {
    return (mod && mod.__esModule) ? mod : { "default": mod };
};
Object.defineProperty(exports, "__esModule", { value: true });
exports.wrap = wrap;
const node_events_1 = require("node:events");
const node_fs_1 = require("node:fs");
const node_path_1 = __importDefault(require("node:path"));
const promises_1 = require("node:timers/promises");
const arguments_cjs_1 = require("../../hooks/arguments.cjs");
const events_cjs_1 = require("../../hooks/events.cjs");
const programs_cjs_1 = require("../../hooks/programs.cjs");
const settings_cjs_1 = require("../../hooks/settings.cjs");
const results_cjs_1 = require("./results.cjs");
/** After a signal, the runner gets this long to write what it has. The supervisor allows twice as much. */
const GRACE_MS = 1000;
function isNative(folder) {
    const file = node_path_1.default.join(folder, 'global.json');
    if ((0, node_fs_1.existsSync)(file))
        return /"runner"\s*:\s*"Microsoft\.Testing\.Platform"/i.test((0, node_fs_1.readFileSync)(file, 'utf8'));
    return node_path_1.default.dirname(folder) !== folder && isNative(node_path_1.default.dirname(folder));
}
/** The logs say which test is running. They lie among the events, where each new line counts as a sign of life. */
const logVariables = ({ logPrefix, keepsLogs }) => ({
    TESTINGPLATFORM_DIAGNOSTIC: '1',
    TESTINGPLATFORM_DIAGNOSTIC_VERBOSITY: 'Trace',
    TESTINGPLATFORM_DIAGNOSTIC_OUTPUT_DIRECTORY: node_path_1.default.dirname(logPrefix),
    // Versions 1 and 2 of the platform have different names for the next two settings.
    TESTINGPLATFORM_DIAGNOSTIC_OUTPUT_FILEPREFIX: node_path_1.default.basename(logPrefix),
    TESTINGPLATFORM_DIAGNOSTIC_FILE_PREFIX: node_path_1.default.basename(logPrefix),
    TESTINGPLATFORM_DIAGNOSTIC_FILELOGGER_SYNCHRONOUSWRITE: '1',
    TESTINGPLATFORM_DIAGNOSTIC_SYNCHRONOUS_WRITE: '1',
    VSTEST_DIAG: `${logPrefix}.log`,
    // A verbose log grows while nothing happens.
    VSTEST_DIAG_VERBOSITY: keepsLogs ? 'Verbose' : 'Info',
});
/** The words with which results go to `resultsFolder`. A command of the user's keeps its own reports and folder. */
function withResults(given, { mode, resultsFolder }) {
    const folder = (0, arguments_cjs_1.hasFlag)(given, '--results-directory') ? [] : ['--results-directory', resultsFolder];
    if (mode && mode !== 'vstest')
        return [...(0, arguments_cjs_1.withoutSwitches)(given, '--diagnostic'), ...folder];
    if (!mode && isNative(process.cwd()))
        return given;
    const [own, passedOn] = (0, arguments_cjs_1.splitAt)(mode ? (0, arguments_cjs_1.withoutOptions)(given, '--diag') : given, '--');
    const report = (0, arguments_cjs_1.flagValues)(own, '--logger', '-l').some((logger) => /^trx\b/i.test(logger)) ? [] : ['--logger', 'trx'];
    const blame = (0, arguments_cjs_1.hasFlag)(own, '--blame') ? [] : ['--blame'];
    const coverlet = mode && own.includes('-p:CollectCoverage=true') ? [`-p:CoverletOutput=${resultsFolder}/`] : [];
    return [...own, ...report, ...folder, ...blame, ...coverlet, ...passedOn];
}
async function runTests(given, mode) {
    const [folder] = (0, arguments_cjs_1.flagValues)(given, '--results-directory');
    const stamp = (0, settings_cjs_1.outputPath)('.stamp');
    (0, node_fs_1.writeFileSync)(stamp, '');
    const traces = {
        resultsFolder: node_path_1.default.resolve(folder ?? (0, settings_cjs_1.outputPath)('.results')),
        logPrefix: (0, settings_cjs_1.outputPath)('-log'),
        mode,
        startedAt: (0, node_fs_1.statSync)(stamp).mtimeMs,
        hasPlatformReport: (0, arguments_cjs_1.hasFlag)(given, '--report-trx', '--report-xunit-trx') && (mode ?? folder) !== undefined,
        keepsLogs: mode !== undefined && (0, arguments_cjs_1.hasFlag)(given, '--diag', '--diagnostic'),
    };
    const events = new events_cjs_1.EventStream('dotnet');
    const env = { ...process.env, ...logVariables(traces) };
    const child = (0, programs_cjs_1.startProgram)('dotnet', withResults(given, traces), { stdio: 'inherit', env });
    let wasStopped = false;
    const graceEnded = (0, node_events_1.once)(process, 'SIGINT').then(() => {
        wasStopped = true;
        return (0, promises_1.setTimeout)(GRACE_MS, 130);
    });
    const code = await Promise.race([(0, programs_cjs_1.exitOf)(child), graceEnded]);
    await (0, results_cjs_1.announceResults)(traces, events, wasStopped);
    const cause = mode && code === 0 && (0, results_cjs_1.whyNothingRan)(traces);
    if (cause)
        events.error('aborted', { message: cause });
    events.end();
    process.exit(code);
}
function wrap(given) {
    const mode = process.env.TEST_RUNNER_DOTNET_MODE || undefined;
    delete process.env.TEST_RUNNER_DOTNET_MODE;
    const isTestRun = given[0] === 'test' || (given[0] === 'run' && mode === 'mtp-executable');
    if (!isTestRun || (0, arguments_cjs_1.hasFlag)(given, '--help', '-h', '--list-tests', '-t'))
        return false;
    const [[own, passedOn], [more, morePassedOn]] = [(0, arguments_cjs_1.splitAt)(given, '--'), (0, arguments_cjs_1.splitAt)(settings_cjs_1.settings.args, '--')];
    void runTests([...own, ...more, ...passedOn, ...morePassedOn.slice(passedOn.length > 0 ? 1 : 0)], mode);
    return true;
}
