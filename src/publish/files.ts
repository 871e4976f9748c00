import { closeSync, openSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { Batches } from '../support/files.js';

export type Piece = string | Uint8Array;

export function writeInBatches(pieces: Iterable<Piece>, write: (piece: Piece) => void): void {
  const batches = new Batches(write);
  for (const piece of pieces) batches.add(piece);
  batches.flush();
}

/** A reader sees the old file or the new one, never a part. A symbolic link in its place is replaced, not followed. */
export function writeAtomically(file: string, pieces: Iterable<Piece>): void {
  const draft = `${file}.${process.pid}.tmp`;
  const descriptor = openSync(draft, 'wx');
  try {
    try {
      writeInBatches(pieces, (piece) => writeFileSync(descriptor, piece));
    } finally {
      closeSync(descriptor);
    }
    renameSync(draft, file);
  } catch (cause) {
    rmSync(draft, { force: true });
    throw cause;
  }
}
