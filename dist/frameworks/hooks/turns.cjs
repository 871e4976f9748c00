"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.partsFor = partsFor;
exports.inTurns = inTurns;
const libraries_cjs_1 = require("./libraries.cjs");
const word_list_cjs_1 = require("./word-list.cjs");
/** For the program's other words, and those that a launcher adds. */
const ROOM = 3000;
function roomOf(program) {
    const { findOnPath, longestLineOf } = (0, libraries_cjs_1.library)('programs');
    return longestLineOf(findOnPath(program) ?? program) - ROOM;
}
/** With its quotes and a space. */
const sizeOf = (word) => Buffer.byteLength(word) + 3;
/** The files in as few parts as fit this program's command line, and in one at least. */
function partsFor(program, files) {
    if (!(0, word_list_cjs_1.isLong)(files))
        return [[...files]];
    const [room, parts] = [roomOf(program), []];
    let used = Number.POSITIVE_INFINITY;
    for (const file of files) {
        used += sizeOf(file);
        if (used > room) {
            parts.push([]);
            used = sizeOf(file);
        }
        parts.at(-1)?.push(file);
    }
    return parts;
}
/** For a runner that can read no list: runs it on each part, and ends this process with the first code that is not 0. */
async function inTurns(program, files, run) {
    let [isStopped, failure] = [false, 0];
    process.once('SIGINT', () => {
        isStopped = true;
    });
    for (const [turn, part] of partsFor(program, files).entries()) {
        const code = isStopped ? 130 : await run(part, turn === 0);
        failure ||= code;
    }
    process.exitCode = failure;
}
