import { SaxesParser, type SaxesTagPlain } from 'saxes';
import type { Format, Sinks, Syntax, XmlFormat, XmlReader } from '../format.js';
import { BrokenReport, CUT_SHORT, checkNesting } from '../limits.js';

/** Of one element's text or one attribute. Both ends are kept: a message leads, and a Python traceback ends. */
const KEPT_TEXT = 1 << 17;

/** Faults that hide no test: control characters in output, and text or further documents after the first. */
const HARMLESS =
  /^(disallowed character\.|malformed character entity|text data outside|documents may contain only one root|the string "\]\]>"|an XML declaration must|the XML declaration must|XML declaration must|expected (one of|the name)|did not expect any more|inappropriately located doctype)/;

const shorten = (text: string): string =>
  text.length > KEPT_TEXT ? `${text.slice(0, KEPT_TEXT / 2)}\n…\n${text.slice(-KEPT_TEXT / 2)}` : text;

/** saxes loads no DTD and expands only XML's five entities; any other entity is a fault. */
class Parser extends SaxesParser {
  override fail(message: string): this {
    if (HARMLESS.test(message)) return this;
    const isEarlyEnd = /^(unclosed tag|unexpected end|document must contain)/.test(message);
    throw new BrokenReport(
      isEarlyEnd ? CUT_SHORT : `is not well-formed XML (line ${this.line}: ${message.replace(/\.$/, '')})`,
    );
  }

  /** saxes gathers a CDATA section, a comment or an attribute whole, whether or not anyone listens. */
  shortenPendingText(): void {
    const state = this as unknown as { text: string; entity: string; name: string };
    if (state.text.length > 2 * KEPT_TEXT) state.text = shorten(state.text);
    if (state.entity.length + state.name.length > KEPT_TEXT) this.fail('a name that never ends');
  }
}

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
