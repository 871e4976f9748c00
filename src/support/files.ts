import { closeSync, type Dirent, existsSync, openSync, readdirSync, readSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { StringDecoder } from 'node:string_decoder';
import { relativeTo } from './paths.js';

/** Twice this would put each chunk's text among V8's large objects, which cost a system call each. */
const CHUNK_BYTES = 1 << 15;

/** A file's bytes, a chunk at a time. A chunk is valid until the next is asked for. */
export function* chunksOf(file: string): Generator<Buffer> {
  const descriptor = openSync(file, 'r');
  try {
    const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
    for (let size = readSync(descriptor, buffer); size > 0; size = readSync(descriptor, buffer))
      yield buffer.subarray(0, size);
  } finally {
    closeSync(descriptor);
  }
}

/** For a file that is known to be UTF-8. */
export function* textChunksOf(file: string): Generator<string> {
  const decoder = new StringDecoder();
  for (const chunk of chunksOf(file)) yield decoder.write(chunk);
}

/** Gathers small pieces into writes of a good size. What `write` is given is valid only during that call. */
export class Batches {
  private readonly buffer = Buffer.allocUnsafe(CHUNK_BYTES * 8);
  private used = 0;

  constructor(private readonly write: (piece: string | Uint8Array) => void) {}

  add(piece: string | Uint8Array): void {
    // A character takes three bytes at most. To measure text would be to go through it twice.
    const most = typeof piece === 'string' ? piece.length * 3 : Number.POSITIVE_INFINITY;
    if (this.used + most > this.buffer.length) this.flush();
    if (typeof piece === 'string' && most <= this.buffer.length) this.used += this.buffer.write(piece, this.used);
    else this.write(piece);
  }

  flush(): void {
    if (this.used > 0) this.write(this.buffer.subarray(0, this.used));
    this.used = 0;
  }
}

/** Empty for a folder that cannot be read. */
export function entriesIn(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}

/** As `relativeTo`, also for a path that reaches `root` through a link, as those in /tmp do on macOS. It need not exist. */
export function placeIn(root: string, file: string): string | undefined {
  const [inside, folder] = [relativeTo(root, file), path.dirname(file)];
  if (inside !== undefined || folder === file) return inside;
  const above = placeIn(root, folder);
  if (above !== undefined) return path.posix.join(above, path.basename(file));
  return existsSync(file) ? relativeTo(root, realpathSync.native(file)) : undefined;
}
