import { createHash } from 'node:crypto';
import { endianness } from 'node:os';
import * as v from 'valibot';
import { HISTORY_VERSION } from '../../model/stored.js';
import { dig, tryJson } from '../../support/values.js';
import type { TypeOf } from '../schema.js';

/** The tests of all remembered runs together. */
export const MOST_LISTED = 400_000;

/** Ids are stored with their lowest byte first, as nearly every machine holds them. */
const inStoredOrder = (bytes: Buffer): Buffer => (endianness() === 'LE' ? bytes : Buffer.from(bytes).swap64());

const StoredRun = v.object({
  commit: v.string(),
  date: v.string(),
  /** Nothing kept any test from running. */
  isComplete: v.boolean(),
  /** Packed, a letter for each of the history's `ids`: passed, failed, skipped, or a space if it was not there. */
  outcomes: v.string(),
  /** The places in `ids` of the tests that passed only on a retry. */
  flaky: v.array(v.number()),
  /** An id for each cause of a failure, where the runner tells them apart. */
  causes: v.array(v.number()),
  /** The first failures, with the start of each message. Only the latest run keeps them. */
  failures: v.optional(
    v.array(
      v.object({
        suite: v.string(),
        file: v.optional(v.string()),
        line: v.optional(v.number()),
        name: v.string(),
        message: v.string(),
      }),
    ),
  ),
  /** The percentage of lines. */
  coverage: v.optional(v.number()),
  /** Of its suites together. */
  durationMs: v.optional(v.number()),
  /** The id and the milliseconds of each of its slowest tests. */
  slowest: v.optional(v.array(v.tuple([v.number(), v.number()]))),
});

const StoredHistory = v.object({
  version: v.literal(HISTORY_VERSION),
  timings: v.record(v.string(), v.record(v.string(), v.pipe(v.number(), v.minValue(0)))),
  /** The oldest first. */
  runs: v.array(StoredRun),
  ids: v.pipe(
    v.string(),
    v.transform((text) => Buffer.from(text, 'base64')),
    v.check(({ length }) => length % 8 === 0 && length <= 8 * MOST_LISTED),
    v.transform((bytes) => new Float64Array(new Uint8Array(inStoredOrder(bytes)).buffer)),
  ),
  /** In the order of `ids`, in packed blocks. */
  names: v.array(v.string()),
});

export type StoredRun = TypeOf<typeof StoredRun>;

/** The records of one job and variant on one branch, packed. They share one list of tests. */
export type History = Omit<TypeOf<typeof StoredHistory>, 'version' | 'ids'> & { readonly ids: Float64Array };

export const NO_HISTORY: History = { timings: {}, ids: new Float64Array(), names: [], runs: [] };

/** One entry for each branch, job and variant. A hash, so that no name is the start of another. */
export const entryName = (branch: string, key: string): string =>
  createHash('sha256')
    .update(JSON.stringify([branch, key]))
    .digest('hex')
    .slice(0, 24);

export function encodeHistory({ timings, ids, names, runs }: History): Uint8Array {
  const bytes = inStoredOrder(Buffer.from(ids.buffer, ids.byteOffset, ids.byteLength));
  return Buffer.from(JSON.stringify({ version: HISTORY_VERSION, timings, runs, ids: bytes.toString('base64'), names }));
}

/** Undefined if it is missing or damaged. */
export function decodeHistory(bytes: Uint8Array | undefined): History | 'newer' | undefined {
  const json = tryJson(new TextDecoder().decode(bytes));
  if (Number(dig(json, 'version')) > HISTORY_VERSION) return 'newer';
  const { success, output } = v.safeParse(StoredHistory, json, { abortEarly: true });
  return success ? output : undefined;
}
