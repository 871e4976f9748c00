#!/usr/bin/env node
"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
// Node's compile cache, which it has from version 22, serves only the files that are loaded after this call.
require('node:module').enableCompileCache?.();
require('./bundle.js');
