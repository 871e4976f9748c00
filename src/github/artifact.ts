import { randomUUID } from 'node:crypto';
import { statSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Problem, warning } from '../model/problem.js';
import { formatSeconds } from '../support/duration.js';
import { firstLine, messageOf } from '../support/text.js';

/** The client would retry for over a minute, and has no way to be told otherwise. */
const STALL_MS = 20_000;
/** A large upload gets this much longer. */
const MS_PER_MEGABYTE = 500;
/** A cancelled step is killed ten seconds after its first signal. */
const AFTER_CANCELLING_MS = 3000;

export interface Uploaded {
  name: string;
  id?: number;
}

async function upload(name: string, files: string[], folder: string): Promise<Uploaded> {
  const { DefaultArtifactClient } = await import('@actions/artifact');
  const as = async (chosen: string): Promise<Uploaded> => ({
    name: chosen,
    id: (await new DefaultArtifactClient().uploadArtifact(chosen, files, folder)).id,
  });
  // Two calls of one reusable workflow have the same job id and the same matrix.
  return as(name).catch((cause) =>
    /\b409\b/.test(messageOf(cause)) ? as(`${name}-${randomUUID().slice(0, 8)}`) : Promise.reject(cause),
  );
}

async function giveUp(afterMs: number, cancelled: AbortSignal): Promise<never> {
  await sleep(afterMs, undefined, { signal: cancelled }).catch(() => sleep(AFTER_CANCELLING_MS));
  throw new Error(
    cancelled.aborted ? 'the job was cancelled' : `the service did not answer within ${formatSeconds(afterMs)}`,
  );
}

/** Never throws: the verdict does not depend on an upload. A call that was given up goes on until the process exits. */
export async function uploadArtifact(
  name: string,
  files: string[],
  folder: string,
  cancelled: AbortSignal,
): Promise<Uploaded | Problem> {
  try {
    if (!process.env.ACTIONS_RUNTIME_TOKEN) throw new Error('this runner has no artifact service');
    const megabytes = Math.floor(files.reduce((sum, file) => sum + statSync(file).size, 0) / 1e6);
    return await Promise.race([upload(name, files, folder), giveUp(STALL_MS + megabytes * MS_PER_MEGABYTE, cancelled)]);
  } catch (cause) {
    const message = `The result files were not uploaded: ${firstLine(messageOf(cause))}`;
    return warning('publish-failed', message, 'The verdict stands. To do without the upload, set `artifact: false`.');
  }
}
