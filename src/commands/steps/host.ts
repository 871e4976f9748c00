import { realpathSync } from 'node:fs';
import path from 'node:path';
import type { HistoryStore } from '../../model/history.js';
import type { Declared, Fetched, Messages, Step } from '../../model/job.js';
import type { Log } from '../../publish/log.js';
import type { Agree } from '../../record/history/job-history.js';
import type { Compare } from '../../repository/base.js';
import type { ShellHost } from '../../run/shell.js';

/** What a front, the action or the CLI, gives a command. */
export interface Host extends ShellHost {
  log: Log;
  step?: Step;
  /** Where history is kept unless the options name a folder. */
  cache?: HistoryStore;
  agree?: Agree;
  compare?: Compare;
  /** Fetches the results of the run's jobs into a folder, and says how the jobs ended if the options do not. */
  fetchResults?(folder: string): Promise<Fetched>;
  /** Which jobs of the reporter's workflow run tests. */
  declared?(): Promise<Declared>;
  /** The text of this job's `result.json` in the attempt before this one. */
  earlierResult?(): Promise<string | undefined>;
  /** A folder with the result files of that attempt. */
  earlierFolder?(): Promise<string | undefined>;
  /** What the service knows of the change since a commit. It never throws. */
  messages?(base: string | undefined): Promise<Messages>;
  /** The address of the repository's files at a commit. */
  sourceUrl?(commit: string | null): string | undefined;
}

/** Turns the signals that end a job or a terminal session into a request to wind up. */
export function cancellation(): AbortSignal {
  const controller = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => controller.abort());
  return controller.signal;
}

/** Each front is a bundle in a folder of `dist`, and may have been started through a link. */
export const installationFolder = (): string => path.resolve(realpathSync(process.argv[1] ?? ''), '..', '..');
