import type { TestError } from '../../../model/reported-test.js';
import { comparison, describeThrown } from '../../hooks/errors.cjs';
import { overhear, Printed } from '../../hooks/printed.cjs';
import { isFilteredOut, isRequested } from '../../hooks/selection.cjs';
import { now, type Recorder } from '../../javascript/hook/recorder.cjs';
import { skippedIn } from '../../javascript/hook/source.cjs';

type Step = (state: unknown) => unknown;
type Test = { name: string; handler: Step };

export type Context = Record<'tests' | 'only', Test[]> &
  Record<'before' | 'after' | 'bEach' | 'aEach', Step[]> & { skips: number };

/** Whether a suite is under way, and how many tests are in the suites that have not begun. */
export const progress = { isRunning: false, waiting: 0 };

let printed: Printed | undefined;

const skippedByFile = new Map<string, string[]>();

/** uvu only counts what is skipped, so the titles are read off the file. */
function nextSkipped(file: string | undefined): string {
  if (file && !skippedByFile.has(file)) skippedByFile.set(file, skippedIn(file));
  return skippedByFile.get(file ?? '')?.shift() || '(skipped)';
}

function errorOf(thrown: unknown): TestError {
  const { expects: expected, actual, operator = '' } = Object(thrown);
  const compares = /^(is|equal|snapshot|fixture|type)$/.test(operator);
  const { message, stack, ...sides } = describeThrown(thrown);
  return { message, stack, ...('expects' in Object(thrown) ? compares && comparison({ expected, actual }) : sides) };
}

const catching =
  (onError: (error: TestError) => void) =>
  (step: Step): Step =>
  async (state) => {
    try {
      await step(state);
    } catch (thrown) {
      onError(errorOf(thrown));
      throw thrown;
    }
  };

/** Narrows a suite, and adds hooks to it that record its tests. */
export function follow(context: Context, suite: string, file: string | undefined, recorder: Recorder): void {
  const { events } = recorder;
  const titlesOf = (name: string): string[] => (suite ? [suite, name] : [name]);
  const isWanted = (name: string): boolean => (!file || isRequested(file)) && !isFilteredOut(titlesOf(name));
  if (context.only.length > 0 && context.tests.length > 0) events.write({ event: 'only', file });
  const all = context.only.length > 0 ? context.only : context.tests;
  const tests = all.filter(({ name }) => isWanted(name));
  const skipped = Array.from({ length: context.skips }, () => nextSkipped(file)).filter(isWanted);
  const needsHooks = tests.length > 0 || all.length === 0;
  progress.waiting += tests.length;

  const pending = [...tests];
  let current: { titles: string[]; began: number; error?: TestError } | undefined;
  function finish(): void {
    if (!current) return;
    const { titles, began, error } = current;
    recorder.finish('current', { titles, file, status: error ? 'failed' : 'passed', durationMs: now() - began, error });
    current = undefined;
  }
  function next(): void {
    finish();
    if (!printed) overhear((text) => printed?.add(text));
    printed = new Printed();
    current = { titles: titlesOf(pending.shift()?.name ?? ''), began: now() };
    recorder.start('current', { titles: current.titles, file });
  }
  function open(): void {
    Object.assign(progress, { isRunning: true, waiting: progress.waiting - tests.length });
    for (const name of skipped) events.finish(undefined, { titles: titlesOf(name), file, status: 'skipped' });
  }
  function close(): void {
    finish();
    progress.isRunning = false;
  }
  const inTest = catching((error) =>
    Object.assign(current ?? {}, { error: current?.error ?? { ...error, output: printed?.take() } }),
  );
  // uvu swallows the error of such a hook, leaves the rest of the suite out and exits with 0.
  const inHook = catching((error) => events.error('setup', error, file));
  Object.assign(context, {
    only: [],
    tests: tests.map(({ name, handler }) => ({ name, handler: inTest(handler) })),
    before: [open, ...(needsHooks ? context.before.map(inHook) : [])],
    bEach: [next, ...context.bEach.map(inTest)],
    aEach: context.aEach.map(inTest).map(inHook),
    after: [close, ...(needsHooks ? context.after.map(inHook) : [])],
  });
}
