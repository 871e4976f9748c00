"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.shuffled = shuffled;
const node_crypto_1 = require("node:crypto");
const settings_cjs_1 = require("./settings.cjs");
/** In the order of a hunt's seed. Two items keep their order whichever others there are, so a hunt can leave those out. */
function shuffled(items, nameOf) {
    const seed = settings_cjs_1.settings.order?.seed;
    if (seed === undefined)
        return items;
    const ranks = new Map(items.map((item) => [
        item,
        (0, node_crypto_1.createHash)('sha256')
            .update(`${seed >> 1} ${nameOf(item)}`)
            .digest()
            .readUIntBE(0, 6),
    ]));
    return [...items].sort((a, b) => ((ranks.get(a) ?? 0) - (ranks.get(b) ?? 0)) * (seed % 2 ? -1 : 1));
}
