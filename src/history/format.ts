import { createHash } from 'node:crypto';
import { endianness } from 'node:os';
import type { History, RecordedRun, Timings } from '../model/history.js';
import type { EarlierFailure } from '../model/result.js';
import { HISTORY_VERSION } from '../model/stored.js';
import { recordOf } from '../support/collections.js';
import { asFields, asList, asNumber, asText, asTexts, type Fields } from '../support/values.js';
import { MOST_LISTED } from './test-index.js';

/** Ids are stored with their lowest byte first, as nearly every machine holds them. */
const inStoredOrder = (bytes: Buffer): Buffer => (endianness() === 'LE' ? bytes : Buffer.from(bytes).swap64());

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

const idsIn = (value: unknown): Float64Array =>
  new Float64Array(new Uint8Array(inStoredOrder(Buffer.from(asText(value) ?? '', 'base64'))).buffer);

const isDuration = (ms: unknown): boolean => typeof ms === 'number' && ms >= 0;

function timingsIn(value: unknown): Timings {
  const numbers = (files: unknown): Record<string, number> =>
    recordOf(Object.entries(asFields(files)).filter((each): each is [string, number] => isDuration(each[1])));
  return recordOf(Object.entries(asFields(value)).map(([suite, files]) => [suite, numbers(files)]));
}

const failureIn = ({ suite, file, name, message }: Fields): EarlierFailure => ({
  suite: asText(suite) ?? '',
  file: asText(file),
  name: asText(name) ?? '',
  message: asText(message) ?? '',
});

const numbersIn = (value: unknown): number[] => asList(value).filter((each) => typeof each === 'number');

const runIn = (run: Fields): RecordedRun => ({
  commit: asText(run.commit) ?? '',
  date: asText(run.date) ?? '',
  isComplete: run.isComplete === true,
  outcomes: asText(run.outcomes) ?? '',
  flaky: numbersIn(run.flaky),
  causes: numbersIn(run.causes),
  failures: asList(run.failures).map(asFields).map(failureIn),
  coverage: asNumber(run.coverage),
});

/** Undefined if it is missing or damaged. */
export function decodeHistory(bytes: Uint8Array | undefined): History | 'newer' | undefined {
  try {
    const stored = asFields(bytes && JSON.parse(new TextDecoder().decode(bytes)));
    if (stored.version !== HISTORY_VERSION) return Number(stored.version) > HISTORY_VERSION ? 'newer' : undefined;
    const [ids, runs] = [idsIn(stored.ids), asList(stored.runs).map(asFields).map(runIn)];
    if (ids.length > MOST_LISTED) return undefined;
    return { timings: timingsIn(stored.timings), ids, names: asTexts(stored.names), runs };
  } catch {
    return undefined;
  }
}
