import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type { Artifact, ArtifactClient, FindOptions } from '@actions/artifact';
import { groupBy } from '../support/collections.js';
import { scratchFolder } from '../support/scratch.js';
import { messageOf } from '../support/text.js';
import type { Call, Deadline } from './deadline.js';

const NO_SERVICE = "GitHub's artifact service is not available to this job";
const ATTEMPT = /-attempt-(\d+)/;

/** A folder that outlasts this process, for later steps to read. */
export const lastingFolder = (): string => mkdtempSync(path.join(process.env.RUNNER_TEMP || tmpdir(), 'test-runner-'));

export const isTaken = (cause: unknown): boolean => /\b409\b/.test(messageOf(cause));

/** No later attempt would do better. */
export const isUnsupported = (cause: unknown): boolean =>
  messageOf(cause) === NO_SERVICE || (cause instanceof Error && cause.name === 'GHESNotSupportedError');

/** A name can be taken by an earlier attempt, even where "Re-run all jobs" hides that one's artifacts. */
export const inAttempt = (stem: string, attempt: number): string => `${stem}-attempt-${attempt}`;

export const stemOf = ({ name }: Artifact): string => name.split(ATTEMPT)[0] ?? name;

export const attemptOf = ({ name }: Artifact): number => Number(ATTEMPT.exec(name)?.[1] ?? 0);

/** Of each stem, those of its latest attempt. */
export const newest = (artifacts: readonly Artifact[]): Artifact[] =>
  groupBy(artifacts, stemOf).flatMap((same) =>
    same.filter((each) => attemptOf(each) === Math.max(...same.map(attemptOf))),
  );

export const named =
  (names: readonly string[], mostBytes: number) =>
  (name: string, bytes: number): boolean =>
    names.includes(name) && bytes <= mostBytes;

/** The client is large, so it is not loaded only to fail. Another run's artifacts come by REST, and need no service. */
async function client({ findBy }: FindOptions = {}): Promise<ArtifactClient> {
  const { ACTIONS_RUNTIME_TOKEN: token, ACTIONS_RESULTS_URL: url } = process.env;
  if (!findBy && !(token && url)) throw new Error(NO_SERVICE);
  return new (await import('@actions/artifact')).DefaultArtifactClient();
}

/** The artifact service. */
export class Artifacts {
  constructor(
    private readonly deadline: Deadline,
    private readonly retentionDays?: number,
  ) {}

  /** Gives the artifact's id. */
  async upload(name: string, files: string[], folder: string, call: Call = {}): Promise<number | undefined> {
    const [service, bytes] = [await client(), files.reduce((sum, file) => sum + statSync(file).size, 0)];
    // The fastest level takes half the time of the default, and still packs results to a tenth.
    const settings = { compressionLevel: 1, retentionDays: this.retentionDays };
    return (await this.deadline.within(() => service.uploadArtifact(name, files, folder, settings), { ...call, bytes }))
      .id;
  }

  /** Those of this run, or with `findBy` those of another. */
  async list(from: FindOptions = {}): Promise<Artifact[]> {
    const service = await client(from);
    return (await this.deadline.within(() => service.listArtifacts(from))).artifacts;
  }

  /** The files of an artifact that are wanted, by their name and the size that they claim. Nothing else is unpacked. */
  async download(
    { id, size }: Artifact,
    isWanted: (name: string, bytes: number) => boolean,
    from: FindOptions = {},
  ): Promise<Record<string, Uint8Array>> {
    const [service, folder] = [await client(from), scratchFolder()];
    try {
      const settings = { ...from, path: folder, skipDecompress: true };
      await this.deadline.within(() => service.downloadArtifact(id, settings), { bytes: size });
      const { unzipSync } = await import('fflate');
      const zip = readFileSync(path.join(folder, readdirSync(folder)[0] ?? ''));
      return unzipSync(zip, { filter: ({ name, originalSize }) => isWanted(name, originalSize) });
    } finally {
      rmSync(folder, { recursive: true, force: true });
    }
  }
}
