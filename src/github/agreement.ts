import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { scratchFolder } from '../support/scratch.js';
import { download, isTaken, list, upload } from './artifact.js';

const FILE = 'timings.json';
const MOST_BYTES = 64e6;
const [TRIES, PAUSE_MS] = [15, 1000];

async function find(name: string): Promise<Uint8Array | undefined> {
  const [first] = (await list()).filter((artifact) => artifact.name === name).sort((a, b) => a.id - b.id);
  return first && (await download(first, [FILE], MOST_BYTES))[FILE];
}

/**
 * Gives every job of a run the bytes that the first of them proposed. An artifact serves where the cache would not:
 * only one of a name can be made, a fork may make it, and it outlasts the time in which a job can be re-run.
 */
export async function agree(key: string, propose: () => Promise<Uint8Array>): Promise<Uint8Array> {
  const name = `test-timings-${key}`;
  const earlier = await find(name);
  if (earlier) return earlier;
  const [folder, proposal] = [scratchFolder(), await propose()];
  writeFileSync(path.join(folder, FILE), proposal);
  try {
    await upload(name, [path.join(folder, FILE)], folder);
    return proposal;
  } catch (cause) {
    // Another job has taken the name, and may still be uploading.
    for (let tries = 0; isTaken(cause) && tries < TRIES; tries++, await sleep(PAUSE_MS)) {
      const theirs = await find(name);
      if (theirs) return theirs;
    }
    throw cause;
  }
}
