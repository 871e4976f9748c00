import { appendFileSync } from 'node:fs';
import path from 'node:path';
import { chunksOf } from '../support/files.js';

const BATCH = 1 << 18;

/** Text that is written now and needed later, kept on disk under a name so that its size does not matter. */
export class Spool {
  private readonly files = new Map<string, string>();
  private readonly pending = new Map<string, string>();
  private size = 0;

  constructor(private readonly folder: string) {}

  add(name: string, text: string): void {
    this.pending.set(name, (this.pending.get(name) ?? '') + text);
    this.size += text.length;
    if (this.size > BATCH) this.flush();
  }

  read(name: string): Iterable<Uint8Array> {
    this.flush();
    const file = this.files.get(name);
    return file ? chunksOf(file) : [];
  }

  private flush(): void {
    for (const [name, text] of this.pending) {
      const file = this.files.get(name) ?? path.join(this.folder, `spool-${this.files.size}`);
      this.files.set(name, file);
      appendFileSync(file, text);
    }
    this.pending.clear();
    this.size = 0;
  }
}
