"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.mentionsOnly = exports.state = void 0;
const source_cjs_1 = require("../../javascript/hook/source.cjs");
/** What the hook's parts share. Jest loads the reporter and the sequencer by path, so nothing can be passed to them. */
exports.state = {};
/** For when Jest does not say why it has left a test out, as in its report or before version 29.6. */
const mentionsOnly = (file) => (0, source_cjs_1.usesOnly)(file, ['fit', 'fdescribe']);
exports.mentionsOnly = mentionsOnly;
