// Drives the built product on a Windows build of Node, in the prefix that scripts/wine-prefix.sh has made.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { afterAll } from 'vitest';
import { ACTION, action, CLI, cli } from './product.js';
import { folderWith, read, write } from './project.js';
import { toolchain } from './toolchains.js';

const WINEPREFIX = toolchain('wine/prefix');
const DRIVE = path.join(WINEPREFIX, 'drive_c');
export const NODE = path.join(DRIVE, 'Nöde js/node.exe');

export const onWindows = (file) =>
  (file.startsWith(DRIVE) ? `C:${file.slice(DRIVE.length)}` : `Z:${file}`).replaceAll('/', '\\');

/** The variable `Path`, with these folders before Node's and Windows' own. */
export const pathWith = (...folders) => ({
  Path: [...[...folders, path.dirname(NODE)].map(onWindows), 'C:\\windows\\system32'].join(';'),
});

/** The variable that leads to bash. Without it, there is none but WSL's. */
export const WITH_GIT = { LOCALAPPDATA: 'C:\\Local' };

const OFFLINE = { npm_config_offline: 'true', npm_config_update_notifier: 'false' };
const { PATH, HOME } = process.env;
const forWine = { PATH, HOME, WINEPREFIX, WINEDEBUG: '-all', LANG: 'C.UTF-8', ...OFFLINE };

const base = fs.mkdtempSync(path.join(DRIVE, 'my prøjects '));
afterAll(() => {
  spawnSync('wineserver', ['--kill'], { env: forWine });
  fs.rmSync(base, { recursive: true, force: true });
});

/** A new folder on C:, whose path has a space and a letter outside of ASCII. Mocha, Jest and Vitest are installed above it. */
export const windowsFolderWith = (files) => write(fs.mkdtempSync(path.join(base, 'p')), files);

async function node(cwd, [entry, ...args], env) {
  const order = { args: [onWindows(entry), ...args], cwd: onWindows(cwd), env: { ...pathWith(), ...env } };
  const folder = folderWith({ order });
  const words = [path.join(import.meta.dirname, 'wine-launcher.cjs'), path.join(folder, 'order')].map(onWindows);
  // Node cannot use a pipe of Linux's.
  const log = fs.openSync(path.join(folder, 'log'), 'w');
  const [code] = await once(spawn('wine', [NODE, ...words], { env: forWine, stdio: ['ignore', log, log] }), 'exit');
  fs.closeSync(log);
  if (code !== 0) throw new Error(`Wine has ended with ${code}: ${read(folder, 'log')}`);
  return JSON.parse(read(folder, 'order'));
}

export const windowsCli = (cwd, args, env) =>
  cli(cwd, args, env, (folder, words, variables) => node(folder, [CLI, ...words], variables));

export function windowsAction(workspace, inputs) {
  return action(workspace, { artifact: 'false', history: 'false', ...inputs }, {}, (cwd, env) => {
    const pairs = Object.entries(env).map(([name, value]) => [name, value.startsWith('/') ? onWindows(value) : value]);
    return node(cwd, [ACTION], Object.fromEntries(pairs));
  });
}
