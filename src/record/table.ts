import { type TestStatus, TITLE_SEPARATOR } from '../model/reported-test.js';

/** One test of a record. An equal name alone does not make two tests the same. */
export interface TestRow {
  readonly suite: string;
  /** Empty if it is not known. */
  readonly file: string;
  readonly name: string;
  /** The name in two parts: the titles around the test, which its neighbours share, and its own. */
  readonly group: string;
  readonly title: string;
  readonly status: TestStatus | 'flaky';
  readonly durationMs: number;
  /** The runner's project, or where the file is not known, the class or package. */
  readonly variant: string;
  /** Where it can fail in several ways at once: a label for each subtest or phase that has failed. */
  readonly causes?: readonly string[];
  /** Where a setting's password is masked in its name: the id by the name as it was. */
  readonly unmaskedId?: number;
  /** History keeps this in place of the suite, the file and the variant. */
  readonly id?: number;
}

/** Every test of a record, in the order that they ended. Each call goes through them anew, and holds few at a time. */
export interface TestTable {
  rows(): Iterable<TestRow>;
  /** The file that holds just these rows, if there is one. */
  readonly file?: string;
}

/** The same for a test in whichever suite it runs, and for its namesakes. */
export const keyInSuite = ({ file, variant, name }: Pick<TestRow, 'file' | 'variant' | 'name'>): string =>
  `${file}\0${variant}\0${name}`;

/** The same for a test and its namesakes, in every run of its suite. */
export const keyInRun = (row: Pick<TestRow, 'suite' | 'file' | 'variant' | 'name'>): string =>
  `${row.suite}\0${keyInSuite(row)}`;

export const nameIn = (group: string, title: string): string => (group ? group + TITLE_SEPARATOR + title : title);

export function named(name: string): Pick<TestRow, 'name' | 'group' | 'title'> {
  const at = name.lastIndexOf(TITLE_SEPARATOR);
  return at > 0
    ? { name, group: name.slice(0, at), title: name.slice(at + TITLE_SEPARATOR.length) }
    : { name, group: '', title: name };
}

export const NO_TESTS: TestTable = { rows: () => [] };

/** The table as `change` sees it. What is on disk stays as it was written. */
export const viewOf = (table: TestTable, change: (row: TestRow, place: number) => TestRow): TestTable => ({
  *rows() {
    let place = 0;
    for (const row of table.rows()) yield change(row, place++);
  },
});
