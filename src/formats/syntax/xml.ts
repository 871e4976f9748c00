import type { Attributes, Format, Sinks, Syntax, XmlFormat, XmlReader } from '../format.js';
import { shorten } from './xml-buffer.js';
import { type XmlListener, XmlParser } from './xml-parser.js';

const localName = (name: string): string => name.slice(name.indexOf(':') + 1);

/** Streams XML into the reader of whichever format each root element shows. */
export class XmlSyntax implements Syntax, XmlListener {
  private readonly parser = new XmlParser(this);
  private readonly found: Format[] = [];
  private reader?: XmlReader;
  private capturedDepth = 0;
  private captured = '';

  constructor(
    private readonly formats: readonly XmlFormat[],
    private readonly sinks: Sinks,
  ) {}

  write(chunk: string): void {
    this.parser.write(chunk);
  }

  end(): Format[] {
    this.parser.end();
    return this.found;
  }

  get wantsText(): boolean {
    return this.capturedDepth > 0;
  }

  text(text: string): void {
    this.captured = shorten(this.captured + text);
  }

  open(name: string, attributes: Attributes, depth: number): void {
    const local = localName(name);
    if (depth === 1) {
      const format = this.formats.find((candidate) => candidate.hasRoot(local, attributes));
      if (format) this.found.push(format);
      this.reader = format?.reader(this.sinks);
    }
    if (!this.reader?.open(local, attributes)) return;
    this.capturedDepth = depth;
    this.captured = '';
  }

  close(name: string, depth: number): void {
    const isCaptured = this.capturedDepth === depth;
    if (isCaptured) this.capturedDepth = 0;
    this.reader?.close(localName(name), isCaptured ? this.captured : '');
    if (depth === 1) this.reader?.end?.();
  }
}
