import path from 'node:path';
import type { EventStream } from '../../hooks/events.cjs';
import type { Workspace } from './targets.cjs';

const KEPT_TEXT = 1 << 15;

/** Finds the compiler's errors in what Cargo prints while it builds. */
export class BuildOutput {
  private text = '';

  constructor(
    private readonly events: EventStream,
    private readonly workspace: Workspace,
  ) {}

  read(line: string): void {
    if (!this.text && !/^error(\[\w+\])?: /.test(line)) return;
    this.text = `${this.text}${line}\n`.slice(0, KEPT_TEXT);
    if (line.startsWith('error: could not compile')) this.report();
  }

  private report(): void {
    const [, file, line] = /^\s*--> (.+):(\d+):\d+$/m.exec(this.text) ?? [];
    const place = file && { file: path.resolve(this.workspace.directory, file), line: Number(line) };
    // The library and its tests are compiled apart, and the second failure brings no words of its own.
    if (!this.text.startsWith('error: could not compile'))
      this.events.write({ event: 'error', kind: 'compile', error: { message: this.text.trim() }, ...place });
    this.text = '';
  }
}
