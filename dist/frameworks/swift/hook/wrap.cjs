"use strict";
var __importDefault = (this && this.__importDefault) || function (mod) {
    return (mod && mod.__esModule) ? mod : { "default": mod };
};
Object.defineProperty(exports, "__esModule", { value: true });
exports.wrap = wrap;
const node_fs_1 = require("node:fs");
const node_path_1 = __importDefault(require("node:path"));
const arguments_cjs_1 = require("../../hooks/arguments.cjs");
const console_cjs_1 = require("../../hooks/console.cjs");
const events_cjs_1 = require("../../hooks/events.cjs");
const programs_cjs_1 = require("../../hooks/programs.cjs");
const selection_cjs_1 = require("../../hooks/selection.cjs");
const settings_cjs_1 = require("../../hooks/settings.cjs");
const xml_cjs_1 = require("../../hooks/xml.cjs");
const sources_cjs_1 = require("./sources.cjs");
const testing_cjs_1 = require("./testing.cjs");
const xctest_cjs_1 = require("./xctest.cjs");
const RUNS_NO_TESTS = /^(list|last|-l|-h|--(list-tests|help.*|version|show-(codecov|code-coverage|coverage)-path))$/;
/** Both libraries match a pattern against `Module.Type/test`. Undefined if none of the files is in this package. */
function narrow(words, declared) {
    const inFiles = settings_cjs_1.settings.files.length > 0 ? declared.filter(({ file }) => (0, selection_cjs_1.isRequested)(file)) : undefined;
    if (inFiles?.length === 0)
        return undefined;
    // Swift Testing's name of a test ends with its place.
    const places = inFiles?.map(({ type, name, file }) => type ? `\\.${type}/${name}$` : `/${(0, selection_cjs_1.escapeRegExp)(node_path_1.default.basename(file))}:`);
    const names = settings_cjs_1.settings.filters.map((filter) => (0, selection_cjs_1.titlesOf)(filter).map(selection_cjs_1.escapeRegExp).join('/'));
    const demands = [[...new Set(places)], names.map((name) => `(?i:${name})`)].filter((any) => any.length > 0);
    if (demands.length === 0)
        return [...words];
    const all = [...demands, (0, arguments_cjs_1.flagValues)(words, '--filter')].filter((any) => any.length > 0);
    return [
        ...(0, arguments_cjs_1.withoutOptions)(words, '--filter'),
        '--filter',
        `^${all.map((any) => `(?=.*(?:${any.join('|')}))`).join('')}`,
    ];
}
/** The file that a flag has the runner write: the project's, else one of ours. An earlier run's is not read. */
function reportFor(words, ending, ...flag) {
    const own = (0, arguments_cjs_1.flagValues)(words, flag[0]).at(-1);
    const file = node_path_1.default.resolve(own ?? (0, settings_cjs_1.outputPath)(ending));
    if (!own)
        words.push(flag[0], file, ...flag.slice(1));
    const stamp = () => (0, node_fs_1.statSync)(file, { throwIfNoEntry: false })?.mtimeMs;
    const before = stamp();
    return () => (stamp() === before ? undefined : file);
}
/** Swift Testing came with Swift 6, and an older SwiftPM refuses its flags. */
const hasSwiftTesting = () => Number(/Swift version (\d+)/.exec((0, programs_cjs_1.ask)('swift', ['--version']) ?? '')?.[1] ?? 6) >= 6;
async function run(given, events) {
    const declared = (0, sources_cjs_1.declaredIn)((0, arguments_cjs_1.flagValues)(given, '--package-path').at(-1) ?? '.');
    const words = narrow(given, declared);
    if (!words)
        return 0;
    const stream = hasSwiftTesting()
        ? reportFor(words, '.jsonl', '--event-stream-output-path', '--event-stream-version', '0')
        : undefined;
    const xunit = (0, arguments_cjs_1.hasFlag)(words, '--parallel') ? reportFor(words, '.xml', '--xunit-output') : undefined;
    const xctest = new xctest_cjs_1.XctestConsole(events, declared);
    const read = (line) => xctest.read(line);
    const code = await (0, console_cjs_1.runReadingStderr)('swift', ['test', ...words], read, read);
    xctest.end();
    const [parallel, testing] = [!(0, arguments_cjs_1.hasFlag)(words, '--disable-xctest') && xunit?.(), stream?.()];
    for await (const { classname = '', name = '', time } of parallel ? (0, xml_cjs_1.elementsNamed)('testcase', parallel) : [])
        xctest.addQuiet(classname, name, Number(time) * 1000);
    if (testing)
        await (0, testing_cjs_1.readTestingStream)(testing, events);
    return code;
}
function wrap([subcommand, ...given]) {
    if (subcommand !== 'test' ||
        given.some((word, at) => RUNS_NO_TESTS.test(word) && !/^--(filter|skip)$/.test(given[at - 1] ?? '')))
        return false;
    const events = new events_cjs_1.EventStream('swift');
    if (settings_cjs_1.settings.tags.length > 0)
        events.write({ event: 'selection-ignored' });
    void run([...given, ...settings_cjs_1.settings.args], events).then((code) => {
        events.end();
        process.exitCode = code;
    });
    return true;
}
