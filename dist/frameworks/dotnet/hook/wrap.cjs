"use strict";
var __importDefault = (this && this.__importDefault) || function (mod) {
    return (mod && mod.__esModule) ? mod : { "default": mod };
};
Object.defineProperty(exports, "__esModule", { value: true });
exports.wrap = wrap;
const node_child_process_1 = require("node:child_process");
const node_fs_1 = require("node:fs");
const node_path_1 = __importDefault(require("node:path"));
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
function logVariables({ logPrefix, keepsLogs }) {
    const [folder, prefix] = [node_path_1.default.dirname(logPrefix), node_path_1.default.basename(logPrefix)];
    // Versions 1 and 2 of the platform have different names for two of these.
    const platform = {
        '': '1',
        _VERBOSITY: 'Trace',
        _OUTPUT_DIRECTORY: folder,
        _OUTPUT_FILEPREFIX: prefix,
        _FILE_PREFIX: prefix,
        _FILELOGGER_SYNCHRONOUSWRITE: '1',
        _SYNCHRONOUS_WRITE: '1',
    };
    return {
        ...Object.fromEntries(Object.entries(platform).map(([name, value]) => [`TESTINGPLATFORM_DIAGNOSTIC${name}`, value])),
        VSTEST_DIAG: `${logPrefix}.log`,
        // A verbose log grows while nothing happens.
        VSTEST_DIAG_VERBOSITY: keepsLogs ? 'Verbose' : 'Info',
    };
}
/** The words with which results go to `resultsFolder`. A command of the user's keeps its own reports and folder. */
function withResults(given, { mode, resultsFolder }) {
    const folder = (0, arguments_cjs_1.hasFlag)(given, '--results-directory') ? [] : ['--results-directory', resultsFolder];
    if (mode && mode !== 'vstest')
        return [...(0, arguments_cjs_1.withoutSwitches)(given, '--diagnostic'), ...folder];
    if (!mode && isNative(process.cwd()))
        return [...given];
    const [own, passedOn] = (0, arguments_cjs_1.splitAt)(mode ? (0, arguments_cjs_1.withoutOptions)(given, '--diag') : given, '--');
    const hasReport = (0, arguments_cjs_1.flagValues)(own, '--logger', '-l').some((logger) => /^trx\b/i.test(logger));
    const coverlet = mode && own.includes('-p:CollectCoverage=true') ? [`-p:CoverletOutput=${resultsFolder}/`] : [];
    return [
        ...own,
        ...(hasReport ? [] : ['--logger', 'trx']),
        ...folder,
        ...((0, arguments_cjs_1.hasFlag)(own, '--blame') ? [] : ['--blame']),
        ...coverlet,
        ...passedOn,
    ];
}
function runTests(given, mode) {
    const resultsFolder = node_path_1.default.resolve((0, arguments_cjs_1.flagValues)(given, '--results-directory')[0] ?? (0, settings_cjs_1.outputPath)('.results'));
    const logPrefix = (0, settings_cjs_1.outputPath)('-log');
    const stamp = (0, settings_cjs_1.outputPath)('.stamp');
    (0, node_fs_1.writeFileSync)(stamp, '');
    const traces = {
        resultsFolder,
        logPrefix,
        mode,
        startedAt: (0, node_fs_1.statSync)(stamp).mtimeMs,
        hasPlatformReport: (0, arguments_cjs_1.hasFlag)(given, '--report-trx', '--report-xunit-trx') &&
            (mode !== undefined || (0, arguments_cjs_1.hasFlag)(given, '--results-directory')),
        keepsLogs: mode !== undefined && (0, arguments_cjs_1.hasFlag)(given, '--diag', '--diagnostic'),
    };
    const events = new events_cjs_1.EventStream('dotnet');
    const child = (0, node_child_process_1.spawn)('dotnet', withResults(given, traces), {
        stdio: 'inherit',
        env: { ...process.env, ...logVariables(traces) },
    });
    let wasStopped = false;
    const finish = (code) => {
        (0, results_cjs_1.announceResults)(traces, events, wasStopped);
        const cause = code === 0 ? (0, results_cjs_1.whyNothingRan)(traces) : undefined;
        if (cause)
            events.error('aborted', { message: cause });
        events.end();
        process.exit(code);
    };
    process.on('SIGINT', () => {
        wasStopped = true;
        setTimeout(() => finish(130), GRACE_MS);
    });
    void (0, programs_cjs_1.exitOf)(child).then(finish);
}
function wrap(given) {
    const mode = process.env.TEST_RUNNER_DOTNET_MODE || undefined;
    delete process.env.TEST_RUNNER_DOTNET_MODE;
    const isTestRun = given[0] === 'test' || (given[0] === 'run' && mode === 'mtp-executable');
    if (!isTestRun || (0, arguments_cjs_1.hasFlag)(given, '--help', '-h', '--list-tests', '-t'))
        return false;
    const [[own, passedOn], [more, morePassedOn]] = [(0, arguments_cjs_1.splitAt)(given, '--'), (0, arguments_cjs_1.splitAt)(settings_cjs_1.settings.args, '--')];
    runTests([...own, ...more, ...passedOn, ...morePassedOn.slice(passedOn.length > 0 ? 1 : 0)], mode);
    return true;
}
