import path from 'node:path';
import { splitStack } from '../../hooks/errors.cjs';
import type { EventStream } from '../../hooks/events.cjs';

const MOST = { errors: 100, text: 1 << 15 };

/** Deno's JUnit report leaves out an error that no test has caught. Only its closing summary has it. */
export class Summary {
  private readonly started = new Set<string>();
  private errors: { file: string; text: string }[] = [];
  private open?: { text: string };
  private isWhole = false;

  read(line: string): void {
    const started = /^running [1-9]\d* tests? from (.+)$/.exec(line)?.[1];
    const file = /^(.+) \(uncaught error\)$/.exec(line)?.[1];
    if (started) this.started.add(started);
    // An earlier summary is that of a run which a test has started.
    else if (line === ' ERRORS ') [this.errors, this.open] = [[], undefined];
    else if (/^FAILED \| \d+ passed/.test(line)) this.isWhole = true;
    else if (line.startsWith('This error was not caught from a test') || line === ' FAILURES ') this.open = undefined;
    else if (file && this.errors.length < MOST.errors && !this.errors.some((known) => known.file === file))
      this.open = this.errors[this.errors.push({ file, text: '' }) - 1];
    else if (this.open) this.open.text = `${this.open.text}${line}\n`.slice(0, MOST.text);
  }

  /** For a run that has failed. */
  announce(events: EventStream): void {
    for (const { file, text } of this.errors) {
      const error = splitStack(text.replace(/^error: (\(in promise\) )?/, '').trim());
      events.error(this.started.has(file) ? 'unhandled' : 'load', error, path.resolve(file));
    }
    if (!this.isWhole)
      events.write({ event: 'inexcusable', why: "Deno's `--reporter` does not show errors outside of tests" });
  }
}
