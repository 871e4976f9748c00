// Runs in the process of each test file. Node passes on what a file prints, but not which test has printed it.

import { AsyncResource, executionAsyncResource } from 'node:async_hooks';
import { isMainThread } from 'node:worker_threads';
import { Checks } from '../../hooks/checks.cjs';
import { overhear, Printed } from '../../hooks/printed.cjs';
import { REPORTS_PLACES } from './version.cjs';

/** Node's own class. Those of groups and hooks extend it. */
interface Test {
  parent?: Test | null;
  endTime?: unknown;
  getRunArgs(): unknown;
  fail(error: unknown): void;
}

const running = new Map<object, Printed>();
/** By a hook of a group, or by a test that had begun before its class was found. */
const unowned = new Printed();

function dropEnded(): Test[] {
  const tests = [...running.keys()] as Test[];
  for (const test of tests) if (test.endTime) running.delete(test);
  return tests.filter((test) => !test.endTime);
}

function begin(test: Test): void {
  if (!test.parent || running.has(test)) return;
  dropEnded();
  unowned.take();
  running.set(test, new Printed());
}

/** Among tests that run at once, it is known only until a test first waits. */
function owner(): Printed | undefined {
  const tests = dropEnded();
  const parents = new Set(tests.map(({ parent }) => parent));
  const [only, other] = tests.filter((test) => !parents.has(test));
  return only ? running.get(other ? executionAsyncResource() : only) : unowned;
}

/** Neither method is on the stack while a test runs, so its errors look as they would without us. */
function follow(prototype: Test): void {
  const checks = new Checks("Node's test runner");
  const starting = (getRunArgs: Test['getRunArgs']) =>
    function (this: Test) {
      begin(this);
      return getRunArgs.call(this);
    };
  // Node sends its own error, which wraps the test's, with all of its properties. Reporters show no hidden one.
  const failing = (fail: Test['fail']) =>
    function (this: Test, error: unknown) {
      const isTest = Object.getPrototypeOf(this) === prototype && Object(error).code === 'ERR_TEST_FAILURE';
      const value = isTest && (running.get(this) ?? unowned).take();
      if (value) Reflect.defineProperty(Object(error), 'printed', { value });
      fail.call(this, error);
    };
  if (checks.patch(prototype, 'getRunArgs', 'extra', starting) && checks.patch(prototype, 'fail', 'extra', failing))
    overhear((text) => owner()?.add(text));
}

/** The class is not exported, but it runs each test, group and hook through this method of its base class. */
function awaitFirstTest(): void {
  const { prototype: base } = AsyncResource;
  function assign(this: object, value: unknown): void {
    Reflect.defineProperty(this, 'runInAsyncScope', { value, configurable: true, writable: true });
  }
  const original = base.runInAsyncScope;
  Object.defineProperty(base, 'runInAsyncScope', {
    configurable: true,
    set: assign,
    get(this: Test) {
      const own = Object.getPrototypeOf(this);
      const prototype = [own, Object.getPrototypeOf(own)].find((each) => each?.constructor?.name === 'Test');
      if (!prototype || !('nesting' in this)) return original;
      assign.call(base, original);
      follow(prototype);
      if (own === prototype) begin(this);
      return original;
    },
  });
}

// Without a process for each file, the reporters print among the tests.
if (isMainThread && REPORTS_PLACES && process.env.NODE_TEST_CONTEXT) awaitFirstTest();
