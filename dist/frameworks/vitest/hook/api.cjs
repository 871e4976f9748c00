"use strict";
// The parts of Vitest that the hook relies on, as they are from version 1 on. Optional members came or went since.
Object.defineProperty(exports, "__esModule", { value: true });
