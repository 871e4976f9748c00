import { appendFileSync } from 'node:fs';
import path from 'node:path';
import { textChunksOf } from '../support/files.js';

const BATCH = 1 << 16;

/** Text that is written now and needed later, kept on disk under a name so that its size does not matter. */
export class Spool {
  private readonly files = new Map<string, string>();
  private pending = '';
  private pendingFile = '';

  constructor(private readonly folder: string) {}

  add(name: string, text: string): void {
    const file = this.files.get(name) ?? path.join(this.folder, `spool-${this.files.size}`);
    if (file !== this.pendingFile || this.pending.length > BATCH) this.flush();
    this.files.set(name, file);
    this.pendingFile = file;
    this.pending += text;
  }

  read(name: string): Iterable<string> {
    this.flush();
    const file = this.files.get(name);
    return file ? textChunksOf(file) : [];
  }

  private flush(): void {
    if (this.pending) appendFileSync(this.pendingFile, this.pending);
    this.pending = '';
  }
}
