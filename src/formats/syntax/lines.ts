import { LineSplitter } from '../../support/lines.js';
import { asFields, type Fields, tryJson } from '../../support/values.js';
import type { LineFormat, LineReader, Sinks, Syntax } from '../format.js';
import { BrokenReport, CUT_SHORT } from '../limits.js';

/** A longer line is output, not a record, and is cut. */
const LONGEST_LINE = 1 << 24;

/** `head` is the start of the text. If it has no `\n`, lines end in `\r`. */
export async function lineSyntax(format: LineFormat, sinks: Sinks, head: string): Promise<Syntax> {
  const reader = await format.reader(sinks);
  const hasLineFeeds = head.includes('\n');
  let last: string | undefined;
  const splitter = new LineSplitter((line) => {
    last = line.startsWith('\ufeff') ? line.slice(1) : line;
    reader.line(last);
  }, LONGEST_LINE);
  return {
    write: (chunk) => splitter.write(hasLineFeeds ? chunk : chunk.replaceAll('\r', '\n')),
    end() {
      last = undefined;
      splitter.end();
      reader.end(last);
      return format.name;
    },
  };
}

/** A reader for a format of one JSON object a line. Other lines are no damage, unless one starts a last object. */
export function jsonLines(events: {
  read(event: Fields): void;
  readText?(line: string): void;
  end(): void;
}): LineReader {
  return {
    line(text) {
      // Test output without a line end can stand before an event.
      const start = text.indexOf('{"');
      const event = tryJson(start > 0 && !text.startsWith('{') ? text.slice(start) : text);
      if (event === undefined) events.readText?.(text);
      else events.read(asFields(event));
    },
    end(unterminated) {
      events.end();
      if (unterminated?.trimStart().startsWith('{') && tryJson(unterminated) === undefined)
        throw new BrokenReport(CUT_SHORT);
    },
  };
}
