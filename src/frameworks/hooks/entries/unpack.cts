// A suite's folder starts with the entries alone, since most processes are no runner and need nothing else.
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { HookSettings } from '../../../model/hook-protocol.js';

/** How one framework's hook names another's, whether it imports a file or hands its path to a runner. */
const OTHER_HOOK = /(?<=\.\.\/)[\w-]+\/hook(?=[/'"`])/g;
const SHARED = 'hooks';

const unpacked = new Set<string>();
let copy: string | undefined;

/** Copies a folder of hooks, and those that it names, into this process's own copy. */
export function unpack(folder: string): string {
  const { hooksSource }: HookSettings = require(path.join(__dirname, 'settings.json'));
  copy ??= mkdtempSync(path.join(__dirname, 'copy-'));
  if (unpacked.has(folder) || !existsSync(path.join(hooksSource, folder))) return copy;
  unpacked.add(folder);
  mkdirSync(path.join(copy, folder), { recursive: true });
  for (const entry of readdirSync(path.join(hooksSource, folder), { withFileTypes: true })) {
    const name = `${folder}/${entry.name}`;
    if (entry.isDirectory()) {
      // The entries and the shims are in the suite's folder already.
      if (folder !== SHARED) unpack(name);
    } else {
      const content = readFileSync(path.join(hooksSource, name));
      writeFileSync(path.join(copy, name), content);
      for (const other of content.toString('latin1').match(OTHER_HOOK) ?? []) unpack(other);
    }
  }
  return copy;
}

/** Loads a hook from this process's own copy, which lies under `node_modules` and beside the suite's settings. */
export function load<Hook>(name: string): Hook {
  unpack(SHARED);
  return require(path.join(unpack(path.posix.dirname(name)), name));
}
