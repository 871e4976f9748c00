import { frameworkNamed } from '../../frameworks/index.js';
import { lastLines } from '../../model/execution.js';
import { error, type Problem } from '../../model/problem.js';
import type { RunRecord } from '../../record/record.js';
import { clip, oneLine } from '../../support/text.js';

// What `retries` and `fail-on: new` have in common: when a run with a failure may not pass, whatever its test did.

/** From here on, an exit code stands for a program that is missing, or for a signal. Mocha's is its number of failures. */
const FIRST_SPECIAL_CODE = 126;
const OWN_MINIMUM =
  /coverage threshold for .* not met|does not meet (global |".*" )?threshold|Uncovered .* exceeds? .*threshold|Jest: Coverage data for .* was not found|Required test coverage of .* not reached|below the expected minimum coverage/;

export const missesOwnMinimum = ({ ran }: RunRecord): boolean =>
  ran !== undefined && lastLines(ran.execution.output, 250).some((line) => OWN_MINIMUM.test(line));

function whyNotExcused(record: RunRecord): string | undefined {
  const { ran, evidence, failures, exit_code: code } = record;
  const culprit = [...failures, ...record.flaky_tests].find(
    (failure) =>
      failure.unfinished || evidence.runners.some((id) => frameworkNamed(id)?.explains?.cutsShort?.(failure)),
  );
  if (culprit) return `"${culprit.test_name}" may have kept other tests from running`;
  // A retry runs the parent too, and shows whether it fails.
  if (evidence.hiddenFailure && failures.length > 0)
    return `"${evidence.hiddenFailure}" may have failed by itself, besides its subtests`;
  if (evidence.secondCause || !ran) return evidence.secondCause;
  const { steps = 'r', bail } = ran.suite;
  const calls = steps.replaceAll('w', '').length;
  if (bail) return bail;
  if (evidence.stopsEarly) return `a failure keeps ${evidence.stopsEarly} from running other tests`;
  if (!code) return undefined;
  if (evidence.hasCrashed) return 'the runner has also failed after its tests';
  if (code >= FIRST_SPECIAL_CODE && code !== Math.min(255, failures.length + record.retried))
    return `it exited with code ${code}`;
  // A command that cannot be read is taken for one runner, unless it has turned out to start another.
  if (calls === 0 && (steps.length > 1 || evidence.runners.length > 0))
    return 'it may have steps besides the tests, which did not run or have failed too';
  if (calls > 0 && steps.endsWith('w')) return 'it has steps after the tests, which did not run or may have failed too';
  if (calls > 1 && evidence.calls < calls) return 'a later runner in it did not start';
  return missesOwnMinimum(record) ? "the project's own coverage minimum has failed too" : undefined;
}

/** Failures that are excused explain an exit code, and nothing else. */
export function excuseProblems(records: readonly RunRecord[]): Problem[] {
  return records.flatMap((record) => {
    const why = record.failures.length + record.retried > 0 && whyNotExcused(record);
    const what = record.command ? `"${clip(oneLine(record.command), 120)}"` : 'the reports';
    const suggestion =
      'Let every test run after a failure: drop the flag that stops early, call the runner itself in `command`, or make each step a suite of its own in the config file.';
    return why
      ? error('not-excused', `The failures of ${what} cannot be excused, since ${why}.`, suggestion, {
          suite: record.name,
        })
      : [];
  });
}
