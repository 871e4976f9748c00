import type { Output } from '../model/execution.js';
import type { Redactor } from '../support/redactor.js';
import { plain } from '../support/text.js';

const HEAD_LINES = 50;
const TAIL_LINES = 200;
const LINE_LENGTH = 1000;

/** Keeps the beginning and the end of a suite's output, however long it gets. */
export class OutputBuffer {
  private readonly head: string[] = [];
  private readonly ring: string[] = [];
  private afterHead = 0;

  add(line: string): void {
    if (this.head.length < HEAD_LINES) this.head.push(line);
    else this.ring[this.afterHead++ % TAIL_LINES] = line;
  }

  finish(redactor: Redactor): Output {
    const oldest = this.afterHead > TAIL_LINES ? this.afterHead % TAIL_LINES : 0;
    const tail = [...this.ring.slice(oldest), ...this.ring.slice(0, oldest)];
    // A carriage return rewrites the line on a terminal, so only the last version counts.
    const shown = (line: string): string => plain(line.slice(line.trimEnd().lastIndexOf('\r') + 1)).trimEnd();
    // Redacted as one text, since a secret may span lines.
    const clean = (lines: string[]): string[] =>
      lines.length === 0
        ? []
        : redactor
            .redact(lines.map(shown).join('\n'))
            .split('\n')
            .map((line) => redactor.clip(line, LINE_LENGTH));
    const omitted = this.afterHead - tail.length;
    return omitted === 0
      ? { head: clean([...this.head, ...tail]), omitted, tail: [] }
      : { head: clean(this.head), omitted, tail: clean(tail) };
  }
}
