"use strict";
var __importDefault = (this && this.__importDefault) || function (mod) {
    return (mod && mod.__esModule) ? mod : { "default": mod };
};
Object.defineProperty(exports, "__esModule", { value: true });
exports.attach = attach;
const node_path_1 = __importDefault(require("node:path"));
const node_url_1 = require("node:url");
const arguments_cjs_1 = require("../../hooks/arguments.cjs");
const events_cjs_1 = require("../../hooks/events.cjs");
const programs_cjs_1 = require("../../hooks/programs.cjs");
const selection_cjs_1 = require("../../hooks/selection.cjs");
const settings_cjs_1 = require("../../hooks/settings.cjs");
const shard_cjs_1 = require("../../hooks/shard.cjs");
const word_list_cjs_1 = require("../../hooks/word-list.cjs");
const discover_cjs_1 = require("./discover.cjs");
const version_cjs_1 = require("./version.cjs");
/** Node wants a destination for every reporter once there are two. */
function reporterFlags(flags) {
    const report = version_cjs_1.REPORTS_PLACES ? undefined : (0, settings_cjs_1.outputPath)('.tap');
    if (report) {
        const events = new events_cjs_1.EventStream('node-test');
        events.builtInReport(report, (0, selection_cjs_1.namePattern)());
        process.on('exit', () => events.end());
    }
    const all = [...(process.env.NODE_OPTIONS ?? '').split(/\s+/), ...flags];
    const [reporters, destinations] = [
        (0, arguments_cjs_1.flagValues)(all, '--test-reporter'),
        (0, arguments_cjs_1.flagValues)(all, '--test-reporter-destination'),
    ];
    return [
        ...(reporters.length === 0 ? ['--test-reporter=spec'] : []),
        ...(destinations.length === 0 ? ['--test-reporter-destination=stdout'] : []),
        `--test-reporter=${report ? 'tap' : (0, node_url_1.pathToFileURL)(node_path_1.default.join(__dirname, 'reporter.cjs'))}`,
        `--test-reporter-destination=${report ?? 'stderr'}`,
    ];
}
function chosenAmong(patterns) {
    const files = settings_cjs_1.settings.files.length > 0 ? (0, selection_cjs_1.filesWithin)(patterns) : (0, discover_cjs_1.discover)(patterns, process.execArgv);
    return files
        .filter(selection_cjs_1.isRequested)
        .map((file) => node_path_1.default.relative('.', file))
        .map((file) => (version_cjs_1.TAKES_GLOBS ? file.replace(/[[*?{(]/g, '[$&]') : file));
}
const TAKES_A_VALUE = /^(?!--(test|test-only|test-force-exit|test-update-snapshots|enable-\S+|no-\S+|experimental-(?!loader|config|test-isolation|default)\S+)$)-[^=]*$/;
/** Node has read its flags by now, so it is started again with ours. */
function attach() {
    (0, settings_cjs_1.detach)();
    let flags = (0, arguments_cjs_1.withoutSwitches)([...process.execArgv, ...settings_cjs_1.settings.args], '--watch');
    const filters = settings_cjs_1.settings.filters.map((filter) => (version_cjs_1.MATCHES_FULL_NAMES ? filter : ((0, selection_cjs_1.titlesOf)(filter).at(-1) ?? '')));
    const pattern = (0, selection_cjs_1.namePattern)((0, arguments_cjs_1.flagValues)(flags, '--test-name-pattern').join('|'), { filters });
    if (pattern)
        flags = [...(0, arguments_cjs_1.withoutOptions)(flags, '--test-name-pattern'), `--test-name-pattern=${pattern}`];
    if (settings_cjs_1.settings.testTimeoutMs && version_cjs_1.LIMITS_EACH_TEST)
        flags.push(`--test-timeout=${settings_cjs_1.settings.testTimeoutMs}`, '--test-force-exit');
    if (settings_cjs_1.settings.coverage === 'on')
        flags.push('--experimental-test-coverage');
    if ((0, arguments_cjs_1.hasFlag)(flags, '--test-only'))
        (0, events_cjs_1.announce)({ event: 'only' });
    if (settings_cjs_1.isPartial) {
        (0, shard_cjs_1.handOverMinimum)((metric) => (0, arguments_cjs_1.flagValues)(flags, `--test-coverage-${metric}`)[0]);
        flags = (0, arguments_cjs_1.withoutOptions)(flags, '--test-coverage-lines', '--test-coverage-branches', '--test-coverage-functions');
    }
    const given = (0, word_list_cjs_1.withListsRead)(process.argv.slice(1));
    const paths = settings_cjs_1.selectsFiles ? chosenAmong(given) : given;
    if (settings_cjs_1.selectsFiles && paths.length === 0) {
        new events_cjs_1.EventStream('node-test').end();
        process.exit(0);
    }
    const ours = ['--require', node_path_1.default.join(__dirname, 'exit-guard.cjs'), ...reporterFlags(flags)];
    const list = (0, word_list_cjs_1.isLong)(paths) && (0, word_list_cjs_1.writeList)((0, settings_cjs_1.outputPath)(word_list_cjs_1.LIST_ENDING), paths);
    if (list)
        ours.push('--require', node_path_1.default.join(__dirname, 'listed.cjs'));
    // `args` may bring paths, and Node takes a flag after a path for another path.
    const firstPath = flags.findIndex((word, index) => !word.startsWith('-') && !TAKES_A_VALUE.test(flags[index - 1] ?? ''));
    flags.splice(firstPath < 0 ? flags.length : firstPath, 0, ...ours);
    (0, programs_cjs_1.becomeProgram)(process.execPath, [...flags, ...(list ? [list] : paths)]);
}
