import { appendFileSync } from 'node:fs';
import { chunksOf, textChunksOf } from '../support/files.js';
import { scratchFile } from '../support/scratch.js';
import { lineOf, NO_TESTS, type TestRow, type TestTable } from './table.js';

const BATCH = 1 << 16;

type Line = [string, string, string, TestRow['status'], number, string, ...string[]];

function* rowsIn(file: string): Generator<TestRow> {
  let rest = '';
  for (const chunk of textChunksOf(file)) {
    const end = chunk.lastIndexOf('\n');
    // One call for many lines costs half as much as a call for each.
    const lines: Line[] = end < 0 ? [] : JSON.parse(`[${rest}${chunk.slice(0, end).replaceAll('\n', ',')}]`);
    rest = end < 0 ? rest + chunk : chunk.slice(end + 1);
    for (const line of lines) {
      const causes = line.length > 6 ? (line.slice(6) as string[]) : undefined;
      yield {
        suite: line[0],
        file: line[1],
        name: line[2],
        status: line[3],
        durationMs: line[4],
        variant: line[5],
        causes,
      };
    }
  }
}

/** Streams the tests of one record to a new file. */
export class TableWriter {
  private readonly file = scratchFile();
  private pending = '';
  private count = 0;

  add(row: TestRow): void {
    this.count += 1;
    this.pending += lineOf(row);
    if (this.pending.length > BATCH) this.flush();
  }

  finish(): TestTable {
    const { file } = this;
    if (this.count === 0) return NO_TESTS;
    this.flush();
    return { rows: () => rowsIn(file), lines: () => chunksOf(file) };
  }

  private flush(): void {
    appendFileSync(this.file, this.pending);
    this.pending = '';
  }
}
