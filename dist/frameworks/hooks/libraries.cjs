"use strict";
var __importDefault = (this && this.__importDefault) || function (mod) {
    return (mod && mod.__esModule) ? mod : { "default": mod };
};
Object.defineProperty(exports, "__esModule", { value: true });
exports.library = void 0;
const node_path_1 = __importDefault(require("node:path"));
const settings_cjs_1 = require("./settings.cjs");
/** One of the installation's own libraries, which the project need not have. */
const library = (name) => require(node_path_1.default.join(settings_cjs_1.settings.hooksSource, '..', 'libraries', name));
exports.library = library;
