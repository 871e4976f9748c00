import { readdirSync, statSync } from 'node:fs';
import path from 'node:path';

/** Every file below a folder, but for those in `node_modules`. */
export function filesBelow(folder: string): string[] {
  return readdirSync(folder).flatMap((name) => {
    const file = path.join(folder, name);
    if (name === 'node_modules' || name === '.git') return [];
    return statSync(file, { throwIfNoEntry: false })?.isDirectory() ? filesBelow(file) : file;
  });
}
