"use strict";
// Loaded first into each of Jest's workers.
Object.defineProperty(exports, "__esModule", { value: true });
const output_cjs_1 = require("./output.cjs");
// A process that a test forks would inherit the flag.
process.execArgv = process.execArgv.filter((word) => word !== `--require=${__filename}`);
(0, output_cjs_1.listen)();
