import type { Runnable } from 'mocha';
import type { TestError, TestStatus } from '../../../model/reported-test.js';
import { describeThrown } from '../../hooks/errors.cjs';
import type { EventStream } from '../../hooks/events.cjs';
import type { Printed } from '../../hooks/printed.cjs';

const identify = (runnable: Runnable) => ({
  titles: runnable.titlePath().filter(Boolean),
  file: runnable.file ?? runnable.parent?.file,
  // A group without a title still adds a space to the name that `--grep` is tried on.
  selector: runnable.titlePath().includes('') ? runnable.fullTitle() : undefined,
});

/** Turns the events of one Mocha runner, which runs one thing at a time, into ours. A dry run calls every test passed. */
export function recorder(events: EventStream, printed: Printed, isDryRun = false) {
  let running: 'test' | 'hook' | undefined;
  let firstError: TestError | undefined;
  const errorOf = (thrown: unknown): TestError => ({ ...describeThrown(thrown), output: printed.take() });

  function finish(status: TestStatus, runnable: Runnable, error?: TestError): void {
    const flaky = status === 'passed' && error !== undefined;
    running = firstError = undefined;
    events.finish('current', { ...identify(runnable), status, durationMs: runnable.duration, flaky, error });
  }

  return (name: string, runnable: Runnable, thrown: unknown): void => {
    if (name === 'test' || (name === 'hook' && !running)) {
      running = name;
      printed.take();
      events.start('current', identify(runnable));
    } else if (running === 'hook' && (name === 'hook end' || name === 'suite end')) {
      // `this.skip()` in a hook ends it without a word, so the end of its suite counts too.
      running = undefined;
      events.finish('current');
    } else if (name === 'retry') firstError ??= errorOf(thrown);
    else if (name === 'pass') finish(isDryRun ? 'skipped' : 'passed', runnable, firstError);
    else if (name === 'fail') finish('failed', runnable, errorOf(thrown));
    else if (name === 'pending') finish('skipped', runnable);
  };
}
