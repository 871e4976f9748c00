import type { EventEmitter } from 'node:events';
import type { TestError } from '../../../model/reported-test.js';
import { Checks } from '../../hooks/checks.cjs';
import { comparison, describeThrown } from '../../hooks/errors.cjs';
import { isRequested } from '../../hooks/selection.cjs';
import { isPartial } from '../../hooks/settings.cjs';
import { declaringFile, neverRan, onCrash, TOP_LEVEL } from '../../javascript/hook/library.cjs';
import { now, Recorder } from '../../javascript/hook/recorder.cjs';

type Test = EventEmitter & { name: string; _skip: unknown; _todo?: unknown };
type Results = { push(test: Test): void; only(test: unknown): void };

interface Assertion {
  ok: boolean;
  name: unknown;
  skip?: unknown;
  todo?: unknown;
  operator?: string;
  error?: unknown;
  expected?: unknown;
  actual?: unknown;
}

const checks = new Checks('tape');
/** Of the tests that have begun and not ended, the way to fail each. The innermost is last. */
const running = new Set<(error: TestError) => void>();
const waiting = new Set<Test>();
let [recorder, count, hasBegun, isFocused]: [Recorder | undefined, number, boolean, boolean] = [
  undefined,
  0,
  false,
  false,
];

function errorOf(assertion: Assertion): TestError {
  const { name, operator, error } = assertion;
  const thrown = describeThrown(error);
  if (operator === 'error') return thrown;
  const sides = /^(not|ok$|throws|doesNot)/.test(operator ?? '') ? {} : comparison(assertion);
  return { message: `AssertionError: ${String(name)}`, stack: thrown.stack, ...sides };
}

/** A test can still fail after its end, as by its plan, so its result stays open. A mere group of subtests has none. */
function follow(test: Test, titles: string[], file: string | undefined, to: Recorder): void {
  const id = String(++count);
  const causes: string[] = [];
  let [began, asserted, skips, isGroup, durationMs] = [0, 0, 0, false, -1];
  let error: TestError | undefined;
  function update(): void {
    const isSkipped = test._skip || test._todo || (asserted > 0 && skips === asserted);
    const status = error ? 'failed' : isSkipped ? 'skipped' : 'passed';
    if (isGroup && asserted === 0 && !error) to.finish(id);
    else
      to.update(id, {
        titles,
        file,
        status,
        error,
        durationMs: Math.max(durationMs, 0),
        ...(causes.length > 1 && { causes }),
      });
  }
  function fail(cause: TestError): void {
    error ??= cause;
    causes.push(cause.message.split('\n', 1)[0] ?? '');
    update();
  }
  waiting.add(test);
  test.on('prerun', () => {
    [began, hasBegun] = [now(), true];
    waiting.delete(test);
    running.add(fail);
    to.start(id, { titles, file });
  });
  test.on('test', (subtest: Test) => {
    subtest.on('prerun', () => {
      isGroup = true;
      update();
    });
    follow(subtest, [...titles, subtest.name], file, to);
  });
  test.on('result', (result: Assertion | string) => {
    // At its exit, tape also fails the tests that it never began.
    if (typeof result === 'string' || waiting.has(test)) return;
    asserted += 1;
    if (result.skip || result.todo) skips += 1;
    else if (!result.ok) fail(errorOf(result));
  });
  test.on('end', () => {
    running.delete(fail);
    durationMs = now() - began;
    update();
  });
}

export function begin(): Recorder | undefined {
  if (recorder) return recorder;
  recorder = Recorder.of('tape');
  const events = recorder?.events;
  if (!events) return undefined;
  let isExplained = false;
  onCrash((error) => {
    const fail = [...running].at(-1);
    isExplained = !fail;
    if (fail) fail(error);
    else events.error(hasBegun ? 'unhandled' : 'load', error);
  });
  // tape's own listener fails what has not ended, and then exits at once. So ours goes first, and closes nothing.
  process.prependListener('exit', () => {
    if (waiting.size > 0 && !isFocused && !isExplained) events.error('aborted', neverRan(waiting.size));
    events.write({ event: 'end' });
  });
  return recorder;
}

/** `results` is the class that keeps the tests of a harness. One that a running test has made is that test's subject. */
export function attach(results: { prototype?: Results }): void {
  const owned = new WeakMap<Results, boolean>();
  checks.patch(
    results.prototype,
    'push',
    'verdict',
    (push) =>
      function (this: Results, test) {
        if (!owned.has(this)) owned.set(this, running.size === 0);
        const [to, file] = [owned.get(this) && begin(), declaringFile()];
        const isWanted = (!file || isRequested(file)) && TOP_LEVEL?.test(test.name) !== false;
        if (to && checks.has(test, '_skip', isPartial ? 'verdict' : 'excuses') && !isWanted) test._skip = true;
        else if (to) follow(test, [test.name], file, to);
        push.call(this, test);
      },
  );
  checks.patch(
    results.prototype,
    'only',
    'verdict',
    (only) =>
      function (this: Results, test) {
        isFocused ||= owned.get(this) !== false;
        if (owned.get(this) !== false) begin()?.events.write({ event: 'only', file: declaringFile() });
        only.call(this, test);
      },
  );
}
