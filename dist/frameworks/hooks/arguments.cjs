"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.withoutOptions = exports.withoutSwitches = exports.hasFlag = void 0;
exports.flagValues = flagValues;
exports.splitAt = splitAt;
exports.setArguments = setArguments;
exports.splitOperands = splitOperands;
const isFlag = (word, names) => names.includes(word.split('=')[0] ?? '');
const hasFlag = (words, ...names) => words.some((word) => isFlag(word, names));
exports.hasFlag = hasFlag;
/** Every value given to one of these flags, as `--flag=value` or `--flag value`. */
function flagValues(words, ...names) {
    return words.flatMap((word, index) => {
        if (!isFlag(word, names))
            return [];
        return word.includes('=') ? word.slice(word.indexOf('=') + 1) : (words[index + 1] ?? []);
    });
}
/** Without these flags, none of which takes a separate value. */
const withoutSwitches = (words, ...names) => words.filter((word) => !isFlag(word, names));
exports.withoutSwitches = withoutSwitches;
/** Without these flags and their values. */
const withoutOptions = (words, ...names) => words.filter((word, index) => !isFlag(word, names) && !names.includes(words[index - 1] ?? ''));
exports.withoutOptions = withoutOptions;
/** The words before the first of `marks`, and the rest from it on. */
function splitAt(words, ...marks) {
    const at = words.findIndex((word) => marks.includes(word));
    return at < 0 ? [[...words], []] : [words.slice(0, at), words.slice(at)];
}
/** Replaces the arguments that the program being loaded will see. */
function setArguments(words) {
    process.argv.splice(2, process.argv.length, ...words);
}
/** The words that are neither a flag nor its value, and the others. `switches` are the flags that take no value. */
function splitOperands(words, switches) {
    const isOperand = (word, index) => {
        const before = words[index - 1] ?? '';
        return !word.startsWith('-') && (!before.startsWith('-') || before.includes('=') || switches.test(before));
    };
    return [words.filter(isOperand), words.filter((word, index) => !isOperand(word, index))];
}
