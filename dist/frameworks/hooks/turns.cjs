"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.inTurns = void 0;
exports.partsFor = partsFor;
exports.oneByOne = oneByOne;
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
/** For a runner that can read no list: runs it on each part. */
const inTurns = (program, files, run) => oneByOne(partsFor(program, files), run);
exports.inTurns = inTurns;
/** Ends this process with the first code that is not 0. */
async function oneByOne(parts, run) {
    let [isStopped, failure] = [false, 0];
    process.once('SIGINT', () => {
        isStopped = true;
    });
    for (const [turn, part] of parts.entries()) {
        const code = isStopped ? 130 : await run(part, turn === 0);
        failure ||= code;
    }
    process.exitCode = failure;
}
