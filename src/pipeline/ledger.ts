import type { Comparer } from '../history/comparer.js';
import type { Recorder } from '../history/recorder.js';
import type { TestEntry } from '../model/job.js';
import { LONGEST_NAME, type TestRecord, TITLE_SEPARATOR } from '../model/records.js';
import type { Reported } from '../model/result.js';
import type { Redactor } from '../support/redactor.js';
import { plain } from '../support/text.js';
import type { RunRecords } from './records.js';

/** With more failures than this, something other than flakiness is wrong. */
const MOST_RETRIED = 200;

/** What neighbouring tests share, redacted once for all of them. */
interface Group {
  /** The first of the tests. */
  record: TestRecord;
  titles: string[];
  /** The start of each full name. */
  prefix: string;
  className?: string;
}

function isSameGroup(a: TestRecord, b: TestRecord): boolean {
  if (a.className !== b.className || a.titles.length !== b.titles.length) return false;
  for (let place = 0; place < a.titles.length - 1; place++) if (a.titles[place] !== b.titles[place]) return false;
  return true;
}

export interface Listeners {
  records?: RunRecords;
  recorder?: Recorder;
  comparer?: Comparer;
  others: ((test: TestEntry) => void)[];
}

/** Passes each test on to all that keep track of it. With retries, a failed test waits until they are over. */
export class Ledger {
  /** Absent once there are too many to run again. */
  private waiting?: Reported[] = [];
  private group?: Group;

  constructor(
    private readonly listeners: Listeners,
    private readonly redactor: Redactor,
    private readonly hasRetries: boolean,
  ) {}

  get isNeeded(): boolean {
    return this.hasRetries || Object.values(this.listeners).flat().some(Boolean);
  }

  add(test: Reported): void {
    if (!this.hasRetries || !this.waiting || test.record.status !== 'failed') this.pass(test);
    else if (this.waiting.push(test) > MOST_RETRIED) {
      this.settle();
      this.waiting = undefined;
    }
  }

  /** The failed tests of the suite that has just been read. A retry changes their records in place. */
  failed(): readonly Reported[] {
    return this.waiting ?? [];
  }

  /** Ends a suite. */
  settle(): void {
    for (const test of this.failed()) this.pass(test);
    this.waiting = [];
    // The next suite may mask more.
    this.group = undefined;
  }

  private pass({ suite, record, failure, file = '' }: Reported): void {
    const { records, recorder, comparer, others } = this.listeners;
    const { titles, prefix, className } = this.groupOf(record);
    const title = this.redact(record.titles[record.titles.length - 1] ?? '');
    const entry: TestEntry = {
      suite,
      file,
      name: prefix + title,
      parts: [prefix, title],
      status: record.status === 'passed' && record.flaky ? 'flaky' : record.status,
      durationMs: Math.round(record.durationMs ?? 0),
      variant: record.variant ?? record.goPackage ?? (file || prefix ? '' : (className ?? '')),
      causes:
        record.status === 'failed'
          ? record.causes?.map((cause) => this.redactor.clip(plain(cause), LONGEST_NAME))
          : undefined,
    };
    for (const listener of others) listener(entry);
    comparer?.add(entry, failure);
    recorder?.add(entry, failure?.message);
    const { status, durationMs } = record;
    records?.addTest(entry, { titles: [...titles, title], status, durationMs, className }, failure);
  }

  private groupOf(record: TestRecord): Group {
    if (this.group && isSameGroup(this.group.record, record)) return this.group;
    const titles: string[] = [];
    let prefix = '';
    // With `map`, the kind of array changes once V8 has compiled this, and it compiles all of `pass` again.
    for (const title of record.titles.slice(0, -1)) {
      const shown = this.redact(title);
      titles.push(shown);
      prefix += shown + TITLE_SEPARATOR;
    }
    this.group = { record, titles, prefix, className: record.className && this.redact(record.className) };
    return this.group;
  }

  private redact(text: string): string {
    return this.redactor.redact(plain(text));
  }
}
