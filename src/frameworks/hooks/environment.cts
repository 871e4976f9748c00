import path from 'node:path';
import { HOOKS_DIRECTORY } from './settings.cjs';

export const PRELOAD_OPTION = `--require ${JSON.stringify(path.join(HOOKS_DIRECTORY, 'preload.cjs'))}`;

function assign(name: string, value: string): void {
  if (value) process.env[name] = value;
  else delete process.env[name];
}

/**
 * Takes the hooks out of this process's environment, once it has turned out to be a runner. Tests then see what they
 * would see without us, and a runner that a test starts, perhaps to watch it fail, is not recorded.
 */
export function detach(): void {
  assign('NODE_OPTIONS', (process.env.NODE_OPTIONS ?? '').replaceAll(PRELOAD_OPTION, '').trim());
  for (const name of ['PATH', 'PYTHONPATH']) {
    const entries = process.env[name]?.split(path.delimiter);
    if (entries) assign(name, entries.filter((entry) => !entry.startsWith(HOOKS_DIRECTORY)).join(path.delimiter));
  }
}
