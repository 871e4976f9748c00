import { randomUUID } from 'node:crypto';
import type { Redactor } from '../support/redactor.js';

/** Without this, Node queues in memory whatever a slow reader has not yet taken, and `exit` drops it. */
export function writeSynchronously(stream: NodeJS.WriteStream): void {
  (stream as { _handle?: { setBlocking?(blocking: boolean): void } })._handle?.setBlocking?.(true);
  // A reader that has gone, such as `head`, is no reason to leave a suite running or to change the verdict.
  stream.on('error', () => {});
}

/** Prints text that holds test output: redacted, and on GitHub with workflow commands switched off. */
export class Log {
  /** Set while commands are off. Tests cannot guess it, so they cannot switch commands back on. */
  private token?: string;

  constructor(
    private readonly stream: Pick<NodeJS.WriteStream, 'write'>,
    private readonly redactor: Redactor,
    private readonly isOnGitHub: boolean,
  ) {}

  show(lines: readonly string[]): void {
    if (this.isOnGitHub && !this.token) {
      this.token = randomUUID();
      this.stream.write(`::stop-commands::${this.token}\n`);
    }
    this.stream.write(`${this.redactor.redact(lines.join('\n'))}\n`);
  }

  /** Hides a value from now on, here and in the rest of the job. */
  mask(secret: string): void {
    this.redactor.add(secret);
    if (!this.isOnGitHub || !secret.trim()) return;
    this.resumeCommands();
    this.stream.write(`::add-mask::${secret.replaceAll('%', '%25').replaceAll('\r', '%0D').replaceAll('\n', '%0A')}\n`);
  }

  resumeCommands(): void {
    if (this.token) this.stream.write(`::${this.token}::\n`);
    this.token = undefined;
  }
}
