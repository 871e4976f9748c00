"use strict";
// Hands a call of a wrapped program to its hook, or if it runs no tests, to the program itself.
var __importDefault = (this && this.__importDefault) || function (mod) {
    return (mod && mod.__esModule) ? mod : { "default": mod };
};
Object.defineProperty(exports, "__esModule", { value: true });
const node_fs_1 = require("node:fs");
const node_path_1 = __importDefault(require("node:path"));
const declared_protocol_cjs_1 = require("./declared-protocol.cjs");
const libraries_cjs_1 = require("./libraries.cjs");
const programs_cjs_1 = require("./programs.cjs");
const settings_cjs_1 = require("./settings.cjs");
const word_list_cjs_1 = require("./word-list.cjs");
const [program = '', ...args] = (0, word_list_cjs_1.withListsRead)(process.argv.slice(2));
// The project's NODE_OPTIONS are not meant for this process, but they are for those below it.
process.env.NODE_OPTIONS = process.env.TEST_RUNNER_NODE_OPTIONS ?? process.env.NODE_OPTIONS ?? '';
delete process.env.TEST_RUNNER_NODE_OPTIONS;
const attached = { ...process.env };
(0, settings_cjs_1.detach)();
/** A call that runs no tests, such as `bun run test`, may lead to one that does. */
function passOn() {
    const call = JSON.stringify([program, ...args]);
    const { findOnPath, foldersOnPath } = (0, libraries_cjs_1.library)('programs');
    const real = findOnPath(program);
    // A version manager that looks on PATH for the system's program would come back here for ever.
    if (real && attached.TEST_RUNNER_PASSED_ON !== call)
        Object.assign(process.env, attached, { TEST_RUNNER_PASSED_ON: call });
    // A build may run a batch file, which would end at a shim that is one.
    if (process.platform === 'win32') {
        const isOfBatchShims = (folder) => folder === node_path_1.default.join(settings_cjs_1.HOOKS_DIRECTORY, 'bin-batch');
        process.env.PATH = foldersOnPath(process.env)
            .filter((folder) => !isOfBatchShims(folder))
            .join(node_path_1.default.delimiter);
    }
    (0, programs_cjs_1.becomeProgram)(real ?? program, args);
}
const isDeclared = (0, node_fs_1.existsSync)((0, declared_protocol_cjs_1.declarationFile)(settings_cjs_1.HOOKS_DIRECTORY, program));
const hook = isDeclared ? './declared-call.cjs' : `../${program}/hook/wrap.cjs`;
/** False if these arguments run no tests. */
const wrap = require(hook).wrap;
if (!wrap(args, program))
    passOn();
