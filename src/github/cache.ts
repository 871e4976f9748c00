import { execFile } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import type { HistoryStore } from '../model/history.js';
import { scratchFolder } from '../support/scratch.js';
import { STALL_MS } from './deadline.js';

// The cache client works from the workspace, logs annotations of its own, and cannot be stopped. So it runs in a
// process of its own, whose workspace is a temporary folder.

export const CACHE_WORKER = '--cache-worker';
/** The path is part of an entry's identity, so it never changes. */
const FILE = 'test-runner-history.json';

/** The worker's whole job. It exits with 0 if it has done it. */
export async function workOnCache([action, prefix = '', key = '']: readonly string[]): Promise<never> {
  const cache = await import('@actions/cache');
  if (action === 'save') process.exit((await cache.saveCache([FILE], key, undefined, true)) === -1 ? 1 : 0);
  await cache.restoreCache([FILE], key, [prefix], undefined, true);
  process.exit(0);
}

/** Undefined where there is no cache service. */
export function cacheStore(env: NodeJS.ProcessEnv): HistoryStore | undefined {
  if (!env.ACTIONS_RUNTIME_TOKEN || !(env.ACTIONS_CACHE_SERVICE_V2 ? env.ACTIONS_RESULTS_URL : env.ACTIONS_CACHE_URL))
    return undefined;
  async function call(action: 'save' | 'restore', name: string, bytes?: Uint8Array): Promise<Uint8Array | undefined> {
    const folder = scratchFolder();
    const [file, prefix] = [path.join(folder, FILE), `test-runner-history-${name}-`];
    // An entry cannot be changed, so each has a new key, and a restore takes the newest with the prefix.
    const key = `${prefix}${env.GITHUB_RUN_ID}-${env.GITHUB_RUN_ATTEMPT}-${Date.now()}`;
    try {
      if (bytes) writeFileSync(file, bytes);
      const options = {
        cwd: folder,
        env: { ...env, GITHUB_WORKSPACE: folder },
        timeout: STALL_MS,
        killSignal: 'SIGKILL' as const,
      };
      await promisify(execFile)(process.execPath, [process.argv[1] ?? '', CACHE_WORKER, action, prefix, key], options);
      return existsSync(file) ? readFileSync(file) : undefined;
    } catch {
      return undefined;
    }
  }
  const mode = env.ACTIONS_CACHE_MODE;
  const [mayRead, mayWrite] = [mode !== 'none' && mode !== 'write-only', mode !== 'none' && mode !== 'read'];
  return {
    load: async (name) => (mayRead ? call('restore', name) : undefined),
    save: async (name, bytes) =>
      !mayWrite || (await call('save', name, bytes)) ? undefined : 'the cache service refused it, or did not answer',
  };
}
