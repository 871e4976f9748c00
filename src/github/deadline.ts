import { setTimeout as sleep } from 'node:timers/promises';
import { formatSeconds } from '../support/duration.js';

/** The clients would retry for over a minute, and have no way to be told otherwise. */
export const STALL_MS = 20_000;
/** A large transfer gets this much longer. */
const MS_PER_MEGABYTE = 500;
/** A cancelled step is killed ten seconds after its first signal. */
const AFTER_CANCELLING_MS = 3000;

async function giveUp(afterMs: number, cancelled: AbortSignal | undefined): Promise<never> {
  await sleep(afterMs, undefined, { signal: cancelled }).catch(() => sleep(AFTER_CANCELLING_MS));
  throw new Error(
    cancelled?.aborted ? 'the job was cancelled' : `the service did not answer within ${formatSeconds(afterMs)}`,
  );
}

/** Rejects if a call stalls. The call itself goes on until the process exits. */
export const inTime = <T>(
  call: Promise<T>,
  { bytes = 0, cancelled }: { bytes?: number; cancelled?: AbortSignal } = {},
): Promise<T> => Promise.race([call, giveUp(STALL_MS + Math.floor(bytes / 1e6) * MS_PER_MEGABYTE, cancelled)]);
