// A suite's folder starts with the entries alone, since most processes are no runner and need nothing else.
import { mkdtempSync } from 'node:fs';
import path from 'node:path';
import type { HookSettings } from '../../../model/hook-protocol.js';
import { copyFolder } from './copy-folder.cjs';

let copy: string | undefined;

/** Loads a hook from this process's own copy, which lies under `node_modules` and beside the suite's settings. */
export function load<Hook>(name: string): Hook {
  if (!copy) {
    const { hooksSource }: HookSettings = require(path.join(__dirname, 'settings.json'));
    copy = mkdtempSync(path.join(__dirname, 'copy-'));
    copyFolder(hooksSource, copy);
  }
  return require(path.join(copy, name));
}
