import { realpathSync } from 'node:fs';
import path from 'node:path';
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
