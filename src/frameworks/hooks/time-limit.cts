import type { StartedTest } from '../../model/hook-protocol.js';
import type { ReportedTest } from '../../model/reported-test.js';
import type { EventStream } from './events.cjs';

// Tests replace the clock.
const { setTimeout, clearTimeout } = globalThis;

/** A time limit for each test, for a runner that has none. One test cannot be ended alone, so the runner is stopped. */
export class TimeLimit {
  private readonly timers = new Map<string, NodeJS.Timeout>();

  constructor(
    private readonly limitMs: number | undefined,
    private readonly events: EventStream,
    private readonly stopRunner: () => void,
    private readonly recordFailure = (id: string, test: ReportedTest): void => events.finish(id, test),
  ) {}

  watch(id: string, test: StartedTest): void {
    const { limitMs } = this;
    if (limitMs === undefined) return;
    this.release(id);
    const expire = (): void => {
      const message = `Test timed out after ${limitMs / 1000}s`;
      this.recordFailure(id, { ...test, status: 'failed', durationMs: limitMs, error: { message } });
      this.events.error('aborted', { message: 'A test exceeded `test-timeout`, so the tests after it did not run.' });
      this.events.end();
      this.stopRunner();
    };
    this.timers.set(id, setTimeout(expire, limitMs).unref());
  }

  release(id: string): void {
    clearTimeout(this.timers.get(id));
    this.timers.delete(id);
  }
}
