import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { variable } from '../../support/environment.js';
import { relativeTo, toPosix } from '../../support/paths.js';
import {
  findOnPath,
  foldersOnPath,
  longestLineOf,
  programAt,
  type Start,
  systemFolder,
} from '../../support/programs.js';
import type { Script } from './script.js';

export const STRICT = ['--noprofile', '--norc', '-eo', 'pipefail'];

/** Git's, else that of MSYS2 or the like. The ones that come with Windows start Linux, which has other programs. */
function bashOnWindows(env: NodeJS.ProcessEnv): string | undefined {
  const git = findOnPath('git', env);
  const below = (name: string, ...parts: string[]): string[] => {
    const folder = variable(env, name);
    return folder ? [path.join(folder, ...parts)] : [];
  };
  // git.exe is in `cmd`, `bin` or `mingw64\bin`.
  const homesOfGit = [
    ...(git ? [path.join(git, '..', '..'), path.join(git, '..', '..', '..')] : []),
    ...below('ProgramFiles', 'Git'),
    ...below('LOCALAPPDATA', 'Programs', 'Git'),
  ];
  const isOfWindows = (folder: string): boolean =>
    relativeTo(path.dirname(systemFolder(env)), folder) !== undefined || /[\\/]WindowsApps\b/i.test(folder);
  return [...homesOfGit.map((home) => path.join(home, 'bin')), ...foldersOnPath(env)]
    .filter((folder) => !isOfWindows(folder))
    .map((folder) => programAt(path.resolve(folder, 'bash.exe'), env))
    .find(Boolean);
}

const found = new Map<string | undefined, string | undefined>();

/** A suite asks several times. */
export function findBash(env: NodeJS.ProcessEnv): string | undefined {
  const folders = variable(env, 'PATH');
  const bash = found.get(folders) ?? (process.platform === 'win32' ? bashOnWindows(env) : findOnPath('bash', env));
  found.set(folders, bash);
  return bash;
}

export function inBash(program: string, { line, directory }: Script): Start {
  const text = line.replaceAll('\r\n', '\n');
  const flags = program === '/bin/sh' ? ['-e'] : STRICT;
  // On Windows, bash reads the backslashes and quotes of its arguments in a way of its own.
  if (process.platform !== 'win32' && Buffer.byteLength(text) < longestLineOf(program))
    return { program, args: [...flags, '-c', text] };
  const file = path.join(directory, 'command.sh');
  writeFileSync(file, text);
  return { program, args: [...flags, toPosix(file)] };
}
