"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.LIMITS_EACH_TEST = void 0;
/** Before Node 24, `--test-timeout` limits each file as a whole. */
exports.LIMITS_EACH_TEST = Number.parseInt(process.versions.node, 10) >= 24;
