// biome-ignore-all lint/suspicious/noControlCharactersInRegex: colour codes are removed here
import { isAscii, isUtf8, transcode } from 'node:buffer';
import { TextDecoder } from 'node:util';
import { sniffEncoding } from '../../support/encoding.js';
import { BrokenReport } from '../limits.js';

export type Decode = (bytes: Buffer, isLast: boolean) => string;

const UTF8_OR_BYTE = /[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3}|([\x80-\xff])/g;
const COLOUR_CODE = /\x1b\[[0-?]{0,60}[@-~]/g;
const UNFINISHED_CODE = /\x1b(\[[0-?]{0,60})?$/;

/** UTF-8, in which any byte that is not is taken for Windows-1252: many tools declare the one and write the other. */
function lenientUtf8(): Decode {
  let held = Buffer.alloc(0);
  let legacy: TextDecoder | undefined;
  const mend = (sequence: string, stray?: string): string => {
    legacy ??= new TextDecoder('windows-1252');
    const bytes = Buffer.from(sequence, 'latin1');
    return stray ? legacy.decode(bytes, { stream: true }) : bytes.toString();
  };
  return (chunk, isLast) => {
    const bytes = held.length > 0 ? Buffer.concat([held, chunk]) : chunk;
    // The last character may go on in the next chunk.
    const lead = isLast ? -1 : bytes.subarray(-3).findLastIndex((byte) => byte >= 0xc0);
    const end = lead < 0 ? bytes.length : Math.max(0, bytes.length - 3) + lead;
    held = Buffer.from(bytes.subarray(end));
    const whole = bytes.subarray(0, end);
    if (isAscii(whole)) return whole.toString('latin1');
    // This takes a quarter of the time of V8's own UTF-8 decoder.
    if (isUtf8(whole)) return transcode(whole, 'utf8', 'utf16le').toString('utf16le');
    return whole.toString('latin1').replace(UTF8_OR_BYTE, mend);
  };
}

function decoderOf(label: string): Decode {
  try {
    const decoder = new TextDecoder(label);
    return (bytes, isLast) => decoder.decode(bytes, { stream: true }) + (isLast ? decoder.decode() : '');
  } catch {
    throw new BrokenReport(`declares the encoding "${label}", which is not known`);
  }
}

/** The bytes themselves outweigh a declaration, which is often left over from before a shell re-encoded the file. */
function encodingOf(start: Buffer): string {
  const declared =
    /<\?xml[^>]*\sencoding\s*=\s*["']([\w.:-]+)["']/.exec(start.toString('latin1', 0, 4096))?.[1] ?? 'utf-8';
  return sniffEncoding(start) ?? (/^(utf|ucs|unicode|(us-)?ascii)/i.test(declared) ? 'utf-8' : declared);
}

/** Gives a function that turns a file's chunks into text without colour codes. `start` is the file's first chunk. */
export function textDecoderFor(start: Buffer): Decode {
  const encoding = encodingOf(start);
  const decode = encoding === 'utf-8' ? lenientUtf8() : decoderOf(encoding);
  let held = '';
  return (bytes, isLast) => {
    const text = held + decode(bytes, isLast);
    held = '';
    if (!text.includes('\x1b')) return text;
    if (!isLast) held = UNFINISHED_CODE.exec(text.slice(-64))?.[0] ?? '';
    return text.slice(0, text.length - held.length).replace(COLOUR_CODE, '');
  };
}
