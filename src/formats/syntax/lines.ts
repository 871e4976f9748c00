import { LineSplitter } from '../../support/lines.js';
import { asFields, type Fields, tryJson } from '../../support/values.js';
import type { Format, LineFormat, LineReader, Sinks, Syntax } from '../format.js';
import { BrokenReport, CUT_SHORT } from '../limits.js';

/** A longer line is output, not a record, and is cut. */
const LONGEST_LINE = 1 << 24;

export class LineSyntax implements Syntax {
  private readonly reader: LineReader;
  private readonly splitter: LineSplitter;
  private last?: string;

  /** `lineEnd` is `\r` for a file that has no other. */
  constructor(
    private readonly format: LineFormat,
    sinks: Sinks,
    private readonly lineEnd: string,
  ) {
    this.reader = format.reader(sinks);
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
export function jsonLines(onEvent: (event: Fields) => void, onEnd: () => void): LineReader {
  return {
    line(text) {
      // Test output without a line end can stand before an event.
      const start = text.indexOf('{"');
      const event = tryJson(start > 0 && !text.startsWith('{') ? text.slice(start) : text);
      if (event !== undefined) onEvent(asFields(event));
    },
    end(unterminated) {
      onEnd();
      if (unterminated?.trimStart().startsWith('{') && tryJson(unterminated) === undefined)
        throw new BrokenReport(CUT_SHORT);
    },
  };
}
