"use strict";
// Detection reads scripts with this too.
Object.defineProperty(exports, "__esModule", { value: true });
exports.splitCall = splitCall;
const RUNS_TESTS = /^(test|(pub )?run test(:test)?)$/;
/** Splits the arguments of `dart` or `flutter` into those that start the runner and the runner's own, if they start it. */
function splitCall(words) {
    const end = words.findIndex((word) => /^test(:test)?$/.test(word)) + 1;
    const start = words.slice(0, end);
    const isCall = RUNS_TESTS.test(start.filter((word) => !word.startsWith('-')).join(' '));
    return isCall ? [start, words.slice(end)] : undefined;
}
