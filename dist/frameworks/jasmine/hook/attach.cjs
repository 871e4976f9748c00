"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.attach = attach;
const settings_cjs_1 = require("../../hooks/settings.cjs");
const recorder_cjs_1 = require("../../javascript/hook/recorder.cjs");
/** Only in one process can Jasmine be told which tests to run. */
function attach() {
    (0, recorder_cjs_1.prepareCommand)(['init', 'examples', 'enumerate', 'help', 'version', '-v'], ...(settings_cjs_1.isPartial ? ['--parallel'] : []));
}
