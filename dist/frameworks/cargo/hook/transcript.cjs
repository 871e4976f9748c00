"use strict";
var __importDefault = (this && this.__importDefault) || function (mod) {
    return (mod && mod.__esModule) ? mod : { "default": mod };
};
Object.defineProperty(exports, "__esModule", { value: true });
exports.Transcript = exports.listedTest = void 0;
exports.announced = announced;
const node_path_1 = __importDefault(require("node:path"));
const node_util_1 = require("node:util");
const checks_cjs_1 = require("../../hooks/checks.cjs");
const programs_cjs_1 = require("../../hooks/programs.cjs");
const settings_cjs_1 = require("../../hooks/settings.cjs");
const build_output_cjs_1 = require("./build-output.cjs");
const targets_cjs_1 = require("./targets.cjs");
const test_binary_cjs_1 = require("./test-binary.cjs");
const RUNNING = /^\s+Running (?:unittests )?(.+?) \((.+)\)$/;
const RUNNING_UNDER_TARPAULIN = /\bcargo_tarpaulin::process_handling: running ()(.+)$/;
const LIST_LIMIT_MS = 10_000;
/** The binary that a `Running` line of Cargo's announces. */
function announced(workspace, line) {
    const [, source = '', binary] = RUNNING.exec(line) ?? RUNNING_UNDER_TARPAULIN.exec(line) ?? [];
    return binary ? { binary: node_path_1.default.resolve(binary), target: (0, targets_cjs_1.findTarget)(workspace, source, binary) } : undefined;
}
const listedTest = (line) => /^(.+): test$/.exec(line)?.[1];
exports.listedTest = listedTest;
/** Reads all that `cargo test` prints: the build, then one test binary after another. */
class Transcript {
    session;
    next;
    current;
    /** Test binaries that tests have started, printing into the same stream. */
    nested = 0;
    build;
    /** Whether the last binary's records explain a failure. One with a harness of its own leaves none. */
    isExplained = false;
    statesPasses = false;
    constructor(session) {
        this.session = session;
        this.build = new build_output_cjs_1.BuildOutput(session.events, session.workspace);
    }
    read(raw) {
        const line = (0, node_util_1.stripVTControlCharacters)(raw);
        const next = announced(this.session.workspace, line);
        if (/^running \d+ tests?$/.test(line)) {
            if (this.current)
                this.nested += 1;
            else
                this.current = new test_binary_cjs_1.TestBinary(this.session, this.next?.target, this.listTests());
        }
        else if (/^test result: (ok|FAILED)\. \d+ passed/.test(line)) {
            if (this.nested > 0)
                this.nested -= 1;
            else
                this.closeBinary(true);
            this.isExplained ||= line.includes('FAILED');
            this.statesPasses ||= !line.includes(' 0 passed');
        }
        else if (this.nested === 0 && (next || /^\s+Doc-tests \S+$/.test(line))) {
            this.closeBinary(false);
            this.next = next;
            this.isExplained = false;
        }
        else if (!this.current && !this.isExplained && /^error: (doc)?test failed/.test(line)) {
            this.session.events.error('setup', { message: line.replace('error: ', '') }, this.next?.target?.root);
        }
        else if (this.current) {
            if (this.nested === 0)
                this.current.read(line);
        }
        else
            this.build.read(line);
    }
    close(interrupted) {
        if (interrupted)
            this.current?.close(false);
        else
            this.closeBinary(false);
        if (this.statesPasses && !this.session.events.hasResults)
            new checks_cjs_1.Checks('Cargo').missing('line for each test', 'verdict');
    }
    listTests() {
        // A binary that is built for coverage would leave its data in the project.
        const env = { ...process.env, LLVM_PROFILE_FILE: (0, settings_cjs_1.outputPath)('.profraw') };
        const listed = this.next && (0, programs_cjs_1.ask)(this.next.binary, [...this.session.harnessArgs, '--list'], { timeout: LIST_LIMIT_MS, env });
        return new Set(listed?.split(/\r?\n/).flatMap((line) => (0, exports.listedTest)(line) ?? []));
    }
    closeBinary(whole) {
        if (!this.current)
            return;
        this.current.close(whole);
        this.current = undefined;
        if (whole)
            return;
        const message = 'A test binary exited before it had run all of its tests.';
        this.session.events.error('aborted', { message }, this.next?.target?.root);
    }
}
exports.Transcript = Transcript;
