import path from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import type { ReportedTest, TestStatus } from '../../../model/reported-test.js';
import { errorIn, failedCasesIn, googleTestsIn, type Inner } from './output.cjs';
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

/** The results of one registered test: those of the tests inside its program, where it names them, else its own. */
export function resultsOf(test: Registered, outcome: Outcome): ReportedTest[] {
  const { status, durationMs, how, unfinished } = outcome;
  const output = stripVTControlCharacters(outcome.output).replaceAll('\r\n', '\n');
  const own: ReportedTest = {
    ...startOf(test),
    status,
    durationMs,
    unfinished,
    error: status === 'failed' ? errorIn(output, how) : undefined,
  };
  if (outcome.isJudgedOtherwise) return [own];
  const isSole = soleCaseOf(test) !== undefined || test.command.some((word) => /^--gtest_filter=[^*:]+$/.test(word));
  // A program that is none of GoogleTest's may quote one, as a test of a build or of GoogleTest itself does.
  const quotes =
    test.sources.length > 0
      ? !test.sources.some(({ cases }) => cases.length > 0)
      : /\b[cC]test$/.test(test.command[0] ?? '');
  const google = quotes ? [] : googleTestsIn(output);
  const endedEarly = status === 'passed' && google.some((each) => each.unfinished);
  if (isSole || status === 'skipped')
    return [endedEarly ? { ...own, status: 'failed', error: { message: ENDED_EARLY, output } } : own];

  const inner = google.length > 0 || status === 'passed' ? google : failedCasesIn(output);
  const showsFailure = inner.some((each) => each.status === 'failed');
  // The runner's verdict stands where the program has passed over a failure of its own accord.
  if (inner.length === 0 || (status === 'passed' && showsFailure && !endedEarly)) return [own];
  const resultOf = ({ name, error, ...rest }: Inner): ReportedTest => {
    const { file, line } =
      (requestedFileOf(test) === test.origin.file && test.origin.file ? undefined : caseNamed(test, name)) ?? own;
    const message = [rest.unfinished && (how || (endedEarly && ENDED_EARLY)), error?.message]
      .filter(Boolean)
      .join('\n');
    return {
      ...rest,
      titles: [...test.titles, name],
      selector: test.name,
      file,
      line,
      error: error && { ...error, message },
    };
  };
  return [...inner.map(resultOf), ...(status === 'failed' && !showsFailure ? [own] : [])];
}

/** The files whose tests a run of this one answers for: the sources of its program, or the script that it starts. */
export const sourcesRunBy = ({ sources, command }: Registered): string[] => [
  ...sources.map(({ file }) => file),
  ...command.filter((word) => path.isAbsolute(word)),
];
