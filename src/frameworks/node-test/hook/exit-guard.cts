// Loaded into the process of each test file. After `process.exit(0)` Node reports the file as passed, and loses the
// results, failures too, that the file had not yet sent.

import { isMainThread } from 'node:worker_threads';
import { Checks } from '../../hooks/checks.cjs';
import { splitStack } from '../../hooks/errors.cjs';
import { announce } from '../../hooks/events.cjs';
import './output.cjs';

const HARNESS = 'NativeModule internal/test_runner/harness';
const hasLoadedHarness = (): boolean =>
  (process as { moduleLoadList?: string[] }).moduleLoadList?.includes(HARNESS) === true;

function usesTestRunner(): boolean {
  if (hasLoadedHarness()) return true;
  // The answer holds only if loading it would have shown.
  require('node:test');
  return !hasLoadedHarness() && new Checks('Node').missing(`\`${HARNESS}\``, 'verdict');
}

function guardExit(): void {
  // A process that a test forks inherits these flags, and may exit as it likes.
  const isOurs = (word: string, at: number, all: string[]): boolean =>
    word.endsWith(__filename) || all[at + 1] === __filename;
  if (process.env.NODE_TEST_CONTEXT) process.execArgv = process.execArgv.filter((...word) => !isOurs(...word));
  const { exit } = process;
  process.exit = function guardedExit(code) {
    const trace = { stack: '' };
    Error.captureStackTrace(trace, guardedExit);
    const { stack = '' } = splitStack(trace.stack);
    const byNodeItself = /^.*node:internal/.test(stack);
    if (!byNodeItself && Number(code ?? process.exitCode ?? 0) === 0 && usesTestRunner()) {
      const message = 'process.exit() was called while tests were running, so their results were lost.';
      announce({ event: 'error', kind: 'aborted', file: process.argv[1], error: { message, stack } });
    }
    return exit.call(process, code);
  };
}

if (isMainThread) guardExit();
