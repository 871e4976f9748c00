"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
// Hands a call of go or cargo to its hook, or if it runs no tests, to the program itself.
const environment_cjs_1 = require("../shared/environment.cjs");
const programs_cjs_1 = require("../shared/programs.cjs");
const [program = '', ...args] = process.argv.slice(2);
// The project's NODE_OPTIONS are not meant for this process, but they are for those below it.
process.env.NODE_OPTIONS = process.env.TEST_RUNNER_NODE_OPTIONS ?? '';
delete process.env.TEST_RUNNER_NODE_OPTIONS;
(0, environment_cjs_1.detach)();
const wrapper = require(`../${program}/wrap.cjs`);
if (!wrapper.wrap(args))
    (0, programs_cjs_1.becomeProgram)(program, args);
