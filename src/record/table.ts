import type { TestStatus } from '../model/records.js';

/** One test of a record. An equal name alone does not make two tests the same. */
export interface TestRow {
  readonly suite: string;
  /** Empty if it is not known. */
  readonly file: string;
  readonly name: string;
  readonly status: TestStatus | 'flaky';
  readonly durationMs: number;
  /** The runner's project, or where the file is not known, the class or package. */
  readonly variant: string;
  /** Where it can fail in several ways at once: a label for each subtest or phase that has failed. */
  readonly causes?: readonly string[];
  /** History keeps this in place of the suite, the file and the variant. */
  readonly id?: number;
}

/** Every test of a record, in the order that they ended. Each call goes through them anew, and holds few at a time. */
export interface TestTable {
  rows(): Iterable<TestRow>;
  /** The same, as the text of `tests.jsonl`. */
  lines(): Iterable<string | Uint8Array>;
}

export const lineOf = ({ suite, file, name, status, durationMs, variant, causes = [] }: TestRow): string =>
  `${JSON.stringify([suite, file, name, status, durationMs, variant, ...causes])}\n`;

export const tableOf = (rows: () => Iterable<TestRow>): TestTable => ({
  rows,
  *lines() {
    for (const row of rows()) yield lineOf(row);
  },
});

export const NO_TESTS = tableOf(() => []);

/** The table as `change` sees it. What is on disk stays as it was written. */
export const viewOf = (table: TestTable, change: (row: TestRow, place: number) => TestRow): TestTable =>
  tableOf(function* () {
    let place = 0;
    for (const row of table.rows()) yield change(row, place++);
  });
