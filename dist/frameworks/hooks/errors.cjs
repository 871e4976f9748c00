"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.causesOf = exports.comparison = exports.show = void 0;
exports.splitStack = splitStack;
exports.describeThrown = describeThrown;
const node_util_1 = require("node:util");
const show = (value) => (0, node_util_1.inspect)(value, { depth: 6, sorted: true, breakLength: 60 });
exports.show = show;
// biome-ignore lint/suspicious/noControlCharactersInRegex: a frame may start with a colour code
const FIRST_FRAME = /\n(?:\s|\x1b\[\d+m)+at (?:\x1b\[\d+m)*\S/;
/** Splits the text of `error.stack` into the message and the frames. */
function splitStack(text) {
    const at = text.search(FIRST_FRAME);
    return at < 0 ? { message: text } : { message: text.slice(0, at).trimEnd(), stack: text.slice(at + 1) };
}
const comparison = ({ expected, actual }) => expected === undefined && actual === undefined ? {} : { expected: (0, exports.show)(expected), received: (0, exports.show)(actual) };
exports.comparison = comparison;
const MOST_CAUSES = 8;
/** Each `cause` behind an error, and the members of an `AggregateError`. */
function behind(thrown) {
    const found = new Set([thrown]);
    try {
        for (const each of found) {
            const { cause, errors } = Object(each);
            const members = Array.isArray(errors) ? errors.slice(0, MOST_CAUSES) : [];
            for (const next of [...members, cause])
                if (next !== undefined && next !== null && found.size <= MOST_CAUSES)
                    found.add(next);
        }
    }
    catch {
        // A getter may throw.
    }
    return [...found].slice(1);
}
function headingOf(cause) {
    const { name = 'Error', message } = Object(cause);
    return `\nCaused by: ${typeof message === 'string' ? `${String(name)}: ${message}` : (0, exports.show)(cause)}`;
}
/** The lines to add to an error's message, one for each cause behind it. */
const causesOf = (thrown) => behind(thrown).map(headingOf).join('');
exports.causesOf = causesOf;
/** The lines to add to its stack. */
const stacksBehind = (thrown) => behind(thrown)
    .map((cause) => {
    const { stack } = splitStack(String(Object(cause).stack));
    return stack ? `${headingOf(cause)}\n${stack}` : '';
})
    .join('');
/** Anything can be thrown. */
function describeThrown(thrown) {
    if (typeof thrown !== 'object' || thrown === null)
        return { message: String(thrown) || (0, exports.show)(thrown) };
    const { name, message, stack } = thrown;
    if (typeof message !== 'string')
        return { message: (0, exports.show)(thrown) };
    const fromStack = splitStack(typeof stack === 'string' ? stack : '');
    // Node puts the offending source line, and its place, above the message of a syntax error.
    const showsSource = name === 'SyntaxError' && fromStack.message.includes(message);
    const text = showsSource ? fromStack.message : `${typeof name === 'string' ? name : 'Error'}: ${message}`;
    return {
        message: text + (0, exports.causesOf)(thrown),
        stack: fromStack.stack?.concat(stacksBehind(thrown)),
        ...(0, exports.comparison)(thrown),
    };
}
