// For runners that are libraries: any script may load one, and its tests run in that script's process.

import { fileURLToPath } from 'node:url';
import type { TestError } from '../../../model/reported-test.js';
import { describeThrown } from '../../hooks/errors.cjs';
import { namePattern, titlesOf } from '../../hooks/selection.cjs';
import { settings } from '../../hooks/settings.cjs';

export const pathOf = (file: string): string => (file.startsWith('file:') ? fileURLToPath(file) : file);

export const isInstalled = (file: string): boolean => /[\\/]node_modules[\\/]/.test(file);

function callers(): string[] {
  const { prepareStackTrace, stackTraceLimit } = Error;
  const trace: { stack?: NodeJS.CallSite[] } = {};
  Object.assign(Error, { stackTraceLimit: 40, prepareStackTrace: (_: unknown, sites: unknown) => sites });
  Error.captureStackTrace(trace);
  const files = trace.stack?.flatMap((site) => site.getFileName() ?? []) ?? [];
  Object.assign(Error, { prepareStackTrace, stackTraceLimit });
  return files;
}

/** The project's file that is being loaded, also if it declares its tests through a helper. */
export function declaringFile(): string | undefined {
  const isOwn = (file: string): boolean => /^(file:|\/|\w:)/.test(file) && !isInstalled(file);
  const files = callers();
  const file = files.find((each, at) => isOwn(each) && !isOwn(files[at + 1] ?? ''));
  return file && pathOf(file);
}

/** Subtests exist only once their parent runs, so a filter chooses among the tests at the top, by its first part. */
export const TOP_LEVEL = namePattern(undefined, {
  filters: settings.filters.map((filter) => titlesOf(filter)[0] ?? ''),
});

/** Tells of an error that is about to end the process. */
export function onCrash(listener: (error: TestError) => void): void {
  process.on('uncaughtExceptionMonitor', (thrown) => {
    const isHandled = process.listenerCount('uncaughtException') > 0 || process.hasUncaughtExceptionCaptureCallback();
    if (!isHandled) listener(describeThrown(thrown));
  });
}

export const neverRan = (count: number): TestError => ({
  message: `The process ended before ${count === 1 ? '1 test' : `${count} tests`} had begun.`,
});

/** Tells of the first value that a global gets, and leaves it an ordinary one. */
export function onceAssigned<Value>(key: string | symbol, listener: (value: Value) => unknown): void {
  const set = (value: Value): void => {
    Object.defineProperty(globalThis, key, { value, configurable: true, enumerable: true, writable: true });
    listener(value);
  };
  Object.defineProperty(globalThis, key, { configurable: true, set });
}
