import { gunzipSync, gzipSync } from 'node:zlib';

const MOST_UNPACKED_BYTES = 16e6;

/** Text as Base64 of gzip. */
export const pack = (text: string): string => gzipSync(text, { level: 1 }).toString('base64');

/** Throws if it is damaged. */
export const unpack = (packed: string): string =>
  gunzipSync(Buffer.from(packed, 'base64'), { maxOutputLength: MOST_UNPACKED_BYTES }).toString();
