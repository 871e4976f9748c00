"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.runsTests = exports.programOf = void 0;
exports.attach = attach;
const arguments_cjs_1 = require("../../hooks/arguments.cjs");
const selection_cjs_1 = require("../../hooks/selection.cjs");
const settings_cjs_1 = require("../../hooks/settings.cjs");
const SUBCOMMAND = /^(help|versions?|debug|repl|replay|node-options|build|report|config|dump-config|plugin|list)$/;
/** tap's own program, if this process is that. */
const programOf = () => [(0, selection_cjs_1.realPath)(process.argv[1] ?? '')].find((file) => /[\\/]tap[\\/](bin[\\/]run\.js|dist[\\/]esm[\\/]run\.mjs)$/.test(file));
exports.programOf = programOf;
/** With `-`, it only formats what another process has run. */
const runsTests = (words = process.argv.slice(2)) => !SUBCOMMAND.test(words[0] ?? '') && !words.includes('-') && !(0, arguments_cjs_1.hasFlag)(words, '--version', '--help', '-h');
exports.runsTests = runsTests;
function attach(entry) {
    // Before version 18, tap starts itself again under nyc.
    if (!(0, exports.runsTests)() || process.env.TEST_RUNNER_TAP)
        return;
    process.env.TEST_RUNNER_TAP = '1';
    const unwanted = ['--watch', '-w', ...(settings_cjs_1.keepsSelectionByChange ? [] : ['--changed', '-n'])];
    const isOld = entry.endsWith('.js');
    const flags = isOld && settings_cjs_1.isPartial && !settings_cjs_1.settings.shard ? ['--no-check-coverage'] : [];
    (0, arguments_cjs_1.setArguments)([...(0, arguments_cjs_1.withoutSwitches)([...process.argv.slice(2), ...settings_cjs_1.settings.args], ...unwanted), ...flags]);
}
