import { appendFileSync, existsSync, rmSync } from 'node:fs';
import { textChunksOf } from '../support/files.js';
import { LineSplitter } from '../support/lines.js';
import { scratchFile } from '../support/scratch.js';
import type { ShellHost } from './shell.js';

type Log = ShellHost['log'];

/** Keeps the output of suites apart. The one that began first is shown as it comes, and the others wait on disk. */
export class WholeLogs {
  private readonly queue: { file: string; hasEnded: boolean }[] = [];

  constructor(private readonly log: Log) {}

  begin(): Log & { end(): void } {
    const own = { file: scratchFile(), hasEnded: false };
    this.queue.push(own);
    return {
      show: (lines) =>
        this.queue[0] === own ? this.log.show(lines) : appendFileSync(own.file, `${JSON.stringify(lines)}\n`),
      mask: (secret) => this.log.mask(secret),
      end: () => {
        own.hasEnded = true;
        while (this.queue[0]?.hasEnded) {
          this.queue.shift();
          this.catchUp(this.queue[0]?.file);
        }
      },
    };
  }

  private catchUp(file: string | undefined): void {
    if (!file || !existsSync(file)) return;
    const splitter = new LineSplitter((line) => this.log.show(JSON.parse(line)));
    for (const chunk of textChunksOf(file)) splitter.write(chunk);
    rmSync(file);
  }
}
