import { error, type Problem, warning } from '../model/problem.js';
import { listOf } from '../support/text.js';
import { LONGEST_BANNER } from './file.js';
import type { Holds } from './format.js';
import type { Suspicion } from './strangers.js';

// What is said of a file that has been found, and is not counted.

export const leftFromBefore = (names: readonly string[], isFatal: boolean): Problem =>
  (isFatal ? error : warning)(
    'report-stale',
    `Ignored as older than the tested commit and its source files: ${listOf(names)}.`,
    'Run those tests again, or delete old reports before the run. If Gradle or Bazel has cached them, set `outcome` to the outcome of the test step.',
  );

export const repeated = (pairs: readonly (readonly [string, string])[]): Problem =>
  warning(
    'report-unknown',
    `Ignored, so that no test is counted twice: ${listOf(pairs.map(([name, original]) => `${name} (repeats ${original})`))}.`,
    'Make the pattern match only one report of each run.',
  );

/** For a file in no known format. With `isGuess` it was found by its name, and may well be a linter's or a scanner's. */
export function stranger(
  name: string,
  holds: Holds,
  suspicion: Suspicion | undefined,
  isGuess = false,
): Problem | undefined {
  const leaveOut = `Or leave it out with \`!${name}\`${isGuess ? ' beside your own patterns in `reports`' : ''}.`;
  if (suspicion === 'late') {
    const message = `The report in ${name} starts after more than ${LONGEST_BANNER >> 20} MiB of other text.`;
    return error('limit-exceeded', message, 'Have the test framework write its report to a file of its own.');
  }
  if (suspicion === 'packed')
    return error('report-unknown', `${name} is a compressed report, and is not read.`, `Unpack it first. ${leaveOut}`);
  if (suspicion === 'failures' || (suspicion && !isGuess)) {
    const what = suspicion === 'failures' ? 'lists failed tests' : 'holds test results';
    return (isGuess && !/test/i.test(name) ? warning : error)(
      'report-unknown',
      `${name} ${what}, in a format that test-runner cannot read.`,
      `Have its test framework write JUnit XML instead. ${leaveOut}`,
    );
  }
  if (isGuess) return undefined;
  const [kind, other] = holds === 'results' ? ['test', 'coverage-files'] : ['coverage', 'reports'];
  return warning(
    'report-unknown',
    `${name} is not a ${kind} report in a known format, and was left out.`,
    `Change the pattern so that it does not match, or list the file under \`${other}\` if it belongs there.`,
  );
}
