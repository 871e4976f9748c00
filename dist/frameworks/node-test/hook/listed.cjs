"use strict";
// Loaded into `node --test` before it looks at its paths, if those are too many for a command line.
Object.defineProperty(exports, "__esModule", { value: true });
const word_list_cjs_1 = require("../../hooks/word-list.cjs");
process.argv = (0, word_list_cjs_1.withListsRead)(process.argv);
