import type { StartedTest } from '../../../model/hook-protocol.js';
import type { TestError, TestStatus } from '../../../model/records.js';
import { describeThrown } from '../../hooks/errors.cjs';
import type { EventStream } from '../../hooks/events.cjs';

export interface Runnable {
  type: 'test' | 'hook';
  file?: string;
  parent?: { file?: string };
  duration?: number;
  titlePath(): string[];
}

const identify = (runnable: Runnable): StartedTest => ({
  titles: runnable.titlePath().filter(Boolean),
  file: runnable.file ?? runnable.parent?.file,
});

/** Turns the events of one Mocha runner into ours. A runner runs one thing at a time. */
export class Recorder {
  private running?: 'test' | 'hook';
  private firstError?: TestError;

  /** A dry run calls every test passed, and runs none. */
  constructor(
    private readonly events: EventStream,
    private readonly isDryRun = false,
  ) {}

  record(name: string, runnable: Runnable, thrown: unknown): void {
    if (name === 'test' || (name === 'hook' && !this.running)) {
      this.running = name;
      this.events.start('current', identify(runnable));
    } else if (name === 'hook end' && this.running === 'hook') this.finish();
    else if (name === 'retry') this.firstError ??= describeThrown(thrown);
    else if (name === 'pass') this.finishAs(this.isDryRun ? 'skipped' : 'passed', runnable, this.firstError);
    else if (name === 'fail') this.finishAs('failed', runnable, describeThrown(thrown));
    else if (name === 'pending') this.finishAs('skipped', runnable);
    // `this.skip()` in a hook ends it without a word.
    else if (name === 'suite end' && this.running === 'hook') this.finish();
  }

  private finishAs(status: TestStatus, runnable: Runnable, error?: TestError): void {
    const flaky = status === 'passed' && error !== undefined;
    this.running = this.firstError = undefined;
    this.events.finish('current', { ...identify(runnable), status, durationMs: runnable.duration, flaky, error });
  }

  private finish(): void {
    this.running = undefined;
    this.events.finish('current');
  }
}
