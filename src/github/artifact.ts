import { randomUUID } from 'node:crypto';
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type { Artifact, ArtifactClient, FindOptions } from '@actions/artifact';
import { scratchFolder } from '../support/scratch.js';
import { messageOf } from '../support/text.js';
import { inTime } from './deadline.js';

/** A folder that outlasts this process, for later steps to read. */
export const lastingFolder = (): string => mkdtempSync(path.join(process.env.RUNNER_TEMP || tmpdir(), 'test-runner-'));

export const isTaken = (cause: unknown): boolean => /\b409\b/.test(messageOf(cause));

/** The client is large, so it is not loaded only to fail. Another run's artifacts come by REST, and need no service. */
async function client({ findBy }: FindOptions = {}): Promise<ArtifactClient> {
  const { ACTIONS_RUNTIME_TOKEN: token, ACTIONS_RESULTS_URL: url } = process.env;
  if (!findBy && !(token && url)) throw new Error('this runner has no artifact service');
  return new (await import('@actions/artifact')).DefaultArtifactClient();
}

/** Gives the artifact's id. */
export async function upload(
  name: string,
  files: string[],
  folder: string,
  cancelled?: AbortSignal,
): Promise<number | undefined> {
  const bytes = files.reduce((sum, file) => sum + statSync(file).size, 0);
  // The fastest level takes half the time of the default, and still packs results to a tenth.
  const uploading = (await client()).uploadArtifact(name, files, folder, { compressionLevel: 1 });
  return (await inTime(uploading, { bytes, cancelled })).id;
}

/** Two calls of one reusable workflow have the same job id and the same matrix. */
export const uploadUnderFreeName = (
  name: string,
  ...rest: [string[], string, AbortSignal]
): Promise<number | undefined> =>
  upload(name, ...rest).catch((cause) =>
    isTaken(cause) ? upload(`${name}-${randomUUID().slice(0, 8)}`, ...rest) : Promise.reject(cause),
  );

/** Those of this run, from all of its attempts, or with `findBy` those of another. */
export const list = async (from: FindOptions = {}): Promise<Artifact[]> =>
  (await inTime((await client(from)).listArtifacts(from))).artifacts;

/** The files of these names in an artifact. Nothing else of it is unpacked, and none that claims more than `mostBytes`. */
export async function download(
  { id, size }: Artifact,
  names: readonly string[],
  mostBytes: number,
  from: FindOptions = {},
): Promise<Record<string, Uint8Array>> {
  const folder = scratchFolder();
  try {
    await inTime((await client(from)).downloadArtifact(id, { ...from, path: folder, skipDecompress: true }), {
      bytes: size,
    });
    const { unzipSync } = await import('fflate');
    const zip = readFileSync(path.join(folder, readdirSync(folder)[0] ?? ''));
    return unzipSync(zip, { filter: ({ name, originalSize }) => names.includes(name) && originalSize <= mostBytes });
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
