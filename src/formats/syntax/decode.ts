import type { TextDecoder } from 'node:util';
import { decoderFor } from '../../support/encoding.js';
import { withoutColour } from '../../support/text.js';
import { BrokenReport } from '../limits.js';

const LONGEST_COLOUR_CODE = 64;

/** Gives a function that turns a file's chunks into text without colour codes. `start` is the file's first chunk. */
export function textDecoderFor(start: Buffer): (bytes: Buffer, isLast: boolean) => string {
  let decoder: TextDecoder;
  try {
    decoder = decoderFor(start);
  } catch {
    throw new BrokenReport('declares an encoding that is not supported');
  }
  let held = '';
  return (bytes, isLast) => {
    const text = held + decoder.decode(bytes, { stream: true });
    // A colour code may go on in the next chunk.
    const code = isLast ? -1 : text.slice(-LONGEST_COLOUR_CODE).lastIndexOf('\x1b');
    held = code < 0 ? '' : text.slice(-LONGEST_COLOUR_CODE).slice(code);
    return withoutColour(text.slice(0, text.length - held.length));
  };
}
