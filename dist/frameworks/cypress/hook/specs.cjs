"use strict";
// Detection reads this too.
Object.defineProperty(exports, "__esModule", { value: true });
exports.SPEC = void 0;
/** A path, written with `/`, that is named as Cypress's specs are, or lies where they do. */
exports.SPEC = /\.cy\.[cm]?[jt]sx?$|(^|\/)cypress\/(e2e|integration|component)\/.*([._-](spec|test)\.[cm]?[jt]sx?|\.feature)$/;
