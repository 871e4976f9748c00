"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.attach = attach;
const node_fs_1 = require("node:fs");
const arguments_cjs_1 = require("../../hooks/arguments.cjs");
const settings_cjs_1 = require("../../hooks/settings.cjs");
const builder_cjs_1 = require("./builder.cjs");
function attach() {
    const [subcommand, ...given] = process.argv.slice(2);
    if (!['test', 't'].includes(subcommand ?? '') || (0, arguments_cjs_1.hasFlag)(given, '--help'))
        return;
    let words = (0, arguments_cjs_1.withoutSwitches)([...given, ...settings_cjs_1.settings.args], '--watch', '--no-watch');
    const config = (0, node_fs_1.existsSync)('angular.json') ? (0, node_fs_1.readFileSync)('angular.json', 'utf8') : '';
    for (const [name, value] of Object.entries((0, builder_cjs_1.attachToBuilder)(config, (0, arguments_cjs_1.flagValues)(words, '--reporters')))) {
        const flag = `--${name}`;
        if (Array.isArray(value))
            words = [...(0, arguments_cjs_1.withoutOptions)(words, flag), ...value.map((each) => `${flag}=${each}`)];
        else if (!(0, arguments_cjs_1.hasFlag)(words, flag))
            words.push(flag);
    }
    (0, arguments_cjs_1.setArguments)(['test', ...words, '--watch=false']);
}
