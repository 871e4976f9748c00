"use strict";
var __importDefault = (this && this.__importDefault) || function (mod) {
    return (mod && mod.__esModule) ? mod : { "default": mod };
};
Object.defineProperty(exports, "__esModule", { value: true });
exports.measured = measured;
const node_path_1 = __importDefault(require("node:path"));
const arguments_cjs_1 = require("../../hooks/arguments.cjs");
const programs_cjs_1 = require("../../hooks/programs.cjs");
const settings_cjs_1 = require("../../hooks/settings.cjs");
const select_cjs_1 = require("./select.cjs");
/** Tarpaulin gives up on a test binary after a minute. The suite's own limit should be the one that counts. */
const TARPAULIN_SECONDS = 24 * 3600;
/** The call that runs the same tests under a coverage tool, if one is installed. */
function measured(args, events) {
    const toolchain = (0, select_cjs_1.toolchainOf)(args);
    const has = (tool) => (0, programs_cjs_1.ask)('cargo', [...toolchain, tool, '--version']) !== undefined;
    const cargo = (0, arguments_cjs_1.withoutSwitches)(args.cargo, '--no-fail-fast');
    const call = (command, flags, report) => {
        events.write({ event: 'report', holds: 'coverage', path: report });
        return { ...args, command: [...toolchain, ...command], cargo: [...cargo, ...flags] };
    };
    const output = (0, settings_cjs_1.outputPath)('.lcov');
    // With `--no-fail-fast` a failing run writes no report. The failures still fail the run, through their records.
    if (has('llvm-cov'))
        return call(['llvm-cov', ...((0, select_cjs_1.usesNextest)(args) ? ['nextest'] : [])], ['--ignore-run-fail', '--lcov', `--output-path=${output}`], output);
    if (!(0, select_cjs_1.usesNextest)(args) && has('tarpaulin')) {
        const flags = ['--engine=llvm', '--skip-clean', '--no-fail-fast', `--timeout=${TARPAULIN_SECONDS}`, '--out=Lcov'];
        return call(['tarpaulin'], [...flags, `--output-dir=${output}`], node_path_1.default.join(output, 'lcov.info'));
    }
    events.write({ event: 'coverage-tool-missing', tool: 'cargo-llvm-cov' });
    return undefined;
}
