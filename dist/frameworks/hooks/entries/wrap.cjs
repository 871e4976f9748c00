"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
// Where wrap.sh and wrap.cmd lead. The first argument is the name of the program that they stand for.
const unpack_cjs_1 = require("./unpack.cjs");
(0, unpack_cjs_1.unpack)(`${process.argv[2]}/hook`);
(0, unpack_cjs_1.load)('hooks/wrapped-call.cjs');
