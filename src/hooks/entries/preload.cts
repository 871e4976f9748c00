// Loaded through NODE_OPTIONS into every Node process of a suite. It finds out whether the process is a test runner,
// and loads nothing more into one that is not.
import { realpathSync } from 'node:fs';
import Module from 'node:module';
import { isMainThread } from 'node:worker_threads';
import { load } from './unpack.cjs';

interface Hook<Target> {
  attach(target: Target): void;
}

const BY_ENTRY: [RegExp, string][] = [
  [/\/vitest\/vitest\.mjs$/, 'vitest/attach.cjs'],
  [/\/(@playwright\/test|playwright)\/cli\.js$/, 'playwright/attach.cjs'],
  [/\/@angular\/cli\/bin\/ng(\.js)?$/, 'angular/attach.cjs'],
  [/\/bin\/nux[ti]\.mjs$/, 'nuxt/attach.cjs'],
  [/\/mocha\/bin\/_?mocha(\.js)?$/, 'mocha/attach.cjs'],
  [/\/(c8\/bin\/c8|nyc\/bin\/nyc)\.js$/, 'launchers/coverage-tool.cjs'],
  [/\/(yarn[^/]*\.c?js|yarn|cross-env(-shell)?\.js)$/, 'launchers/keep-preload.cjs'],
  [/\/node_modules\/(ava|tap|tape|uvu|jasmine|qunit|karma|@hapi\/lab)\//, 'launchers/other-runner.cjs'],
];

/** A hook must never be what breaks a suite. One that fails leaves no results, and the verdict says so. */
function safely(work: () => void): void {
  try {
    work();
  } catch (thrown) {
    console.error('test-runner could not attach to this process:', thrown);
  }
}

function entryFile(): string {
  try {
    return realpathSync(process.argv[1] ?? '');
  } catch {
    return '';
  }
}

/** Jest is often started by another tool, so it is known by what it loads rather than by its entry. */
function watchForJest(): void {
  const loader = Module as unknown as { _load(request: string, ...rest: unknown[]): unknown };
  const original = loader._load;
  loader._load = function (request, ...rest) {
    const exports = original.call(this, request, ...rest);
    if (request === 'jest-config') safely(() => load<Hook<unknown>>('jest/attach.cjs').attach(exports));
    return exports;
  };
}

function recognise(): void {
  const entry = entryFile();
  const hook = process.execArgv.includes('--test')
    ? 'node-test/attach.cjs'
    : BY_ENTRY.find(([pattern]) => pattern.test(entry.replaceAll('\\', '/')))?.[1];
  if (hook) load<Hook<string>>(hook).attach(entry);
  else watchForJest();
  // Nx runs Angular's builders, as it does Jest, in a process of its own.
  if (/[\\/]nx[\\/].*run-executor\.js$/.test(entry)) load<Hook<string>>('angular/nx.cjs').attach(entry);
}

if (isMainThread) safely(recognise);
