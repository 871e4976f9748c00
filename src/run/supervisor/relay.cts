import { EOL } from 'node:os';
import type { Readable } from 'node:stream';

/** `exec()` takes quadratic time on output without a line end, so longer lines are broken. */
const LONGEST_LINE = 1 << 18;

/** Copies `source` to standard output in whole lines, so that two never mix within one. Gives a function that flushes. */
export function relayLines(source: Readable, onData: () => void): () => void {
  let pending = '';
  const send = (lines: string): void => {
    // exec() looks for the system's own line end.
    if (process.stdout.write(EOL === '\n' ? lines : lines.replace(/\r?\n/g, EOL))) return;
    source.pause();
    process.stdout.once('drain', () => source.resume());
  };
  const flush = (): void => {
    if (pending) send(`${pending}\n`);
    pending = '';
  };
  source.setEncoding('utf8').on('data', (chunk: string) => {
    onData();
    const end = chunk.lastIndexOf('\n') + 1;
    if (end > 0) {
      send(pending + chunk.slice(0, end));
      pending = '';
    }
    pending += chunk.slice(end);
    if (pending.length > LONGEST_LINE) flush();
  });
  source.on('end', flush);
  return flush;
}
