"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.deferMinimum = deferMinimum;
const node_fs_1 = require("node:fs");
const arguments_cjs_1 = require("../../hooks/arguments.cjs");
const shard_cjs_1 = require("../../hooks/shard.cjs");
function configurationOf(tool) {
    const read = (file) => (0, node_fs_1.existsSync)(file) ? JSON.parse((0, node_fs_1.readFileSync)(file, 'utf8')) : {};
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
    const given = Object.keys(shard_cjs_1.ALL_COVERED).map((metric) => [
        metric,
        (0, arguments_cjs_1.flagValues)(words, `--${metric}`)[0] ?? config[metric] ?? (metric === 'lines' ? 90 : 0),
    ]);
    (0, shard_cjs_1.handOverMinimum)(isOn('100') ? shard_cjs_1.ALL_COVERED : Object.fromEntries(given), isOn('per-file'));
    if (onlyChecks)
        process.exit(0);
    const rest = (0, arguments_cjs_1.withoutSwitches)(words, '--check-coverage', '--100');
    rest.splice(Number(rest[0] === 'report'), 0, '--check-coverage=false', ...(config[100] ? ['--100=false'] : []));
    (0, arguments_cjs_1.setArguments)(rest);
}
