import { SaxesParser } from 'saxes';
import { BrokenReport, CUT_SHORT } from '../limits.js';

/** Of one element's text or one attribute. Both ends are kept: a message leads, and a Python traceback ends. */
export const KEPT_TEXT = 1 << 17;

/** Faults that hide no test: control characters in output, and text or further documents after the first. */
const HARMLESS =
  /^(disallowed character\.|malformed character entity|text data outside|documents may contain only one root|the string "\]\]>"|an XML declaration must|the XML declaration must|XML declaration must|expected (one of|the name)|did not expect any more|inappropriately located doctype)/;

/** Characters that stand for themselves in an attribute's value. */
const ORDINARY = /[^\t\n\r"'&<\x85\u2028]*/y;

/** The private members of saxes that are used here. */
interface Internals {
  chunk: string;
  i: number;
  text: string;
  entity: string;
  name: string;
  stateTable: ((this: Internals) => void)[];
  sAttribValueQuoted(this: Internals): void;
}

export const shorten = (text: string): string =>
  text.length > KEPT_TEXT ? `${text.slice(0, KEPT_TEXT / 2)}\n…\n${text.slice(-KEPT_TEXT / 2)}` : text;

/** saxes loads no DTD and expands only XML's five entities; any other entity is a fault. */
export class Parser extends SaxesParser {
  constructor() {
    super();
    const { stateTable, sAttribValueQuoted } = this as unknown as Internals;
    // Most of a report is attribute values, which saxes reads with a call for each character.
    stateTable[stateTable.indexOf(sAttribValueQuoted)] = function (): void {
      ORDINARY.lastIndex = this.i;
      ORDINARY.test(this.chunk);
      this.text += this.chunk.slice(this.i, ORDINARY.lastIndex);
      this.i = ORDINARY.lastIndex;
      sAttribValueQuoted.call(this);
    };
  }

  override fail(message: string): this {
    if (HARMLESS.test(message)) return this;
    const isEarlyEnd = /^(unclosed tag|unexpected end|document must contain)/.test(message);
    throw new BrokenReport(
      isEarlyEnd ? CUT_SHORT : `is not well-formed XML (line ${this.line}: ${message.replace(/\.$/, '')})`,
    );
  }

  /** saxes gathers a CDATA section, a comment or an attribute whole, whether or not anyone listens. */
  shortenPendingText(): void {
    const state = this as unknown as Internals;
    if (state.text.length > 2 * KEPT_TEXT) state.text = shorten(state.text);
    if (state.entity.length + state.name.length > KEPT_TEXT) this.fail('a name that never ends');
  }
}
