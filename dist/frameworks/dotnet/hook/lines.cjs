"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.linesOf = linesOf;
const node_fs_1 = require("node:fs");
const node_string_decoder_1 = require("node:string_decoder");
/** The lines of a file of any size. */
function* linesOf(file) {
    const [descriptor, buffer, decoder] = [(0, node_fs_1.openSync)(file, 'r'), Buffer.alloc(1 << 16), new node_string_decoder_1.StringDecoder()];
    let pending = '';
    try {
        for (let size = (0, node_fs_1.readSync)(descriptor, buffer); size > 0; size = (0, node_fs_1.readSync)(descriptor, buffer)) {
            const lines = (pending + decoder.write(buffer.subarray(0, size))).split(/\r?\n/);
            pending = lines.pop() ?? '';
            yield* lines;
        }
        yield pending;
    }
    finally {
        (0, node_fs_1.closeSync)(descriptor);
    }
}
