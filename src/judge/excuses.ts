import { frameworkNamed } from '../frameworks/index.js';
import type { Comparison } from '../model/change.js';
import { percent } from '../model/coverage.js';
import { type Execution, lastLines } from '../model/execution.js';
import { error, type Problem, warning } from '../model/problem.js';
import { type Counts, executed, exitCodeOf, type SuiteResult } from '../model/result.js';
import { clip, oneLine, plural } from '../support/text.js';

/** From here on, an exit code stands for a program that is missing, or for a signal. Mocha's is its number of failures. */
const FIRST_SPECIAL_CODE = 126;
const OWN_MINIMUM =
  /coverage threshold for .* not met|does not meet (global |".*" )?threshold|Uncovered .* exceeds? .*threshold|Jest: Coverage data for .* was not found|Required test coverage of .* not reached|below the expected minimum coverage/;

export const missesOwnMinimum = ({ output }: Execution): boolean =>
  lastLines(output, 250).some((line) => OWN_MINIMUM.test(line));

export const NO_BASELINE = warning(
  'no-baseline',
  'No run of the base is recorded, so every failure counts as new.',
  'Run the tests on pushes to the base branch. The CLI needs `--history` for that. If `base` is set, check its spelling.',
);

function whyNotExcused(result: SuiteResult): string | undefined {
  const { ran, findings } = result;
  const code = exitCodeOf(result);
  const culprit = [...findings.failures, ...findings.flakes].find(
    (failure) =>
      failure.unfinished || findings.runners.some((id) => frameworkNamed(id)?.explains?.cutsShort?.(failure)),
  );
  if (culprit) return `"${culprit.name}" may have kept other tests from running`;
  // A retry runs the parent too, and shows whether it fails.
  if (findings.hiddenFailure && findings.failures.length > 0)
    return `"${findings.hiddenFailure}" may have failed by itself, besides its subtests`;
  if (findings.inexcusable || !ran) return findings.inexcusable;
  const { steps = 'r', bail } = ran.suite;
  const calls = steps.replaceAll('w', '').length;
  if (bail) return bail;
  if (findings.stopsEarly) return `a failure keeps ${findings.stopsEarly} from running other tests`;
  if (!code) return undefined;
  if (findings.hasCrashed) return 'the runner has also failed after its tests';
  if (code >= FIRST_SPECIAL_CODE && code !== Math.min(255, findings.failures.length + findings.retried))
    return `it exited with code ${code}`;
  // A command that cannot be read is taken for one runner, unless it has turned out to start another.
  if (calls === 0 && (steps.length > 1 || findings.runners.length > 0))
    return 'it may have steps besides the tests, which did not run or have failed too';
  if (calls > 0 && steps.endsWith('w')) return 'it has steps after the tests, which did not run or may have failed too';
  if (calls > 1 && findings.calls < calls) return 'a later runner in it did not start';
  return missesOwnMinimum(ran.execution) ? "the project's own coverage minimum has failed too" : undefined;
}

/** Failures that are excused explain an exit code, and nothing else. */
export function excuseProblems(suites: readonly SuiteResult[]): Problem[] {
  return suites.flatMap((suite) => {
    const why = suite.findings.failures.length + suite.findings.retried > 0 && whyNotExcused(suite);
    const what = suite.ran ? `"${clip(oneLine(suite.ran.suite.command), 120)}"` : 'the reports';
    const suggestion =
      'Let every test run after a failure: drop the flag that stops early, call the runner itself in `command`, or make each step a suite of its own in the config file.';
    return why
      ? error('not-excused', `The failures of ${what} cannot be excused, since ${why}.`, suggestion, {
          suite: suite.name,
        })
      : [];
  });
}

export function passRateProblems(counts: Counts | undefined, { before, branch }: Comparison): Problem[] {
  const then = { covered: before.passed, total: before.passed + before.failed };
  if (!counts || counts.passed * then.total >= then.covered * executed(counts)) return [];
  const message = `The pass rate is ${percent({ covered: counts.passed, total: executed(counts) })}%, below the ${percent(then)}% on ${branch}.`;
  return [
    error('pass-rate', message, 'Mend a failing test, or bring back the passing ones that were removed or skipped.'),
  ];
}

export const AFFECTS_NO_TEST = 'The change affects no test.';

export const passedReason = ({ passed, failed }: Counts): string =>
  `${plural(passed, 'test')} passed${failed > 0 ? `, and ${failed} failed as before` : ''}.`;
