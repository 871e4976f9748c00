"use strict";
var __importDefault = (this && this.__importDefault) || function (mod) {
    return (mod && mod.__esModule) ? mod : { "default": mod };
};
Object.defineProperty(exports, "__esModule", { value: true });
exports.attach = attach;
const node_child_process_1 = require("node:child_process");
const node_fs_1 = require("node:fs");
const node_path_1 = __importDefault(require("node:path"));
const arguments_cjs_1 = require("../../hooks/arguments.cjs");
const events_cjs_1 = require("../../hooks/events.cjs");
const settings_cjs_1 = require("../../hooks/settings.cjs");
const shard_cjs_1 = require("../../hooks/shard.cjs");
/** The flags that decide what c8 or nyc counts. The rest comes from the project's configuration. */
const SCOPE = ['--include', '-n', '--exclude', '-x', '--extension', '-e', '--src', '--config', '--nycrc-path'];
const SUBCOMMANDS = ['report', 'check-coverage', 'instrument', 'merge'];
function configurationOf(tool) {
    const read = (file) => ((0, node_fs_1.existsSync)(file) ? JSON.parse((0, node_fs_1.readFileSync)(file, 'utf8')) : {});
    const files = [...(tool === 'c8' ? ['.c8rc', '.c8rc.json'] : []), '.nycrc', '.nycrc.json'];
    return { ...read('package.json')[tool], ...read(files.find(node_fs_1.existsSync) ?? '') };
}
/** Turns off the minimum of c8 or nyc, where its flags or a JSON configuration show one. Any other stays in force. */
function deferMinimum(entry, words) {
    const config = configurationOf(/c8\.js$/.test(entry) ? 'c8' : 'nyc');
    const isOn = (name) => (0, arguments_cjs_1.hasFlag)(words, `--${name}`) || config[name] === true;
    const onlyChecks = words[0] === 'check-coverage';
    if (!onlyChecks && !isOn('check-coverage') && !isOn('100'))
        return;
    const minimumOf = (metric) => (0, arguments_cjs_1.flagValues)(words, `--${metric}`)[0] ?? config[metric] ?? (metric === 'lines' ? 90 : 0);
    (0, shard_cjs_1.handOverMinimum)((metric) => (isOn('100') ? 100 : minimumOf(metric)), isOn('per-file'));
    if (onlyChecks)
        process.exit(0);
    const rest = (0, arguments_cjs_1.withoutSwitches)(words, '--check-coverage', '--100');
    rest.splice(Number(rest[0] === 'report'), 0, '--check-coverage=false', ...(config[100] ? ['--100=false'] : []));
    (0, arguments_cjs_1.setArguments)(rest);
}
function writeReport(tool, words) {
    const nyc = process.env.NYC_CONFIG && JSON.parse(process.env.NYC_CONFIG);
    const rawData = nyc ? (nyc.tempDirectory ?? nyc.tempDir) : process.env.NODE_V8_COVERAGE;
    const folder = (0, settings_cjs_1.outputPath)('.coverage');
    if (!rawData)
        return;
    const scope = SCOPE.flatMap((flag) => (0, arguments_cjs_1.flagValues)(words, flag).flatMap((value) => [flag, value]));
    const all = words.includes('--all') ? ['--all'] : [];
    const output = ['--reporter=json', `--report-dir=${folder}`, `--temp-directory=${rawData}`, '--check-coverage=false'];
    (0, settings_cjs_1.detach)();
    const options = { env: { ...process.env, NODE_V8_COVERAGE: '' }, stdio: 'ignore' };
    const { status } = (0, node_child_process_1.spawnSync)(process.execPath, [tool, 'report', ...scope, ...all, ...output], options);
    if (status === 0)
        (0, events_cjs_1.announce)({ event: 'report', holds: 'coverage', path: node_path_1.default.join(folder, 'coverage-final.json') });
}
/** c8 and nyc keep their raw data, so a report for us can be made afterwards and the project's reports stay as set. */
function attach(tool) {
    const words = process.argv.slice(2);
    if (settings_cjs_1.isPartial)
        deferMinimum(tool, words);
    if (SUBCOMMANDS.includes(words[0] ?? ''))
        return;
    // nyc rewrites the source, and without a map every frame in it is at a wrong line.
    if (/nyc\.js$/.test(tool) && words.length > 0 && !(0, arguments_cjs_1.hasFlag)(words, '--produce-source-map'))
        (0, arguments_cjs_1.setArguments)(['--produce-source-map=true', ...process.argv.slice(2)]);
    if (settings_cjs_1.settings.coverage !== 'off')
        process.on('exit', () => writeReport(tool, words));
}
