import { fullName, LONGEST_NAME, type ReportedTest, TITLE_SEPARATOR } from '../model/reported-test.js';
import type { Redactor } from '../support/redactor.js';
import { detached, plain } from '../support/text.js';
import { named, nameIn, type TestRow } from './table.js';
import { idOf } from './test-id.js';

/** Makes the rows of one suite's table, in plain text and without secrets. */
export class RowMaker {
  /** Neighbouring tests share a group, so it is redacted once for all of them. */
  private given = '';
  private group = '';
  private isGroupAsGiven = true;

  constructor(
    private readonly suite: string,
    private readonly redactor: Redactor,
  ) {}

  rowOf(test: ReportedTest, status: TestRow['status'], file = ''): TestRow {
    const { titles, goPackage, className = '' } = test;
    const given = titles.length === 2 ? (titles[0] ?? '') : titles.slice(0, -1).join(TITLE_SEPARATOR);
    if (given !== this.given) {
      [this.given, this.group] = [given, this.redactor.redactPlain(given)];
      this.isGroupAsGiven = this.group === given;
    }
    const own = titles[titles.length - 1] ?? '';
    const title = this.redactor.redactPlain(own);
    const row: TestRow = {
      suite: this.suite,
      file,
      name: nameIn(this.group, title),
      group: this.group,
      title,
      status,
      durationMs: Math.round(test.durationMs ?? 0),
      variant: test.variant ?? goPackage ?? (file || titles.length > 1 ? '' : this.redactor.redactPlain(className)),
      causes:
        status === 'failed'
          ? test.causes?.map((cause) => detached(this.redactor.clip(plain(cause), LONGEST_NAME)))
          : undefined,
    };
    // Go makes two titles of one that has a slash, and so may part a secret.
    const isAsGiven = this.isGroupAsGiven && title === own && !goPackage && (given || titles.length < 2);
    return isAsGiven ? row : this.withWholeName(row, plain(fullName(test)));
  }

  /** Names that differ only in a setting's password stay two tests. A known secret may change, so no id rests on it. */
  private withWholeName(row: TestRow, whole: string): TestRow {
    const [name, known] = [this.redactor.redact(whole), this.redactor.redactKnown(whole)];
    const unmaskedId = known === name ? undefined : idOf({ ...row, name: known });
    return { ...row, ...named(name), unmaskedId };
  }
}
