"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.wrap = void 0;
var wrap_cjs_1 = require("../../dart/hook/wrap.cjs");
Object.defineProperty(exports, "wrap", { enumerable: true, get: function () { return wrap_cjs_1.wrap; } });
