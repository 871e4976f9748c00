"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.LIMITS_EACH_TEST = exports.MATCHES_FULL_NAMES = exports.TAKES_GLOBS = exports.REPORTS_PLACES = void 0;
const major = Number.parseInt(process.versions.node, 10);
/** Earlier, a reporter is told too little to tell a test from its file or group. */
exports.REPORTS_PLACES = major >= 20;
/** Each path on the command line is a glob. */
exports.TAKES_GLOBS = major >= 21;
/** Earlier, a pattern is tried on one title at a time. */
exports.MATCHES_FULL_NAMES = major >= 22;
/** Earlier, `--test-timeout` limits each file as a whole. */
exports.LIMITS_EACH_TEST = major >= 24;
