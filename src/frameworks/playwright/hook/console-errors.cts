// Loaded into Playwright's workers. It listens in every browser context that they open, with no change to the tests.

import Module from 'node:module';
import { Checks } from '../../hooks/checks.cjs';
import { announce } from '../../hooks/events.cjs';

interface Context {
  on(event: 'console', listener: (message: { type(): string; text(): string }) => void): void;
  on(event: 'weberror', listener: (error: { error(): Error }) => void): void;
}

type Opener = Record<string, (...args: unknown[]) => Promise<unknown>>;

interface Playwright {
  chromium?: object;
  test?: { info?(): { titlePath: string[]; file: string; line: number } };
}

const checks = new Checks('Playwright');
const wrapped = new WeakSet<object>();
let test: Playwright['test'];

function report(message: string): void {
  try {
    const { titlePath = [], file, line } = test?.info?.() ?? {};
    announce({ event: 'console-error', titles: titlePath.slice(1), file, line, message });
  } catch {
    // Between two tests there is none to name.
    announce({ event: 'console-error', titles: [], message });
  }
}

function listen(context: object): void {
  if (wrapped.has(context)) return;
  wrapped.add(context);
  (context as Context).on('console', (message) => message.type() === 'error' && report(message.text()));
  (context as Context).on('weberror', (error) => report(`Uncaught ${error.error()}`));
}

/** Calls `then` with whatever these methods of the object's class come to return. */
function after(instance: object, methods: readonly string[], then: (result: object, method: string) => void): void {
  const prototype: Opener = Object.getPrototypeOf(instance);
  if (wrapped.has(prototype)) return;
  wrapped.add(prototype);
  for (const name of methods) {
    checks.patch(prototype, name, 'extra', (original) => {
      return async function (this: unknown, ...args) {
        const result = await original.apply(this, args);
        then(result as object, name);
        return result;
      };
    });
  }
}

function listenInBrowser(opened: object, method: string): void {
  if (method === 'launchPersistentContext') listen(opened);
  else after(opened, ['newContext', '_newContextForReuse'], listen);
}

const loader = Module as unknown as { _load(request: string, ...rest: unknown[]): Playwright | undefined };
checks.patch(loader, '_load', 'extra', (load) => (request, ...rest) => {
  const exports = load.call(loader, request, ...rest);
  if (!/^(playwright(-core|\/test)?|@playwright\/test)$/.test(request) || !exports?.chromium) return exports;
  test ??= exports.test;
  after(exports.chromium, ['launch', 'connect', 'connectOverCDP', 'launchPersistentContext'], listenInBrowser);
  return exports;
});
