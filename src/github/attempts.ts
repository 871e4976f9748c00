import { createHash } from 'node:crypto';
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { HistoryStore } from '../model/history.js';
import type { Step } from '../model/job.js';
import { MERGED_FILES, OUTPUT_FILES } from '../model/stored.js';
import { scratchFolder } from '../support/scratch.js';
import { type Artifacts, attemptOf, named, newest, stemOf } from './artifact.js';

const [MOST_BYTES, MOST_CACHED_BYTES] = [500e6, 10e6];

/** What one job has left in the attempts of a run. "Re-run all jobs" hides their artifacts, but not the cache. */
export class Attempts {
  private readonly entry: string;

  constructor(
    private readonly stem: string,
    private readonly step: Step,
    private readonly artifacts?: Artifacts,
    private readonly cache?: HistoryStore,
  ) {
    this.entry = createHash('sha256').update(`${step.runId} ${stem}`).digest('hex').slice(0, 24);
  }

  /** The `result.json` of the latest attempt before this one that can be found. */
  async earlierResult(): Promise<string | undefined> {
    if (this.step.attempt === 1) return undefined;
    const bytes =
      (await this.uploaded([OUTPUT_FILES.result]))?.[OUTPUT_FILES.result] ??
      (await this.cache?.load([this.entry]))?.bytes;
    return bytes && Buffer.from(bytes).toString();
  }

  /** A folder with the result files in that attempt's artifact. */
  async earlierFolder(): Promise<string | undefined> {
    const files = this.step.attempt > 1 ? await this.uploaded(MERGED_FILES) : undefined;
    if (!files) return undefined;
    const folder = scratchFolder();
    for (const [name, bytes] of Object.entries(files)) writeFileSync(path.join(folder, name), bytes);
    return folder;
  }

  /** Keeps a `result.json` with failures for the next attempt. */
  async keep(file: string): Promise<void> {
    const size = statSync(file, { throwIfNoEntry: false })?.size;
    if (size && size <= MOST_CACHED_BYTES) await this.cache?.save(this.entry, readFileSync(file));
  }

  private async uploaded(names: readonly string[]): Promise<Record<string, Uint8Array> | undefined> {
    const all = (await this.artifacts?.list().catch(() => undefined)) ?? [];
    const [earlier] = newest(all.filter((each) => stemOf(each) === this.stem && attemptOf(each) < this.step.attempt));
    return earlier && this.artifacts?.download(earlier, named(names, MOST_BYTES)).catch(() => undefined);
  }
}
