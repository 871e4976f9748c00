"use strict";
// A long list of files goes into a file, whose path stands for it on a command line. The Ruby hook reads these too.
Object.defineProperty(exports, "__esModule", { value: true });
exports.withListsRead = exports.isLong = exports.LIST_ENDING = void 0;
exports.writeList = writeList;
const node_fs_1 = require("node:fs");
exports.LIST_ENDING = '.test-runner-list';
/** Half of what cmd.exe takes, which leaves room for the other words. */
const isLong = (words) => words.join(' ').length > 4000;
exports.isLong = isLong;
function writeList(file, words) {
    (0, node_fs_1.writeFileSync)(file, words.join('\0'));
    return file;
}
const withListsRead = (words) => words.flatMap((word) => (word.endsWith(exports.LIST_ENDING) ? (0, node_fs_1.readFileSync)(word, 'utf8').split('\0') : word));
exports.withListsRead = withListsRead;
