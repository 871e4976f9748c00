import type { TestEntry } from '../model/job.js';
import { isError } from '../model/problem.js';
import type { Failure, RunResult } from '../model/result.js';

/** A run, with the outcome of each of its tests. */
export interface Trial {
  result: Pick<RunResult, 'failures' | 'problems'>;
  tests: readonly TestEntry[];
}

const nameOf = ({ suite, name }: Pick<Failure, 'suite' | 'name'>): string => `${suite}\0${name}`;

function passesByName({ tests }: Trial): Map<string, number> {
  const passes = new Map<string, number>();
  for (const test of tests)
    if (test.status === 'passed' || test.status === 'flaky')
      passes.set(nameOf(test), (passes.get(nameOf(test)) ?? 0) + 1);
  return passes;
}

export const isSameFailure = (a: Failure, b: Failure): boolean => nameOf(a) === nameOf(b) && a.file === b.file;

/** Why an edit is no fix of these failures, if it is none. Skipping, renaming or deleting a test mends nothing. */
export function whyNoFix(targets: readonly Failure[], before: Trial, after: Trial): string | undefined {
  const [then, now] = [passesByName(before), passesByName(after)];
  const stillFails = (failure: Failure): boolean =>
    after.result.failures.some((other) => isSameFailure(failure, other));
  const gained = (failure: Failure): boolean => (now.get(nameOf(failure)) ?? 0) > (then.get(nameOf(failure)) ?? 0);
  if (targets.some(stillFails)) return 'the test still failed';
  if (!targets.every(gained)) return 'the test no longer ran';
  const broken = after.result.failures.find(
    (failure) => !before.result.failures.some((other) => isSameFailure(failure, other)),
  );
  const lost = before.tests.find((test) => (now.get(nameOf(test)) ?? 0) < (then.get(nameOf(test)) ?? 0));
  const hidden = before.result.failures.find((failure) => !stillFails(failure) && !gained(failure));
  if (broken ?? lost ?? hidden) return `"${(broken ?? lost ?? hidden)?.name}" ${broken ? 'broke' : 'no longer ran'}`;
  const known = before.result.problems.filter(isError).map(({ code }) => code);
  return after.result.problems.find((problem) => isError(problem) && !known.includes(problem.code))?.message;
}

export const changesExpectation = (failures: readonly Failure[], patch: string): boolean =>
  failures.some(({ kind }) => kind === 'mismatch') || /^-(?!--).*\b(expect|assert|should)/im.test(patch);
