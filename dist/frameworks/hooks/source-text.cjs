"use strict";
// For the languages that have no parser here. Both hooks and inventories read their tests with these.
Object.defineProperty(exports, "__esModule", { value: true });
exports.codeOf = void 0;
exports.lineCounter = lineCounter;
const blank = (text) => text.replace(/[^\n]/g, ' ');
/** The source without the comments and the strings of several lines that `quoting` finds. Places stay as they were. */
const codeOf = (source, quoting) => source.replace(quoting, (text) => (/^["'][^\n]*$/.test(text) ? text : blank(text)));
exports.codeOf = codeOf;
/** Gives the line of a place in a text, for places in rising order. */
function lineCounter(text) {
    let [line, end] = [1, text.indexOf('\n')];
    return (place) => {
        for (; end >= 0 && end < place; end = text.indexOf('\n', end + 1))
            line += 1;
        return line;
    };
}
