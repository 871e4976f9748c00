// Loaded into Playwright's workers. It listens in every browser context that they open, with no change to the tests.

import Module from 'node:module';
import type { BrowserContext } from '@playwright/test';
import { Checks } from '../../hooks/checks.cjs';
import { announce } from '../../hooks/events.cjs';

type Playwright = Partial<typeof import('@playwright/test')>;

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

function listen(context: BrowserContext): void {
  if (wrapped.has(context)) return;
  wrapped.add(context);
  context.on('console', (message) => message.type() === 'error' && report(message.text()));
  context.on('weberror', (error) => report(`Uncaught ${error.error()}`));
}

/** Calls `then` with whatever these methods of the object's class come to return. */
function after<Opened>(instance: object, methods: string[], then: (opened: Opened, method: string) => void): void {
  const prototype: Record<string, (...args: unknown[]) => Promise<Opened>> = Object.getPrototypeOf(instance);
  if (wrapped.has(prototype)) return;
  wrapped.add(prototype);
  for (const name of methods) {
    checks.patch(prototype, name, 'extra', (original) => {
      return async function (this: unknown, ...args) {
        const result = await original.apply(this, args);
        then(result, name);
        return result;
      };
    });
  }
}

function listenInBrowser(opened: object, method: string): void {
  if (method === 'launchPersistentContext') listen(opened as BrowserContext);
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
