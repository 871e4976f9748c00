import { statSync } from 'node:fs';
import { chunksOf } from '../support/files.js';
import type { Format, Sinks, Syntax } from './format.js';
import { JSON_FORMATS, LINE_FORMATS, XML_FORMATS } from './index.js';
import { BrokenReport, LIMITS, LimitExceeded } from './limits.js';
import { textDecoderFor } from './syntax/decode.js';
import { LineSyntax } from './syntax/lines.js';
import { XmlSyntax } from './syntax/xml.js';

/** How far into a file its document may start. */
const LONGEST_BANNER = 1 << 20;

/** A file with one of these names promises a document, so anything else in it is damage and not another kind of file. */
const PROMISES_A_DOCUMENT = /\.(xml|trx|json|jsonl|ndjson|tap|info|lcov)$/i;

const XML_START =
  /<\?xml\s|^[ \t\ufeff]*<(?:!--|!DOCTYPE|(?:\w+:)?(?:test-?(?:suites?|run|results)|assembl(?:y|ies)|coverage(?:Session)?|report)[\s/>])|(?<![\s\S])\s*<[A-Za-z?]/im;
const JSON_START = /^[ \t\ufeff]*\{\s*(["}]|$(?![\s\S]))|(?<![\s\S])\s*\[\s*["{[\]\d]/m;
const HTML_START = /^\s*<(!doctype html|html)/i;

/** A file's bytes, one chunk after another. A chunk is valid until the next is asked for. */
export type Chunks = Iterator<Buffer>;

function takeHead(chunks: Chunks): Buffer {
  const parts: Buffer[] = [];
  for (let size = 0; size < LONGEST_BANNER; ) {
    const { done, value } = chunks.next();
    if (done) break;
    parts.push(Buffer.from(value));
    size += value.length;
  }
  return Buffer.concat(parts);
}

/** Chooses by whatever starts first, since a document may quote one of another kind. Gives the text to start with. */
async function sniff(head: string, holds: Format['holds'], sinks: Sinks): Promise<[Syntax, string] | undefined> {
  const wanted = <F extends Format>(formats: readonly F[]): F[] => formats.filter((format) => format.holds === holds);
  const find = (pattern: RegExp, text: string): number => pattern.exec(text)?.index ?? Number.POSITIVE_INFINITY;
  if (HTML_START.test(head)) throw new NoDocument();
  const xmlAt = find(XML_START, head);
  const before = head.slice(0, xmlAt);
  const jsonAt = find(JSON_START, before);
  // A line of JSON may be a log entry in the banner of an event stream, so only a document that spans lines wins over one.
  const spansLines = jsonAt < xmlAt && /^\s*[{[]\s*?[\r\n]/.test(before.slice(jsonAt, jsonAt + 200));
  const lineFormat = LINE_FORMATS.find(({ signature }) =>
    signature.test(spansLines ? before.slice(0, jsonAt) : before),
  );
  if (lineFormat) {
    return lineFormat.holds === holds
      ? [new LineSyntax(lineFormat, await lineFormat.reader(sinks), head.includes('\n') ? '\n' : '\r'), head]
      : undefined;
  }
  const isBannerOfXml =
    Number.isFinite(xmlAt) &&
    /^\s*<(\?xml|test)/i.test(head.slice(xmlAt, xmlAt + 200)) &&
    /(^|\n)\s*$/.test(before.slice(-200));
  if (jsonAt < xmlAt && !isBannerOfXml) {
    const { JsonSyntax } = await import('./syntax/json.js');
    return [new JsonSyntax(wanted(JSON_FORMATS), sinks), head.slice(jsonAt).replace(/^[\s\ufeff]+/, '')];
  }
  if (!Number.isFinite(xmlAt)) throw new NoDocument();
  return [new XmlSyntax(wanted(XML_FORMATS), sinks), head.slice(head.indexOf('<', xmlAt))];
}

class NoDocument extends BrokenReport {
  constructor() {
    super('holds text, but no report');
  }
}

/**
 * Reads results or coverage in any known format into `sinks`, and gives the formats found: none for a well-formed
 * file of another kind. Throws `BrokenReport` for a file that is damaged, after what could be read has been delivered.
 */
export async function readChunks(
  chunks: Chunks,
  name: string,
  holds: Format['holds'],
  sinks: Sinks,
): Promise<Format[]> {
  const start = takeHead(chunks);
  const decode = textDecoderFor(start);
  const head = decode(start, start.length < LONGEST_BANNER).replace(/^\ufeff/, '');
  if (!/[^\s\0]/.test(head)) throw new BrokenReport('is empty');
  const sniffed = await sniff(head, holds, sinks).catch((cause) => {
    if (cause instanceof NoDocument && !PROMISES_A_DOCUMENT.test(name)) return undefined;
    throw cause;
  });
  if (!sniffed) return [];
  const [syntax, text] = sniffed;
  syntax.write(text);
  for (let next = chunks.next(); !next.done; next = chunks.next()) syntax.write(decode(next.value, false));
  syntax.write(decode(Buffer.alloc(0), true));
  return syntax.end();
}

export async function readFile(file: string, holds: Format['holds'], sinks: Sinks): Promise<Format[]> {
  if (statSync(file).size > LIMITS.fileBytes)
    throw new LimitExceeded(`is larger than ${LIMITS.fileBytes / 2 ** 30} GiB`);
  const chunks = chunksOf(file);
  try {
    return await readChunks(chunks, file, holds, sinks);
  } finally {
    chunks.return(undefined);
  }
}
