// Temporary projects to measure in.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';

export const root = path.dirname(import.meta.dirname);
const scratch = mkdtempSync(path.join(tmpdir(), 'bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true }));

export const upTo = (count) => Array.from({ length: count }, (_, place) => place);

/** A new folder with these files, each given as its name and its text. */
export function folderWith(files = []) {
  const folder = mkdtempSync(path.join(scratch, 'f'));
  for (const [name, text] of files) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), text);
  }
  return folder;
}

const git = (cwd, ...words) =>
  execFileSync('git', ['-c', 'user.name=bench', '-c', 'user.email=bench@example.invalid', ...words], { cwd });

export const headOf = (folder) => git(folder, 'rev-parse', 'HEAD').toString().trim();

export function commit(folder) {
  git(folder, 'add', '--all');
  git(folder, 'commit', '--quiet', '--allow-empty', '--message', 'state');
}

/** A git repository with these files on `main`, and with our own packages installed. */
export function repositoryWith(files = []) {
  const folder = folderWith([['.gitignore', 'node_modules'], ...files]);
  symlinkSync(path.join(root, 'node_modules'), path.join(folder, 'node_modules'), 'junction');
  git(folder, 'init', '--quiet', '--initial-branch', 'main');
  commit(folder);
  return folder;
}
