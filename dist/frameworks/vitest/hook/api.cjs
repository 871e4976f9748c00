"use strict";
// The parts of Vitest that the hook relies on. Optional members came or went between versions.
Object.defineProperty(exports, "__esModule", { value: true });
