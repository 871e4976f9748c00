import { closeSync, openSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { encoded } from '../support/files.js';

const BATCH = 1 << 15;

export type Piece = string | Uint8Array;

/** Joins small pieces of text into writes of a good size. */
export function writeInBatches(pieces: Iterable<Piece>, write: (piece: Piece) => void): void {
  let pending = '';
  for (const piece of pieces) {
    if (typeof piece === 'string') pending += piece;
    if (typeof piece === 'string' && pending.length < BATCH) continue;
    if (pending) write(pending);
    if (typeof piece !== 'string') write(piece);
    pending = '';
  }
  write(pending);
}

/** A reader sees the old file or the new one, never a part. A symbolic link in its place is replaced, not followed. */
export function writeAtomically(file: string, pieces: Iterable<Piece>): void {
  const draft = `${file}.${process.pid}.tmp`;
  const descriptor = openSync(draft, 'wx');
  try {
    try {
      writeInBatches(pieces, (piece) => writeFileSync(descriptor, typeof piece === 'string' ? encoded(piece) : piece));
    } finally {
      closeSync(descriptor);
    }
    renameSync(draft, file);
  } catch (cause) {
    rmSync(draft, { force: true });
    throw cause;
  }
}
