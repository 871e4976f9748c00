"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.state = void 0;
/** What the hook's parts share. Jest loads the reporter and the sequencer by path, so nothing can be passed to them. */
exports.state = {};
