import { missesOwnMinimum } from '../judge/excuses.js';
import { isError } from '../model/problem.js';
import { comparableName, fullName } from '../model/records.js';
import { exitCodeOf, type Reported, type SuiteResult } from '../model/result.js';

/** Runs these tests again, and gives how that ended and every test that it reported. */
export type Rerun = (tests: readonly Reported[]) => Promise<{ result: SuiteResult; reported: Reported[] }>;

/** A report of the user's names a test in its own way, and a rerun is heard from through the hook. */
function isSame(first: Reported, again: Reported): boolean {
  if (first.runner)
    return (
      first.file === again.file &&
      first.record.variant === again.record.variant &&
      fullName(first.record) === fullName(again.record)
    );
  const endsAlike = ` ${comparableName(fullName(again.record))}`.endsWith(
    ` ${comparableName(first.record.titles.at(-1) ?? '')}`,
  );
  return endsAlike && (first.file ?? again.file) === again.file;
}

/** Whether a rerun has failed for nothing but the tests that had failed before. */
function showsNothingNew(result: SuiteResult, reported: readonly Reported[], failed: readonly Reported[]): boolean {
  const failing = reported.filter(({ record }) => record.status === 'failed');
  return failing.length > 0
    ? failing.every((again) => failed.some((first) => isSame(first, again)))
    : exitCodeOf(result) === 0 || (result.ran !== undefined && missesOwnMinimum(result.ran.execution));
}

const endedWell = ({ ran, findings }: SuiteResult): boolean =>
  ran?.execution.ending.kind === 'exited' && findings.cutShort.length === 0 && !findings.problems.some(isError);

/** Reruns a suite's failed tests up to `times`, and makes flakes of those that then pass. A crash is never retried. */
export async function retry(
  first: SuiteResult,
  failed: readonly Reported[],
  times: number,
  rerun: Rerun,
): Promise<void> {
  const { findings } = first;
  const { counts } = findings;
  let pending = endedWell(first) && findings.runners.length > 0 ? failed : [];
  for (let attempt = 0; counts && attempt < times && pending.length > 0; attempt++) {
    const { result, reported } = await rerun(pending);
    if (!endedWell(result)) return;
    if (!showsNothingNew(result, reported, failed)) continue;
    // Any of its namesakes may be the test itself.
    const hasPassed = (test: Reported): boolean => {
      const outcomes = reported.filter((other) => isSame(test, other)).map(({ record }) => record.status);
      return outcomes.length > 0 && outcomes.every((status) => status === 'passed');
    };
    for (const test of pending.filter(hasPassed)) {
      test.record = { ...test.record, status: 'passed', flaky: true };
      findings.flakes.push(...findings.failures.filter((failure) => failure === test.failure));
      findings.failures = findings.failures.filter((failure) => failure !== test.failure);
      findings.retried += 1;
      Object.assign(counts, { failed: counts.failed - 1, passed: counts.passed + 1, flaky: counts.flaky + 1 });
      if (findings.browser) findings.browser.passed = Math.min(findings.browser.total, findings.browser.passed + 1);
    }
    pending = pending.filter(({ record }) => record.status === 'failed');
  }
}
