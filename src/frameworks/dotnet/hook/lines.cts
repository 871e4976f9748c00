import { closeSync, openSync, readSync } from 'node:fs';
import { StringDecoder } from 'node:string_decoder';

/** The lines of a file of any size. */
export function* linesOf(file: string): Generator<string> {
  const [descriptor, buffer, decoder] = [openSync(file, 'r'), Buffer.alloc(1 << 16), new StringDecoder()];
  let pending = '';
  try {
    for (let size = readSync(descriptor, buffer); size > 0; size = readSync(descriptor, buffer)) {
      const lines = (pending + decoder.write(buffer.subarray(0, size))).split(/\r?\n/);
      pending = lines.pop() ?? '';
      yield* lines;
    }
    yield pending;
  } finally {
    closeSync(descriptor);
  }
}
