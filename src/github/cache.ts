import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import type { Entry, HistoryStore } from '../model/history.js';
import { scratchFolder } from '../support/scratch.js';
import type { Deadline } from './deadline.js';

// The cache client works from the workspace, logs annotations of its own, and cannot be stopped. So it runs in a
// process of its own, whose workspace is a temporary folder.

export const CACHE_WORKER = '--cache-worker';
/** The path is part of an entry's identity, so it never changes. */
const FILE = 'test-runner-history.json';
/** Where the worker writes the key that it has found. */
const FOUND = 'key';

const prefixOf = (name: string): string => `test-runner-history-${name}-`;

/** The client packs with zstd if that states a version, and a job without zstd cannot even find such an entry. */
async function withoutZstd<T>(work: () => Promise<T>): Promise<T> {
  const [folder, { PATH = '' }] = [path.resolve('programs'), process.env];
  mkdirSync(folder);
  writeFileSync(path.join(folder, process.platform === 'win32' ? 'zstd.cmd' : 'zstd'), '', { mode: 0o755 });
  process.env.PATH = folder + path.delimiter + PATH;
  try {
    return await work();
  } finally {
    process.env.PATH = PATH;
  }
}

/** The worker's whole job. It exits with 0 if it has done it. */
export async function workOnCache([action, key = '', ...prefixes]: readonly string[]): Promise<never> {
  const cache = await import('@actions/cache');
  if (action === 'save')
    process.exit((await withoutZstd(() => cache.saveCache([FILE], key, undefined, true))) === -1 ? 1 : 0);
  const restore = (): Promise<string | undefined> => cache.restoreCache([FILE], key, prefixes, undefined, true);
  // Earlier releases packed with zstd.
  writeFileSync(FOUND, (await withoutZstd(restore)) ?? (await restore()) ?? '');
  process.exit(0);
}

/** The cache service. What is saved waits for `flush`, so that the verdict is out before the service can stall. */
export class Cache implements HistoryStore {
  private readonly waiting: Entry[] = [];
  private hasStalled = false;

  constructor(
    private readonly env: NodeJS.ProcessEnv,
    private readonly deadline: Deadline,
  ) {}

  static isThere = (env: NodeJS.ProcessEnv): boolean =>
    Boolean(
      env.ACTIONS_RUNTIME_TOKEN && (env.ACTIONS_CACHE_SERVICE_V2 ? env.ACTIONS_RESULTS_URL : env.ACTIONS_CACHE_URL),
    );

  async load(names: readonly string[]): Promise<Entry | undefined> {
    if (this.hasStalled || !this.allows('read')) return undefined;
    const folder = scratchFolder();
    const [file, prefixes] = [path.join(folder, FILE), names.map(prefixOf)];
    if (!(await this.work(folder, ['restore', this.newKey(names[0] ?? ''), ...prefixes])) || !existsSync(file))
      return undefined;
    const key = readFileSync(path.join(folder, FOUND), 'utf8');
    const name = names.find((each) => key.startsWith(prefixOf(each)));
    return name === undefined ? undefined : { name, bytes: readFileSync(file) };
  }

  async save(name: string, bytes: Uint8Array): Promise<undefined> {
    if (this.allows('write-only')) this.waiting.push({ name, bytes });
  }

  /** Gives the cause if something could not be saved. */
  async flush(): Promise<string | undefined> {
    for (const { name, bytes } of this.waiting.splice(0)) {
      const folder = scratchFolder();
      // After a stall the entry was not read, and a new one would hide all the runs that it holds.
      if (this.hasStalled || !(await this.work(folder, ['save', this.newKey(name)], bytes)))
        return 'the cache service refused it, or did not answer';
    }
    return undefined;
  }

  private allows(narrowest: 'read' | 'write-only'): boolean {
    const { ACTIONS_CACHE_MODE: mode = '' } = this.env;
    return mode === narrowest || !['none', 'read', 'write-only'].includes(mode);
  }

  /** An entry cannot be changed, so each has a new key, and a restore takes the newest with the prefix. */
  private newKey(name: string): string {
    return `${prefixOf(name)}${this.env.GITHUB_RUN_ID}-${this.env.GITHUB_RUN_ATTEMPT}-${Date.now()}`;
  }

  private work(folder: string, words: string[], content?: Uint8Array): Promise<boolean> {
    const start = async (signal: AbortSignal): Promise<boolean> => {
      signal.addEventListener('abort', () => {
        this.hasStalled = true;
      });
      if (content) writeFileSync(path.join(folder, FILE), content);
      const env = { ...this.env, GITHUB_WORKSPACE: folder };
      const settings = { cwd: folder, env, signal, killSignal: 'SIGKILL' as const };
      await promisify(execFile)(process.execPath, [process.argv[1] ?? '', CACHE_WORKER, ...words], settings);
      return true;
    };
    return this.deadline.within(start, { bytes: content?.length }).catch(() => false);
  }
}
