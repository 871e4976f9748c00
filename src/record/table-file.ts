import { appendFileSync } from 'node:fs';
import { Batches, chunksOf, textChunksOf } from '../support/files.js';
import { scratchFile } from '../support/scratch.js';
import type { TestLine } from './schema.js';
import { NO_TESTS, nameIn, type TestRow, type TestTable } from './table.js';

// A table on disk has the layout of `tests.jsonl`. A line for each test would cost four times as much to write and read.

/** The characters that a line is not meant to go far beyond. */
const BATCH = 1 << 15;

const LETTERS = { failed: 'f', skipped: 's', flaky: 'r' } as const;
const STATUSES: Record<string, TestRow['status']> = { f: 'failed', s: 'skipped', r: 'flaky' };

export function statusAt({ statuses }: TestLine, at: number): TestRow['status'] {
  return statuses[at] === 'p' ? 'passed' : (STATUSES[statuses.charAt(at)] ?? 'failed');
}

export function rowAt(line: TestLine, at: number): TestRow {
  const { suite, file, variant, group } = line;
  const title = line.titles[at] ?? '';
  return {
    suite,
    file,
    name: nameIn(group, title),
    group,
    title,
    status: statusAt(line, at),
    durationMs: line.ms[at] ?? 0,
    variant,
    causes: line.causes?.[at],
    unmaskedId: line.ids?.[at],
  };
}

function* linesIn(file: string): Generator<TestLine> {
  let rest = '';
  for (const chunk of textChunksOf(file)) {
    const lines = chunk.split('\n');
    lines[0] = rest + lines[0];
    rest = lines.pop() ?? '';
    for (const line of lines) yield JSON.parse(line);
  }
}

function* rowsIn(file: string): Generator<TestRow> {
  for (const line of linesIn(file)) for (let at = 0; at < line.titles.length; at++) yield rowAt(line, at);
}

/** Streams the tests of one record to a new file. */
export class TableWriter {
  private readonly file = scratchFile();
  private line?: TestLine;
  private batches?: Batches;
  private size = 0;

  add({ suite, file, variant, group, title, status, durationMs, causes, unmaskedId }: TestRow): void {
    let { line } = this;
    if (line?.group !== group || line.file !== file || line.variant !== variant || this.size > BATCH) {
      this.endLine();
      line = { suite, file, variant, group, titles: [], statuses: '', ms: [] };
      this.line = line;
      this.size = 0;
    }
    if (causes?.length) line.causes = Object.assign(line.causes ?? {}, { [line.titles.length]: causes });
    if (unmaskedId !== undefined) line.ids = Object.assign(line.ids ?? {}, { [line.titles.length]: unmaskedId });
    line.titles.push(title);
    line.statuses += status === 'passed' ? 'p' : LETTERS[status];
    line.ms.push(durationMs);
    this.size += 10 + title.length;
  }

  finish(): TestTable {
    const { file } = this;
    if (!this.line) return NO_TESTS;
    this.endLine();
    this.batches?.flush();
    this.batches = undefined;
    return { rows: () => rowsIn(file), file };
  }

  private endLine(): void {
    if (!this.line) return;
    this.batches ??= new Batches((piece) => appendFileSync(this.file, piece));
    this.batches.add(JSON.stringify(this.line));
    this.batches.add('\n');
  }
}

/** A view of a table has no file, so it is written to one. A table without rows has none. */
function filesOf(table: TestTable): string[] {
  const copy = new TableWriter();
  for (const row of table.file ? [] : table.rows()) copy.add(row);
  const file = table.file ?? copy.finish().file;
  return file ? [file] : [];
}

/** The rows in runs of neighbours, for a reader to which an object for each test is too dear. */
export function* linesOf(table: TestTable): Generator<TestLine> {
  for (const file of filesOf(table)) yield* linesIn(file);
}

/** The tables as the bytes of `tests.jsonl`. */
export function* bytesOf(tables: readonly TestTable[]): Generator<Uint8Array> {
  for (const file of tables.flatMap(filesOf)) yield* chunksOf(file);
}
