import type { Comparer } from '../history/comparer.js';
import type { Recorder } from '../history/recorder.js';
import type { TestEntry } from '../model/job.js';
import { fullName, type TestRecord } from '../model/records.js';
import type { Failure } from '../model/result.js';
import type { Redactor } from '../support/redactor.js';
import { plain } from '../support/text.js';
import type { RunRecords } from './records.js';

/** With more failures than this, something other than flakiness is wrong. */
const MOST_RETRIED = 200;

export interface Reported {
  suite: string;
  record: TestRecord;
  failure?: Failure;
  file?: string;
}

export interface Listeners {
  records?: RunRecords;
  recorder?: Recorder;
  comparer?: Comparer;
  tally?(test: TestEntry): void;
  onTest?(test: TestEntry): void;
}

/** Passes each test on to all that keep track of it. With retries, a failed test waits until they are over. */
export class Ledger {
  /** Absent once there are too many to run again. */
  private waiting?: Reported[];
  private lastGroup = { text: '', redacted: '' };

  constructor(
    private readonly listeners: Listeners,
    private readonly redactor: Redactor,
    private readonly hasRetries: boolean,
  ) {
    this.waiting = [];
  }

  get isNeeded(): boolean {
    return this.hasRetries || Object.values(this.listeners).some(Boolean);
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

  settle(): void {
    for (const test of this.failed()) this.pass(test);
    this.waiting = [];
  }

  private pass({ suite, record, failure, file = '' }: Reported): void {
    const { records, recorder, comparer, tally, onTest } = this.listeners;
    const titles = record.titles.map((title, place) =>
      place < record.titles.length - 1 ? this.redactGroup(title) : this.redactor.redact(plain(title)),
    );
    const entry: TestEntry = {
      suite,
      file,
      name: fullName({ titles }),
      status: record.status === 'passed' && record.flaky ? 'flaky' : record.status,
      durationMs: Math.round(record.durationMs ?? 0),
      variant:
        record.variant ??
        (file || record.titles.length > 1
          ? (record.goPackage ?? '')
          : this.redactGroup(record.goPackage ?? record.className ?? '')),
    };
    tally?.(entry);
    onTest?.(entry);
    comparer?.add(entry, failure);
    recorder?.add(entry, failure?.message);
    const { status, durationMs, className } = record;
    records?.addTest(
      entry,
      { titles, status, durationMs, className: className && this.redactGroup(className) },
      failure,
    );
  }

  /** Neighbouring tests share their class or group. */
  private redactGroup(text: string): string {
    if (text !== this.lastGroup.text) this.lastGroup = { text, redacted: this.redactor.redact(plain(text)) };
    return this.lastGroup.redacted;
  }
}
