import path from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import type { ReportedTest, TestStatus } from '../../../model/reported-test.js';
import { errorIn, failedCasesIn, googleTestsIn, hasRunNone, type Inner, lacksSummary } from './output.cjs';
import { caseNamed, placeOf, type Registered, requestedFileOf, soleCaseOf } from './registered.cjs';

/** What the runner says of a registered test. */
export interface Outcome {
  status: TestStatus;
  durationMs?: number;
  /** How it has failed, if that is more than an exit code. */
  how: string;
  output: string;
  /** It was stopped from outside. */
  unfinished?: boolean;
  /** The project judges it by something other than its own verdict, as when it is meant to fail. */
  isJudgedOtherwise?: boolean;
}

const ENDED_EARLY = 'The program exited with code 0 before this test had ended.';

/** What a selected test is reported as before it has a result. */
export function startOf(test: Registered): Omit<ReportedTest, 'status'> {
  const place = placeOf(test);
  const file = requestedFileOf(test) ?? place.file;
  return { titles: test.titles, selector: test.name, ...(file === place.file ? place : { file }) };
}

/** A program that has no cases may quote one that has, as a test of a build does. */
const mayOnlyQuote = ({ sources, command: [program = ''] }: Registered): boolean =>
  sources.length > 0 ? sources.every(({ cases }) => cases.length === 0) : /\bctest(\.exe)?$/.test(program);

const isOneCase = (test: Registered): boolean =>
  soleCaseOf(test) !== undefined || test.command.some((word) => /^--gtest_filter=[^*:]+$/.test(word));

/** `how` says what has ended the program, for a test that was running then. */
function innerResult(test: Registered, { name, error, ...rest }: Inner, how: string): ReportedTest {
  const own = startOf(test);
  const isAskedByBuildFile =
    own.file !== undefined && own.file === requestedFileOf(test) && own.file === test.origin.file;
  const { file, line } = (isAskedByBuildFile ? undefined : caseNamed(test, name)) ?? own;
  const message = [rest.unfinished && how, error?.message].filter(Boolean).join('\n');
  const titles = test.name.endsWith(name) ? test.titles : [...test.titles, name];
  return { ...own, ...rest, titles, file, line, error: error && { ...error, message } };
}

/** The results of one registered test: those of the tests inside its program, where it names them, else its own. */
export function resultsOf(test: Registered, outcome: Outcome): ReportedTest[] {
  const { status, durationMs, how, unfinished } = outcome;
  const output = stripVTControlCharacters(outcome.output).replaceAll('\r\n', '\n');
  const error = status === 'failed' ? errorIn(output, how) : undefined;
  const own: ReportedTest = { ...startOf(test), status, durationMs, unfinished, error };
  if (outcome.isJudgedOtherwise || status === 'skipped' || mayOnlyQuote(test)) return [own];
  const google = googleTestsIn(output);
  const isPassed = status === 'passed';
  if (isPassed && hasRunNone(output)) return [{ ...own, status: 'skipped' }];
  const endedEarly =
    isPassed && lacksSummary(output) && (google.length === 0 || google.some((each) => each.unfinished));
  const inner = isOneCase(test) ? [] : google.length > 0 || isPassed ? google : failedCasesIn(output);
  if (inner.length === 0)
    return [endedEarly ? { ...own, status: 'failed', error: { message: ENDED_EARLY, output } } : own];
  const showsFailure = inner.some((each) => each.status === 'failed');
  // The runner's verdict stands where the program has passed over a failure of its own accord.
  if (isPassed && showsFailure && !endedEarly) return [own];
  const results = inner.map((each) => innerResult(test, each, endedEarly ? ENDED_EARLY : how));
  const isExplained = how ? inner.some((each) => each.unfinished) : showsFailure;
  return isPassed || isExplained ? results : [...results, own];
}

/** The files whose tests a run of this one answers for: the sources of its program, or the script that it starts. */
export const sourcesRunBy = ({ sources, command }: Registered): string[] => [
  ...sources.map(({ file }) => file),
  ...command.filter((word) => path.isAbsolute(word)),
];
