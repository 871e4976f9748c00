import { realpathSync } from 'node:fs';
import path from 'node:path';
import type { ChangedLines } from '../model/change.js';
import type { HistoryStore } from '../model/history.js';
import type { Fetched, Step, TestEntry } from '../model/job.js';

import type { Log } from '../publish/log.js';
import type { Redactor } from '../support/redactor.js';

/** What a front, the action or the CLI, gives the pipeline. */
export interface Host {
  /** The `dist` folder. */
  installation: string;
  /** The environment that suites get. */
  env: NodeJS.ProcessEnv;
  redactor: Redactor;
  log: Log;
  cancelled: AbortSignal;
  step?: Step;
  /** Where history is kept unless the options name a folder. */
  cache?: HistoryStore;
  /** Gives every job of a run the bytes that the first of them proposed under this name. Undefined if it cannot. */
  agree?(name: string, propose: () => Promise<Uint8Array>): Promise<Uint8Array | undefined>;
  /** Fetches the results of the run's jobs into a folder, and says how the jobs ended if the options do not. */
  fetchResults?(folder: string): Promise<Fetched>;
  /** Asks the service what has changed, where git cannot tell. Undefined if that cannot say it all either. */
  compare?(base: string, head: string | undefined): Promise<ChangedLines | undefined>;
  /** The text of this job's `result.json` in the attempt before this one. */
  earlierResult?(): Promise<string | undefined>;
  /** Hears of every test of the run. */
  onTest?(test: TestEntry): void;
  /** The address of the repository's files at a commit. */
  sourceUrl?(commit: string | undefined): string | undefined;
}

/** Turns the signals that end a job or a terminal session into a request to wind up. */
export function cancellation(): AbortSignal {
  const controller = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => controller.abort());
  return controller.signal;
}

/** Each front is a bundle in a folder of `dist`, and may have been started through a link. */
export const installationFolder = (): string => path.resolve(realpathSync(process.argv[1] ?? ''), '..', '..');
