/** The encoding that the first bytes of a file give away: a byte order mark, or the zero bytes of UTF-16. */
export function sniffEncoding(start: Uint8Array): 'utf-8' | 'utf-16le' | 'utf-16be' | undefined {
  const [a, b, c, d] = start;
  if (a === 0xef && b === 0xbb && c === 0xbf) return 'utf-8';
  if ((a === 0xff && b === 0xfe) || (a && b === 0 && c && d === 0)) return 'utf-16le';
  if ((a === 0xfe && b === 0xff) || (a === 0 && b && c === 0 && d)) return 'utf-16be';
  return undefined;
}

/** A whole small file as text, without its byte order mark. What is not Unicode is taken for Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  const marked = sniffEncoding(bytes);
  try {
    return new TextDecoder(marked, { fatal: marked === undefined }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes, { stream: true });
  }
}
