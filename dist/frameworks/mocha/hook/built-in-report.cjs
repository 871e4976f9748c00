"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.restartForBuiltInReport = restartForBuiltInReport;
const node_fs_1 = require("node:fs");
const arguments_cjs_1 = require("../../hooks/arguments.cjs");
const events_cjs_1 = require("../../hooks/events.cjs");
const programs_cjs_1 = require("../../hooks/programs.cjs");
const settings_cjs_1 = require("../../hooks/settings.cjs");
/** Starts Mocha again with our plugin turned off. It takes one reporter, so its JSON report displaces the project's. */
function restartForBuiltInReport() {
    const [events, report] = [new events_cjs_1.EventStream('mocha'), (0, settings_cjs_1.outputPath)('.json')];
    events.builtInReport(report);
    process.on('exit', () => (0, node_fs_1.existsSync)(report) && events.end());
    delete process.env.TEST_RUNNER_MOCHA;
    const words = (0, arguments_cjs_1.withoutOptions)(process.argv.slice(2), '--reporter', '-R', '--reporter-option', '--reporter-options', '-O');
    return (0, programs_cjs_1.restartWith)([...words, '--forbid-only', '--reporter=json', `--reporter-option=output=${report}`]);
}
