"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.linesOf = void 0;
exports.elementsNamed = elementsNamed;
const node_fs_1 = require("node:fs");
const node_readline_1 = require("node:readline");
const libraries_cjs_1 = require("./libraries.cjs");
const linesOf = (file) => (0, node_readline_1.createInterface)({ input: (0, node_fs_1.createReadStream)(file), crlfDelay: Infinity });
exports.linesOf = linesOf;
/** The attributes of each element of this name, up to where the file ends or is damaged. */
async function* elementsNamed(wanted, file) {
    const found = [];
    const parser = new ((0, libraries_cjs_1.library)('saxen').Parser)()
        .on('openTag', (name, read, decode) => {
        if (name === wanted)
            found.push(Object.fromEntries(Object.entries(read()).map(([key, text]) => [key, decode(text)])));
    })
        .on('error', () => { });
    // saxen takes a `>` for the end of a tag if its attribute is cut in two, which a line never is.
    for await (const line of (0, exports.linesOf)(file)) {
        parser.write(`${line}\n`);
        yield* found.splice(0);
    }
}
