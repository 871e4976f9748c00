// Copies of real runners in which a name has changed, as it might in their next version.
import fs from 'node:fs';
import path from 'node:path';
import { folderWith, install, ROOT } from './project.js';

/** Copies a folder, with `name` renamed wherever its code has that word. */
export function copyRenaming(from, to, name) {
  fs.cpSync(from, to, { recursive: true, dereference: true, filter: (file) => !file.endsWith('__pycache__') });
  const files = fs.readdirSync(to, { recursive: true }).map((file) => path.join(to, file));
  for (const file of files.filter((each) => /\.([cm]?js|py|rb)$/.test(each) && fs.statSync(each).isFile())) {
    const text = fs.readFileSync(file, 'utf8');
    if (text.includes(name))
      fs.writeFileSync(file, text.replace(new RegExp(`(?<![\\w/-])${name}\\b`, 'g'), `${name}Renamed`));
  }
  return to;
}

/** Installs the first of `packages` in `folder`. All of them are changed, and their other dependencies are not. */
export function installChanged(folder, packages, name, from = ROOT) {
  const outer = folderWith();
  fs.symlinkSync(path.join(from, 'node_modules'), path.join(outer, 'node_modules'), 'junction');
  for (const each of packages)
    copyRenaming(path.join(from, 'node_modules', each), path.join(outer, 'copy/node_modules', each), name);
  return install(folder, packages.slice(0, 1), path.join(outer, 'copy'));
}

/** The problem that names a runner and what it lacks. */
export const changed = (expect, severity, text) => ({
  code: 'runner-changed',
  severity,
  message: expect.stringContaining(text),
});
