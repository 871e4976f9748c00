import { isError } from '../model/problem.js';
import { failureName } from '../record/record.js';
import type { RunResult } from '../record/result.js';
import type { Failure } from '../record/schema.js';

const nameOf = ({ suite, test_name }: Pick<Failure, 'suite' | 'test_name'>): string => `${suite}\0${test_name}`;

function passesByName({ suites }: RunResult): Map<string, number> {
  const passes = new Map<string, number>();
  for (const { tests } of suites) {
    for (const { suite, name, status } of tests.rows()) {
      const key = nameOf({ suite, test_name: failureName(name) });
      if (status === 'passed' || status === 'flaky') passes.set(key, (passes.get(key) ?? 0) + 1);
    }
  }
  return passes;
}

export const isSameFailure = (a: Failure, b: Failure): boolean =>
  nameOf(a) === nameOf(b) && a.file_path === b.file_path;

/** Why an edit is no fix of these failures, if it is none. Skipping, renaming or deleting a test mends nothing. */
export function whyNoFix(targets: readonly Failure[], before: RunResult, after: RunResult): string | undefined {
  const [then, now] = [passesByName(before), passesByName(after)];
  const stillFails = (failure: Failure): boolean => after.failures.some((other) => isSameFailure(failure, other));
  const gained = (failure: Failure): boolean => (now.get(nameOf(failure)) ?? 0) > (then.get(nameOf(failure)) ?? 0);
  if (targets.some(stillFails)) return 'the test still failed';
  if (!targets.every(gained)) return 'the test no longer ran';
  const broken = after.failures.find((failure) => !before.failures.some((other) => isSameFailure(failure, other)));
  const lost = [...then].find(([key, passes]) => (now.get(key) ?? 0) < passes)?.[0].split('\0')[1];
  const hidden = before.failures.find((failure) => !stillFails(failure) && !gained(failure));
  if (broken) return `"${broken.test_name}" broke`;
  if (lost ?? hidden) return `"${lost ?? hidden?.test_name}" no longer ran`;
  const known = before.problems.filter(isError).map(({ code }) => code);
  return after.problems.find((problem) => isError(problem) && !known.includes(problem.code))?.message;
}

export const changesExpectation = (failures: readonly Failure[], patch: string): boolean =>
  failures.some(({ kind }) => kind === 'mismatch') || /^-(?!--).*\b(expect|assert|should)/im.test(patch);
