"use strict";
var __importDefault = (this && this.__importDefault) || function (mod) {
    return (mod && mod.__esModule) ? mod : { "default": mod };
};
Object.defineProperty(exports, "__esModule", { value: true });
// Hands a call of a wrapped program to its hook, or if it runs no tests, to the program itself.
const node_fs_1 = require("node:fs");
const node_path_1 = __importDefault(require("node:path"));
const environment_cjs_1 = require("./environment.cjs");
const programs_cjs_1 = require("./programs.cjs");
const [program = '', ...args] = process.argv.slice(2);
// The project's NODE_OPTIONS are not meant for this process, but they are for those below it.
process.env.NODE_OPTIONS = process.env.TEST_RUNNER_NODE_OPTIONS ?? '';
delete process.env.TEST_RUNNER_NODE_OPTIONS;
const attached = { ...process.env };
(0, environment_cjs_1.detach)();
/** A call that runs no tests, such as `bun run test`, may lead to one that does. */
function passOn() {
    const call = JSON.stringify([program, ...args]);
    const names = (process.env.PATH ?? '').split(node_path_1.default.delimiter).map((folder) => node_path_1.default.join(folder, program));
    const real = names
        .flatMap((name) => [name, `${name}.exe`])
        .find((name) => (0, node_fs_1.statSync)(name, { throwIfNoEntry: false })?.isFile());
    // A version manager that looks on PATH for the system's program would come back here for ever.
    if (real && attached.TEST_RUNNER_PASSED_ON !== call)
        Object.assign(process.env, attached, { TEST_RUNNER_PASSED_ON: call });
    (0, programs_cjs_1.becomeProgram)(real ?? program, args);
}
const wrapper = require(`../${program}/hook/wrap.cjs`);
if (!wrapper.wrap(args))
    passOn();
