"use strict";
var __importDefault = (this && this.__importDefault) || function (mod) {
    return (mod && mod.__esModule) ? mod : { "default": mod };
};
Object.defineProperty(exports, "__esModule", { value: true });
exports.declarationFile = exports.REPORT_PLACE = void 0;
const node_path_1 = __importDefault(require("node:path"));
/** Each call gets a report of its own in place of this. */
exports.REPORT_PLACE = '<report>';
const declarationFile = (hooksDirectory, program) => node_path_1.default.join(hooksDirectory, `${program}.declared.json`);
exports.declarationFile = declarationFile;
