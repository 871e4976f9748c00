import { existsSync } from 'node:fs';
import { stripVTControlCharacters } from 'node:util';
import type { TestError, TestStatus } from '../../../model/reported-test.js';
import { overhear, Printed } from '../../hooks/printed.cjs';
import { isNarrowed } from '../../hooks/settings.cjs';
import { isInstalled, pathOf } from '../../javascript/hook/library.cjs';
import type { Recorder } from '../../javascript/hook/recorder.cjs';
import { sidesOfSentence } from '../../javascript/hook/sides.cjs';
import { usesOnly } from '../../javascript/hook/source.cjs';

type Expectation = { matcherName?: string; message: string; stack?: string; globalErrorType?: string };

interface Result {
  id: string;
  description: string;
  fullName: string;
  filename?: string;
  status?: string;
  duration?: number | null;
  failedExpectations?: Expectation[];
  incompleteReason?: string;
}

const STATUS: Record<string, TestStatus> = { passed: 'passed', pending: 'skipped', notApplicable: 'skipped' };

const hasFocus = (file = ''): boolean => existsSync(file) && usesOnly(file, ['fit', 'fdescribe']);

function errorOf([first, ...more]: readonly Expectation[]): TestError {
  if (!first) return { message: 'The spec has no expectations.' };
  const message = [first, ...more].map((each) => each.message).join('\n');
  const sides = /^to(Be|Equal)$/.test(first.matcherName ?? '') && sidesOfSentence(first.message, '(?:be|equal)');
  return {
    message: /^to[A-Z]/.test(first.matcherName ?? '') ? `ExpectationFailed: ${message}` : message,
    stack: first.stack,
    ...sides,
  };
}

/** `fileOf` has the file that declared each suite and spec at the top, by its id. Old versions name no file themselves. */
export function reporterFor(recorder: Recorder, fileOf: ReadonlyMap<string, string>) {
  const { events } = recorder;
  const suites = new Map<string, { titles: string[]; file?: string }>();
  const [excluded, ran] = [new Map<string, number>(), new Set<string | undefined>()];
  let hasFailed = false;
  const printed = new Printed();
  // Jasmine's own reporter prints a mark for each spec.
  overhear((text) => (text.length < 20 && /^[.F*]$/.test(stripVTControlCharacters(text))) || printed.add(text));

  /** In a parallel run the events of suites are mixed, so a parent is found by its name. */
  function identify({ id, description, fullName, filename }: Result) {
    const parent = fullName === description ? undefined : suites.get(fullName.slice(0, -description.length - 1));
    const file = filename && !isInstalled(filename) ? pathOf(filename) : fileOf.get(id) || parent?.file;
    return { titles: [...(parent?.titles ?? []), description], file };
  }

  return {
    reporterCapabilities: { parallel: true },
    suiteStarted(result: Result): void {
      suites.set(result.fullName, identify(result));
    },
    suiteDone(result: Result): void {
      for (const { message, stack } of result.failedExpectations ?? [])
        events.error('setup', { message: `${result.fullName}: ${message}`, stack }, identify(result).file);
    },
    specStarted(result: Result): void {
      printed.take();
      recorder.start(result.id, identify(result));
    },
    specDone(result: Result): void {
      const [test, status = ''] = [identify(result), result.status];
      if (status === 'excluded' || status === 'disabled') {
        if (test.file) excluded.set(test.file, (excluded.get(test.file) ?? 0) + 1);
        recorder.finish(result.id);
        return;
      }
      const error =
        status in STATUS ? undefined : { ...errorOf(result.failedExpectations ?? []), output: printed.take() };
      hasFailed ||= error !== undefined;
      ran.add(test.file);
      recorder.finish(result.id, {
        ...test,
        status: STATUS[status] ?? 'failed',
        durationMs: result.duration ?? undefined,
        error,
      });
    },
    jasmineDone({ failedExpectations = [], incompleteReason = '' }: Partial<Result> = {}): void {
      for (const { message, stack, globalErrorType } of failedExpectations)
        events.error(globalErrorType === 'load' ? 'load' : 'unhandled', { message, stack });
      const why = "Jasmine's filter leaves them out";
      // Jasmine tells of a focus only if nothing has failed.
      const focused = excluded.size > 0 && hasFailed ? [...ran].find(hasFocus) : undefined;
      if (focused || incompleteReason.includes('fit()')) events.write({ event: 'only', file: focused ?? [...ran][0] });
      else if (!isNarrowed) for (const [file, tests] of excluded) events.write({ event: 'left-out', file, why, tests });
      events.write({ event: 'end' });
    },
  };
}
