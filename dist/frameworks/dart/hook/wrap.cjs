"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.wrap = void 0;
const run_cjs_1 = require("./run.cjs");
const wrap = (args) => (0, run_cjs_1.runTests)('dart', args);
exports.wrap = wrap;
