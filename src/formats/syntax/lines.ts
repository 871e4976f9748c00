import { LineSplitter } from '../../support/lines.js';
import { asFields, type Fields, tryJson } from '../../support/values.js';
import type { Format, LineReader, Syntax } from '../format.js';
import { BrokenReport, CUT_SHORT } from '../limits.js';

/** A longer line is output, not a record, and is cut. */
const LONGEST_LINE = 1 << 24;

export class LineSyntax implements Syntax {
  private readonly splitter: LineSplitter;
  private last?: string;

  /** `lineEnd` is `\r` for a file that has no other. */
  constructor(
    private readonly format: Format,
    private readonly reader: LineReader,
    private readonly lineEnd: string,
  ) {
    this.splitter = new LineSplitter((line) => {
      this.last = line.startsWith('\ufeff') ? line.slice(1) : line;
      this.reader.line(this.last);
    }, LONGEST_LINE);
  }

  write(chunk: string): void {
    this.splitter.write(this.lineEnd === '\r' ? chunk.replaceAll('\r', '\n') : chunk);
  }

  end(): Format[] {
    this.last = undefined;
    this.splitter.end();
    this.reader.end(this.last);
    return [this.format];
  }
}

/** A reader for a format of one JSON object a line. Other lines are passed over, unless one is the start of a last object. */
export function jsonLines(events: { read(event: Fields): void; end(): void }): LineReader {
  return {
    line(text) {
      // Test output without a line end can stand before an event.
      const start = text.indexOf('{"');
      const event = tryJson(start > 0 && !text.startsWith('{') ? text.slice(start) : text);
      if (event !== undefined) events.read(asFields(event));
    },
    end(unterminated) {
      events.end();
      if (unterminated?.trimStart().startsWith('{') && tryJson(unterminated) === undefined)
        throw new BrokenReport(CUT_SHORT);
    },
  };
}
