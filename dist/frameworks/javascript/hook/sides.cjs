"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.sidesOfDiff = sidesOfDiff;
exports.sidesOfSentence = sidesOfSentence;
/** Each line starts with a mark, or with a space if it is on both sides. `width` is that of the marks' column. */
function sidesOfDiff(lines, expectedMark, width) {
    const without = (mark) => lines
        .flatMap((line) => (line.startsWith(mark) ? [] : line.slice(width)))
        .join('\n')
        .trim();
    return { expected: without(expectedMark === '+' ? '-' : '+'), received: without(expectedMark) };
}
/** As in `Expected 4 to be 5.` Other sentences, such as `to be defined`, name no value. */
function sidesOfSentence(sentence, verbs = '(?:deeply |strictly )?equal') {
    const [, received, expected] = new RegExp(`\\bexpected (?!\\$)(.+?) to ${verbs} (.+?)\\.?(?: Tip: .*)?$`, 'im').exec(sentence) ?? [];
    return expected === undefined || received?.endsWith(' not') ? {} : { expected, received };
}
