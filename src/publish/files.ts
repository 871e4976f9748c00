import { closeSync, openSync, renameSync, rmSync, writeFileSync } from 'node:fs';

const BATCH = 1 << 16;

/** Joins small pieces into writes of a good size. */
export function writeInBatches(pieces: Iterable<string>, write: (text: string) => void): void {
  let pending = '';
  for (const piece of pieces) {
    pending += piece;
    if (pending.length < BATCH) continue;
    write(pending);
    pending = '';
  }
  write(pending);
}

/** A reader sees the old file or the new one, never a part. A symbolic link in its place is replaced, not followed. */
export function writeAtomically(file: string, pieces: Iterable<string>): void {
  const draft = `${file}.${process.pid}.tmp`;
  const descriptor = openSync(draft, 'wx');
  try {
    try {
      writeInBatches(pieces, (text) => writeFileSync(descriptor, text));
    } finally {
      closeSync(descriptor);
    }
    renameSync(draft, file);
  } catch (cause) {
    rmSync(draft, { force: true });
    throw cause;
  }
}
