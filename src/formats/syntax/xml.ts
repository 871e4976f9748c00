import { decodeXML } from 'entities/decode';
import { type GetContext, Parser } from 'saxen';
import { messageOf } from '../../support/text.js';
import type { Attributes, Sinks, Syntax, XmlFormat, XmlReader } from '../format.js';
import { BrokenReport, CUT_SHORT, checkNesting } from '../limits.js';
import { KEPT_TEXT, shorten, XmlBuffer } from './xml-buffer.js';

const CHUNK_LENGTH = 1 << 16;
const UNKNOWN_ENTITY = /&(?!#|amp;|lt;|gt;|quot;|apos;)/;
const ATTRIBUTE = /\s+([^\s="']+)\s*=\s*(?:"([^"]*)"|'([^']*)')/gy;
/** Follows each piece. Once saxen has reported it, it holds nothing back. */
const END_OF_PIECE = '\0';

function countLines(text: string): number {
  let count = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count += 1;
  return count;
}

/** For a tag that saxen warns about, though XML may allow it, such as `<a ü = "b">`. Undefined if it is damaged. */
function unusualAttributes(tag: string): Record<string, string> | undefined {
  const text = tag.slice(tag.search(/\s/), tag.endsWith('/>') ? -2 : -1);
  const pairs = [...text.matchAll(ATTRIBUTE)].map(([, name, double, single]) => [name, double ?? single]);
  const attributes = Object.fromEntries(pairs);
  return !text.replace(ATTRIBUTE, '').trim() && Object.keys(attributes).length === pairs.length
    ? attributes
    : undefined;
}

/**
 * Streams any number of documents, each into the reader of the format that its root shows, and passes over text
 * around them. No DTD is loaded, and no entity of one is known.
 */
export class XmlSyntax implements Syntax {
  private readonly parser = new Parser();
  private readonly buffer = new XmlBuffer((piece) => this.parse(piece));
  private found?: string;
  private reader?: XmlReader;
  /** The local names of the open elements. */
  private readonly names: string[] = [];
  /** That of the element whose text the reader has asked for, or else zero. */
  private textDepth = 0;
  private last = { name: '', local: '' };
  private text = '';
  private lines = 1;
  private isRootDue = true;
  private isPieceRead = false;
  private mayHaveUnknownEntity = false;

  constructor(
    private readonly formats: readonly XmlFormat[],
    private readonly sinks: Sinks,
  ) {
    this.parser
      .on('openTag', (name, read, _decode, _isEmpty, at) =>
        this.open(this.localName(name), this.attributesOf(read, at)),
      )
      .on('closeTag', () => this.close())
      .on('text', (text, _decode, at) =>
        this.textDepth ? this.keep(this.decode(text, at)) : this.checkEntities(text, at),
      )
      .on('cdata', (text) => this.textDepth && this.keep(shorten(text)))
      .on('comment', (text) => {
        this.isPieceRead = text === END_OF_PIECE;
        if (!this.isPieceRead && this.names.length > 0) this.reader?.comment?.(text);
      })
      .on('question', (text) => {
        this.isRootDue ||= text.startsWith('<?xml ');
      })
      .on('error', (error, at) => this.fail(error.message, at))
      .on('warn', (warning) => {
        // Any other warning is about an attribute, and so is caught in `attributesOf`.
        if (!warning.message.includes('outside of root')) throw warning;
      });
  }

  write(text: string): void {
    // To say where it is, saxen reads all that it was given up to there.
    for (let start = 0; start < text.length; start += CHUNK_LENGTH) {
      const chunk = text.slice(start, start + CHUNK_LENGTH);
      this.lines += countLines(chunk);
      this.buffer.write(chunk);
    }
  }

  end(): string | undefined {
    const rest = this.buffer.text;
    if (rest.startsWith('<!') || (rest.startsWith('<') && !rest.includes('>'))) throw new BrokenReport(CUT_SHORT);
    // Text after the last tag has no use, and may end in half an entity.
    this.parse(rest.slice(0, rest.lastIndexOf('>') + 1));
    if (this.names.length > 0 || this.isRootDue) throw new BrokenReport(CUT_SHORT);
    return this.found;
  }

  private open(name: string, attributes: Attributes): void {
    const depth = this.names.push(name);
    checkNesting(depth);
    this.isRootDue = false;
    if (depth === 1) {
      const format = this.formats.find((candidate) => candidate.hasRoot(name, attributes));
      this.found ??= format?.name;
      this.reader = format?.reader(this.sinks);
    }
    if (this.reader?.open(name, attributes)) [this.textDepth, this.text] = [depth, ''];
  }

  /** Neighbours share one string, which a reader then compares at no cost. */
  private localName(name: string): string {
    if (name !== this.last.name) this.last = { name, local: name.slice(name.indexOf(':') + 1) };
    return this.last.local;
  }

  private keep(text: string): void {
    this.text = shorten(this.text + text.replace(/\r\n?/g, '\n'));
  }

  private close(): void {
    const hasText = this.textDepth === this.names.length;
    if (hasText) this.textDepth = 0;
    const name = this.names.pop() ?? '';
    this.reader?.close?.(name, hasText ? this.text : '');
    if (this.names.length === 0) this.reader?.end?.();
  }

  private parse(piece: string): void {
    this.isPieceRead = false;
    this.mayHaveUnknownEntity = UNKNOWN_ENTITY.test(piece);
    // Joined, it is one flat string, which V8 reads faster than a slice or a sum.
    this.parser.write([piece, `<!--${END_OF_PIECE}-->`].join(''));
    if (!this.isPieceRead) throw new BrokenReport('is not well-formed XML (a tag does not end)');
  }

  private attributesOf(read: () => Record<string, string>, at: GetContext): Attributes {
    let attributes: Record<string, string>;
    try {
      attributes = read();
    } catch (warning) {
      attributes = unusualAttributes(at().data) ?? this.fail(messageOf(warning), at);
    }
    for (const name in attributes) {
      const value = attributes[name] ?? '';
      if (value.length > KEPT_TEXT || value.includes('&')) attributes[name] = this.decode(value, at);
    }
    return attributes;
  }

  private decode(text: string, at: GetContext): string {
    this.checkEntities(text, at);
    return decodeXML(shorten(text));
  }

  private checkEntities(text: string, at: GetContext): void {
    if (this.mayHaveUnknownEntity && UNKNOWN_ENTITY.test(text)) this.fail('undefined entity', at);
  }

  private fail(fault: string, at: GetContext): never {
    const line = this.lines - countLines(this.buffer.text) + at().line;
    throw new BrokenReport(`is not well-formed XML (line ${line}: ${fault})`);
  }
}
