import { TextDecoder } from 'node:util';
import { ResultType, Sniffer } from 'encoding-sniffer/sniffer';

/** Room for an XML declaration, and too little for HTML that a file quotes to have a say. */
const DECLARATION_BYTES = 100;

/** For a file that begins with `start`: by its byte order mark, else its declared encoding, else UTF-8. */
export function decoderFor(start: Uint8Array): TextDecoder {
  // The sniffer's own default would load its table of encodings for every file.
  const sniffer = new Sniffer({ maxBytes: DECLARATION_BYTES });
  sniffer.write(start);
  return new TextDecoder(sniffer.resultType === ResultType.DEFAULT ? 'utf-8' : sniffer.encoding);
}

/** A whole small file as text. Unless it streams, Node 20 takes Windows-1252 for Latin-1. */
export const decodeText = (bytes: Uint8Array): string => decoderFor(bytes).decode(bytes, { stream: true });
