import { frameworkNamed } from '../../frameworks/index.js';
import { lastLines, NO_OUTPUT } from '../../model/execution.js';
import { mayExcuse, type Options } from '../../model/options.js';
import { error, isError, type Problem } from '../../model/problem.js';
import type { RunRecord } from '../../record/record.js';
import { unique } from '../../support/collections.js';
import { isWithin } from '../../support/paths.js';
import { clip, oneLine, plural } from '../../support/text.js';

// What `retries`, `fail-on: new` and `quarantine` have in common: when a run with a failure may not pass, whatever its test did.

/** From here on, an exit code stands for a program that is missing, or for a signal. Mocha's is its number of failures. */
const FIRST_SPECIAL_CODE = 126;
const OWN_MINIMUM =
  /coverage threshold for .* not met|does not meet (global |".*" )?threshold|Uncovered .* exceeds? .*threshold|Jest: Coverage data for .* was not found|Required test coverage of .* not reached|below the expected minimum coverage/;

export const missesOwnMinimum = ({ ran }: RunRecord): boolean =>
  ran !== undefined && lastLines(ran.execution.output, 250).some((line) => OWN_MINIMUM.test(line));

/** Turborepo goes on to the tests after a failed build, and lists every task that has failed. */
function hasOtherFailedTask({ ran, failures, flaky_tests }: RunRecord): boolean {
  const listed = lastLines(ran?.execution.output ?? NO_OUTPUT, 30).findLast((line) => /^\s*Failed: +\S+#/.test(line));
  const calls = (ran?.suite.invocations ?? []).toSorted((a, b) => b.directory.length - a.directory.length);
  const packages = [...failures, ...flaky_tests].map(
    ({ file_path: file }) => calls.find(({ directory }) => isWithin(directory, file ?? ''))?.directory,
  );
  return listed !== undefined && listed.split(',').length > unique(packages).length;
}

function whyNotExcused(record: RunRecord, steps = record.ran?.suite.steps ?? 'r'): string | undefined {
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
  const { bail } = ran.suite;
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
  if (calls > 1 && evidence.calls < calls) return 'a later test command in it did not start';
  if (hasOtherFailedTask(record)) return 'a task without a failed test has failed too';
  // A further attempt at a few files follows one in which the minimum has held.
  return !ran.suite.isPart && missesOwnMinimum(record)
    ? "the project's own coverage minimum has failed too"
    : undefined;
}

/** Whether an option may excuse the failures of a record, once the steps that follow `steps` have run. */
export const waitsOnlyFor = (record: RunRecord, steps: string, options: Options): boolean =>
  mayExcuse(options) &&
  options.expect !== 'red' &&
  Boolean(record.exit_code) &&
  record.evidence.cutShort.length === 0 &&
  !record.problems.some(isError) &&
  whyNotExcused(record, steps) === undefined;

/** Failures that are excused explain an exit code, and nothing else. */
export function excuseProblems(records: readonly RunRecord[]): Problem[] {
  return records.flatMap((record) => {
    const { failures, retried, command, name } = record;
    const why = failures.length + retried > 0 && whyNotExcused(record);
    if (!why) return [];
    const excuses = [
      failures.length > 0 && `\`fail-on: new\` or \`quarantine\` allows ${plural(failures.length, 'failed test')}.`,
      retried > 0 && `${plural(retried, 'test')} failed and then passed on a retry.`,
    ];
    const what = command ? `"${clip(oneLine(command), 120)}"` : 'the run';
    const message = `${excuses.filter(Boolean).join(' ')} But ${what} still fails, since ${why}.`;
    const suggestion =
      /failed too$|after its tests$/.test(why) && !why.includes('steps')
        ? 'Fix that failure too. The output of the command shows it.'
        : 'A run with a failure can pass only if all else ran and passed. Remove any flag that stops at the first failure, or list each step as its own entry of `suites` in .github/test-runner.yml.';
    return error('not-excused', message, suggestion, { suite: name });
  });
}
