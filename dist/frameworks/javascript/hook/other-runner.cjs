"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.attach = attach;
const arguments_cjs_1 = require("../../hooks/arguments.cjs");
const settings_cjs_1 = require("../../hooks/settings.cjs");
/** A runner that has no hook. It runs once, and a runner that its tests start is not taken for the suite. */
function attach() {
    (0, settings_cjs_1.detach)();
    (0, arguments_cjs_1.setArguments)((0, arguments_cjs_1.withoutSwitches)(process.argv.slice(2), '--watch'));
}
