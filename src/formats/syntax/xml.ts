import type { SaxesTagPlain } from 'saxes';
import type { Format, Sinks, Syntax, XmlFormat, XmlReader } from '../format.js';
import { checkNesting } from '../limits.js';
import { KEPT_TEXT, Parser, shorten } from './xml-parser.js';

const localName = (name: string): string => (name.includes(':') ? name.slice(name.indexOf(':') + 1) : name);

/** Streams XML into the reader of whichever format each root element shows. */
export class XmlSyntax implements Syntax {
  private readonly parser = new Parser();
  private readonly found: Format[] = [];
  private reader?: XmlReader;
  private depth = 0;
  private capturedDepth = 0;
  private captured = '';

  constructor(
    private readonly formats: readonly XmlFormat[],
    private readonly sinks: Sinks,
  ) {
    this.parser.on('opentag', (tag) => this.open(tag as SaxesTagPlain));
    this.parser.on('closetag', (tag) => this.close(tag.name));
    this.parser.on('cdata', this.capture);
  }

  write(chunk: string): void {
    this.parser.write(chunk);
    this.parser.shortenPendingText();
  }

  end(): Format[] {
    this.parser.close();
    return this.found;
  }

  private readonly capture = (text: string): void => {
    if (this.capturedDepth === 0) return;
    this.captured += text;
    if (this.captured.length > 2 * KEPT_TEXT) this.captured = shorten(this.captured);
  };

  private open({ name, attributes }: SaxesTagPlain): void {
    const local = localName(name);
    checkNesting(++this.depth);
    if (this.depth === 1) {
      const format = this.formats.find((candidate) => candidate.hasRoot(local, attributes));
      if (format) this.found.push(format);
      this.reader = format?.reader(this.sinks);
    }
    if (!this.reader?.open(local, attributes)) return;
    this.capturedDepth = this.depth;
    this.captured = '';
    this.parser.on('text', this.capture);
  }

  private close(name: string): void {
    const isCaptured = this.capturedDepth === this.depth;
    if (isCaptured) {
      this.capturedDepth = 0;
      this.parser.off('text');
    }
    this.reader?.close(localName(name), isCaptured ? this.captured : '');
    if (--this.depth === 0) this.reader?.end?.();
  }
}
