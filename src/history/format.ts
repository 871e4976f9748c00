import { createHash } from 'node:crypto';
import { gunzipSync, gzipSync } from 'node:zlib';
import type { History, RecordedRun, Timings } from '../model/history.js';
import { HISTORY_VERSION } from '../model/stored.js';
import { asFields, asList, asNumber, asText, asTexts, type Fields } from '../support/values.js';

const MOST_UNPACKED_BYTES = 128e6;

/** One entry for each branch, job and variant. A hash, so that no name is the start of another. */
export const entryName = (branch: string, key: string): string =>
  createHash('sha256')
    .update(JSON.stringify([branch, key]))
    .digest('hex')
    .slice(0, 24);

/**
 * The list of tests is nearly all of an entry, and most runs leave it as it is. So it is a gzip member of its own,
 * whose bytes are used again. Together the two members are one JSON document.
 */
const packedLists = new WeakMap<readonly string[], Uint8Array>();

export function encodeHistory({ tests, ...rest }: History): Uint8Array {
  const list = packedLists.get(tests) ?? gzipSync(`{"tests":${JSON.stringify(tests)},`, { level: 1 });
  const others = JSON.stringify({ version: HISTORY_VERSION, listBytes: list.length, ...rest }).slice(1);
  return Buffer.concat([list, gzipSync(others, { level: 1 })]);
}

function timingsIn(value: unknown): Timings {
  const numbers = (files: unknown): Record<string, number> =>
    Object.fromEntries(
      Object.entries(asFields(files)).flatMap(([file, ms]) => (typeof ms === 'number' && ms >= 0 ? [[file, ms]] : [])),
    );
  return Object.fromEntries(Object.entries(asFields(value)).map(([suite, files]) => [suite, numbers(files)]));
}

const runIn = (run: Fields): RecordedRun => ({
  commit: asText(run.commit) ?? '',
  date: asText(run.date) ?? '',
  isComplete: run.isComplete === true,
  outcomes: asText(run.outcomes) ?? '',
  errors: Object.fromEntries(Object.entries(asFields(run.errors)).map(([place, message]) => [place, String(message)])),
  coverage: asNumber(run.coverage),
});

/** Undefined if it is missing or damaged. */
export function decodeHistory(bytes: Uint8Array | undefined): History | 'newer' | undefined {
  try {
    const stored = asFields(
      bytes && JSON.parse(gunzipSync(bytes, { maxOutputLength: MOST_UNPACKED_BYTES }).toString()),
    );
    if (stored.version !== HISTORY_VERSION) return Number(stored.version) > HISTORY_VERSION ? 'newer' : undefined;
    const [tests, listBytes] = [asTexts(stored.tests), asNumber(stored.listBytes)];
    if (bytes && listBytes) packedLists.set(tests, bytes.subarray(0, listBytes));
    return { timings: timingsIn(stored.timings), tests, runs: asList(stored.runs).map(asFields).map(runIn) };
  } catch {
    return undefined;
  }
}
