import { decodeXML } from 'entities/decode';
import { type GetContext, Parser } from 'saxen';
import { SaxesParser } from 'saxes';
import { messageOf } from '../../support/text.js';
import type { Attributes } from '../format.js';
import { BrokenReport, CUT_SHORT, checkNesting } from '../limits.js';
import { KEPT_TEXT, shorten, XmlBuffer } from './xml-buffer.js';

export interface XmlListener {
  open(name: string, attributes: Attributes, depth: number): void;
  close(name: string, depth: number): void;
  /** Text is decoded only while this holds. */
  readonly wantsText: boolean;
  text(text: string): void;
}

const CHUNK_LENGTH = 1 << 16;
const ENTITIES = ['&#', '&amp;', '&lt;', '&gt;', '&quot;', '&apos;'];
/** Follows each piece. Once saxen has reported it, it holds nothing back. */
const END_OF_PIECE = '\0';

const isKnownEntity = (text: string, at: number): boolean => ENTITIES.some((entity) => text.startsWith(entity, at));

function countLines(text: string): number {
  let count = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count += 1;
  return count;
}

/** For the rare tag that saxen warns about: saxes is slower, but knows all that XML allows, such as `name = "a"`. */
function strictAttributes(tag: string): Attributes {
  let attributes: Attributes | undefined;
  const parser = new SaxesParser({ position: false, xmlns: false } as const);
  parser.on('opentag', (opened) => {
    attributes = opened.attributes;
  });
  parser.write(tag);
  if (!attributes) throw new Error('a quote is not closed');
  return attributes;
}

/** Streams any number of documents, and passes over text around them. No DTD is loaded, and no entity of one is known. */
export class XmlParser {
  private readonly parser = new Parser();
  private readonly buffer = new XmlBuffer((piece) => this.parse(piece));
  private depth = 0;
  private lines = 1;
  private isRootDue = true;
  private isPieceRead = false;

  constructor(listener: XmlListener) {
    const onText = (text: string): void => listener.text(text.replace(/\r\n?/g, '\n'));
    this.parser
      .on('openTag', (name, attributes, _decode, _isEmpty, at) => {
        checkNesting(++this.depth);
        this.isRootDue = false;
        listener.open(name, this.attributesOf(attributes, at), this.depth);
      })
      .on('closeTag', (name) => listener.close(name, this.depth--))
      .on('text', (text, _decode, at) => {
        if (listener.wantsText) onText(this.decode(text, at));
        else this.checkEntities(text, at);
      })
      .on('cdata', (text) => listener.wantsText && onText(shorten(text)))
      .on('comment', (text) => {
        this.isPieceRead = text === END_OF_PIECE;
      })
      .on('question', (text) => {
        this.isRootDue ||= text.startsWith('<?xml ');
      })
      .on('error', (error, at) => this.fail(error.message, at))
      .on('warn', (warning) => {
        // Outside of an element, the warning is about the text there.
        if (this.depth > 0) throw warning;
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

  end(): void {
    const rest = this.buffer.text;
    if (rest.startsWith('<!') || (rest.startsWith('<') && !rest.includes('>'))) throw new BrokenReport(CUT_SHORT);
    // Text after the last tag has no use, and may end in half an entity.
    this.parse(rest.slice(0, rest.lastIndexOf('>') + 1));
    if (this.depth > 0 || this.isRootDue) throw new BrokenReport(CUT_SHORT);
  }

  private parse(piece: string): void {
    this.isPieceRead = false;
    // Joined, it is one flat string, which V8 reads faster than a slice or a sum.
    this.parser.write([piece, `<!--${END_OF_PIECE}-->`].join(''));
    if (!this.isPieceRead) throw new BrokenReport('is not well-formed XML (a tag does not end)');
  }

  private attributesOf(read: () => Record<string, string>, at: GetContext): Attributes {
    let attributes: Record<string, string>;
    try {
      attributes = read();
    } catch {
      try {
        return strictAttributes(at().data);
      } catch (fault) {
        this.fail(messageOf(fault).replace(/\.$/, ''), at);
      }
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
    for (let start = text.indexOf('&'); start >= 0; start = text.indexOf('&', start + 1))
      if (!isKnownEntity(text, start)) this.fail('undefined entity', at);
  }

  private fail(fault: string, at: GetContext): never {
    const line = this.lines - countLines(this.buffer.text) + at().line;
    throw new BrokenReport(`is not well-formed XML (line ${line}: ${fault})`);
  }
}
