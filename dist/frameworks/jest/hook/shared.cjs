"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.mentionsOnly = exports.state = void 0;
const node_fs_1 = require("node:fs");
/** What the hook's parts share. Jest loads the reporter and the sequencer by path, so nothing can be passed to them. */
exports.state = {};
/** For when Jest does not say why it has left a test out, as in its report or before version 29.6. */
const mentionsOnly = (file) => /^\s*((it|test|describe)(\.concurrent)?\.only\b|(fit|fdescribe)\()/m.test((0, node_fs_1.readFileSync)(file, 'utf8'));
exports.mentionsOnly = mentionsOnly;
