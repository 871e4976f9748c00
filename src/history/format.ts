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

export const encodeHistory = (history: History): Uint8Array =>
  gzipSync(JSON.stringify({ version: HISTORY_VERSION, ...history }), { level: 1 });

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
    return {
      timings: timingsIn(stored.timings),
      tests: asTexts(stored.tests),
      runs: asList(stored.runs).map(asFields).map(runIn),
    };
  } catch {
    return undefined;
  }
}
