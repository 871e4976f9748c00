import { copyFileSync, mkdirSync, readdirSync } from 'node:fs';
import path from 'node:path';

/** `fs.cpSync` is missing or experimental in the older versions of Node that a project may run on. */
export function copyFolder(from: string, to: string): void {
  mkdirSync(to, { recursive: true });
  for (const entry of readdirSync(from, { withFileTypes: true })) {
    (entry.isDirectory() ? copyFolder : copyFileSync)(path.join(from, entry.name), path.join(to, entry.name));
  }
}
