import { createHash } from 'node:crypto';
import { realpathSync, statSync } from 'node:fs';
import path from 'node:path';
import { groupBy } from '../support/collections.js';
import { chunksOf } from '../support/files.js';

/** Two runs can write the same bytes, unless those hold the time of day. */
const CLOCK = /[T ]\d\d:\d\d:\d\d|"(start|startTime)": ?\d{12}/;

/** What cannot be read is like no other file, and is reported when its turn comes. */
function orElse<T>(fallback: T, read: () => T): T {
  try {
    return read();
  } catch {
    return fallback;
  }
}

export const sizeOf = (file: string): number => orElse(0, () => statSync(file).size);

export const startOf = (file: string): string =>
  orElse('', () => {
    for (const chunk of chunksOf(file)) return chunk.toString('latin1', 0, 4096);
    return '';
  });

const hashOf = (file: string): string =>
  orElse(file, () => {
    const hash = createHash('sha256');
    for (const chunk of chunksOf(file)) hash.update(chunk);
    return hash.digest('hex');
  });

export const isSameFile = (one: string, other: string): boolean =>
  sizeOf(one) === sizeOf(other) && hashOf(one) === hashOf(other);

const alike = (files: readonly string[], keyOf: (file: string) => string): [string, ...string[]][] =>
  groupBy(files, keyOf).filter((group) => group.length > 1);

/** Each file that is a link to an earlier one, or a copy of it in another folder, with that one. */
export function copiesAmong(files: readonly string[]): [copy: string, original: string][] {
  const identityOf = (file: string): string =>
    CLOCK.test(startOf(file)) ? hashOf(file) : orElse(file, () => realpathSync.native(file));
  return alike(files, (file) => path.basename(file))
    .flatMap((namesakes) => alike(namesakes, (file) => String(sizeOf(file))))
    .flatMap((group) => alike(group, identityOf))
    .flatMap(([original, ...copies]) => copies.map((copy): [string, string] => [copy, original]));
}
