"use strict";
var __importDefault = (this && this.__importDefault) || function (mod) {
    return (mod && mod.__esModule) ? mod : { "default": mod };
};
Object.defineProperty(exports, "__esModule", { value: true });
exports.unpack = unpack;
exports.load = load;
// A suite's folder starts with the entries alone, since most processes are no runner and need nothing else.
const node_fs_1 = require("node:fs");
const node_path_1 = __importDefault(require("node:path"));
/** How one framework's hook names another's, whether it imports a file or hands its path to a runner. */
const OTHER_HOOK = /(?<=\.\.\/)[\w-]+\/hook(?=[/'"`])/g;
const SHARED = 'hooks';
const unpacked = new Set();
let copy;
/** Copies a folder of hooks, and those that it names, into this process's own copy. */
function unpack(folder) {
    const { hooksSource } = require(node_path_1.default.join(__dirname, 'settings.json'));
    copy ??= (0, node_fs_1.mkdtempSync)(node_path_1.default.join(__dirname, 'copy-'));
    if (unpacked.has(folder) || !(0, node_fs_1.existsSync)(node_path_1.default.join(hooksSource, folder)))
        return copy;
    unpacked.add(folder);
    (0, node_fs_1.mkdirSync)(node_path_1.default.join(copy, folder), { recursive: true });
    for (const entry of (0, node_fs_1.readdirSync)(node_path_1.default.join(hooksSource, folder), { withFileTypes: true })) {
        const name = `${folder}/${entry.name}`;
        if (entry.isDirectory()) {
            // The entries and the shims are in the suite's folder already.
            if (folder !== SHARED)
                unpack(name);
        }
        else {
            const content = (0, node_fs_1.readFileSync)(node_path_1.default.join(hooksSource, name));
            (0, node_fs_1.writeFileSync)(node_path_1.default.join(copy, name), content);
            for (const other of content.toString('latin1').match(OTHER_HOOK) ?? [])
                unpack(other);
        }
    }
    return copy;
}
/** Loads a hook from this process's own copy, which lies under `node_modules` and beside the suite's settings. */
function load(name) {
    unpack(SHARED);
    return require(node_path_1.default.join(unpack(node_path_1.default.posix.dirname(name)), name));
}
