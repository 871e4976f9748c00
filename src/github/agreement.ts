import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { scratchFolder } from '../support/scratch.js';
import { type Artifacts, inAttempt, isTaken, named, newest, stemOf } from './artifact.js';

const FILE = 'timings.json';
const MOST_BYTES = 64e6;
const [TRIES, PAUSE_MS] = [15, 1000];

/**
 * Gives every job of a run the bytes that the first of them proposed. An artifact serves where the cache would not:
 * only one of a name can be made, a fork may make it, and it lasts as long as the results that rest on it.
 */
export async function agree(
  artifacts: Artifacts,
  attempt: number,
  key: string,
  propose: () => Promise<Uint8Array>,
): Promise<Uint8Array> {
  const stem = `test-timings-${key}`;
  async function find(): Promise<Uint8Array | undefined> {
    const all = (await artifacts.list()).filter((artifact) => stemOf(artifact) === stem);
    const [first] = newest(all).sort((a, b) => a.id - b.id);
    return first && (await artifacts.download(first, named([FILE], MOST_BYTES)))[FILE];
  }
  const earlier = await find();
  if (earlier) return earlier;
  const [folder, proposal] = [scratchFolder(), await propose()];
  writeFileSync(path.join(folder, FILE), proposal);
  try {
    await artifacts.upload(inAttempt(stem, attempt), [path.join(folder, FILE)], folder);
    return proposal;
  } catch (cause) {
    // Another job has taken the name, and may still be uploading.
    for (let tries = 0; isTaken(cause) && tries < TRIES; tries++, await sleep(PAUSE_MS)) {
      const theirs = await find();
      if (theirs) return theirs;
    }
    throw cause;
  }
}
