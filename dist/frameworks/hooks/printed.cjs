"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.Printed = void 0;
exports.overhear = overhear;
/** More than a failure shows, so that the part of a secret which the cut leaves is not shown. */
const KEPT = 16_000;
/** The end of what a test has printed. */
class Printed {
    text = '';
    add(text) {
        this.text += text;
        if (this.text.length > 4 * KEPT)
            this.text = this.text.slice(-KEPT);
    }
    /** Gives it, and starts anew. */
    take() {
        const { text } = this;
        this.text = '';
        return text.slice(-KEPT) || undefined;
    }
}
exports.Printed = Printed;
// Tests replace these.
const [{ isView }, { from }, { apply }] = [ArrayBuffer, Buffer, Reflect];
/** No text starts with this byte, and each message that Node's test runner sends through standard output does. */
const NOT_TEXT = 0xff;
function textOf(chunk) {
    if (typeof chunk === 'string')
        return chunk;
    if (!isView(chunk))
        return '';
    const bytes = from(chunk.buffer, chunk.byteOffset, chunk.byteLength);
    return bytes[0] === NOT_TEXT ? '' : bytes.subarray(-4 * KEPT).toString();
}
/** Tells of what this process writes to standard output and error, which goes there as before. */
function overhear(listener) {
    for (const stream of [process.stdout, process.stderr]) {
        const original = stream.write;
        function write(...args) {
            const text = textOf(args[0]);
            if (text)
                listener(text);
            return apply(original, this, args) === true;
        }
        Object.defineProperty(stream, 'write', { value: write, configurable: true, writable: true });
    }
}
