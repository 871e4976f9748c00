import colours from 'picocolors';
import { KINDS } from '../model/kinds.js';
import { isError, type Problem } from '../model/problem.js';
import { countsOf, executed } from '../record/record.js';
import { distinctFailures, type RunResult } from '../record/result.js';
import type { Counts, Failure, JobRow } from '../record/schema.js';
import { clip, firstLines, oneLine, plural } from '../support/text.js';
import { box } from './box.js';
import { rankedCauses } from './causes.js';
import { comparisonWords, guardLines } from './changes.js';
import {
  comparisonLines,
  firstErrorLine,
  flakesBesideProblems,
  isKnown,
  messageBesideComparison,
  noteOn,
  placeText,
} from './failure.js';
import { fixLines } from './fixes.js';
import { ROW_ICONS, rowsOf } from './rows.js';
import {
  andMore,
  capitalised,
  countWords,
  headline,
  leftOutWords,
  linesOf,
  NOT_AVAILABLE,
  percentText,
  shownPassRate,
  whyFailuresPass,
} from './words.js';

const [MOST_FAILURES, MOST_PROBLEMS, MESSAGE_LINES] = [10, 20, 12];

const indented = (text: string): string => text.replace(/^(?=.)/gm, '  ');

const rowLine = (label: string, state: JobRow['state'], counts?: Counts): string =>
  `  ${ROW_ICONS[state]} ${oneLine(label)}: ${counts ? countWords(counts).join(', ') : state === 'passed' || state === 'failed' ? `test counts ${NOT_AVAILABLE}` : state}`;

/** `get_posts_usecase_test.dart` holds the tests of GetPostsUseCase. */
const subjectOf = (file: string): string =>
  (file.split('/').at(-1) ?? '')
    .replace(/[._-]?(tests?|spec)?\.\w+$|^test_/gi, '')
    .split(/[_.-]/)
    .map(capitalised)
    .join('')
    .replace(/Usecase$/, 'UseCase') || 'Tests';

/** Beyond these, a type's files that passed are not listed. */
const MOST_FILES = 30;

function fileLine([file, counts]: [string, Counts]): string {
  const state = counts.failed > 0 ? 'failed' : 'passed';
  const story = /(?:^|\/)bdd\/(?:.*\/)?(.*)_test\.dart$/.exec(file)?.[1];
  const line = rowLine(story ? `${story}.feature` : subjectOf(file), state, counts);
  return story ? line.replace(/(\d+) passed/, (_, count) => `${plural(Number(count), 'scenario')} passed`) : line;
}

const featureLines = ({ types }: NonNullable<RunResult['feature']>): string[] =>
  types.flatMap(({ title, files }, place) => {
    const shown = [...files].filter(([, counts], index) => index < MOST_FILES || counts.failed > 0).map(fileLine);
    return linesOf(place > 0 && '', `${oneLine(title)}:`, files.size > 0 ? shown : rowLine('Tests', 'missing'));
  });

function summaryBox(result: RunResult): string[] {
  const [{ coverage, feature }, counts] = [result, countsOf(result)];
  const hasOtherCause = result.status === 'FAIL' && (!counts?.failed || result.problems.some(isError));
  const rate = shownPassRate(result);
  return box([
    [`Test Results: ${oneLine(result.name ?? (feature?.name ? `feature_${feature.name}` : result.mode))}`],
    feature ? featureLines(feature) : rowsOf(result).map((row) => rowLine(row.name, row.state, countsOf(row))),
    linesOf(
      `Summary: ${counts ? `${counts.passed}/${executed(counts)} passed` : NOT_AVAILABLE}${rate === undefined ? '' : ` (${rate}%)`}`,
      hasOtherCause && `FAIL: ${headline(result)}`,
      whyFailuresPass(result),
      `Duration: ${result.summary.duration}`,
      coverage?.lines && `Coverage: ${percentText(coverage.lines)} (lines)`,
      coverage?.patch?.total && `Changed lines: ${percentText(coverage.patch)}`,
    ),
  ]);
}

function failureLines([failure, ...same]: [Failure, ...Failure[]], base: string | undefined): string[] {
  const { test_name: name, expected, received } = failure;
  const difference = comparisonLines(failure);
  const whole = difference.length > 0 && difference.join('\n');
  const compared = difference.length === 2 ? [`Expected: ${expected}`, `Actual:   ${received}`] : whole;
  const error = linesOf(messageBesideComparison(failure), compared);
  return linesOf(
    `File: ${placeText(failure) || 'unknown'}`,
    `Test: ${clip(oneLine(name), 300)}${base && !failure.quarantined ? ` (${failure.change === 'new' ? 'new' : `also fails on ${oneLine(base)}`})` : ''}`,
    same.length > 0 && `And ${plural(same.length, 'more test')}, with the same error from the same line`,
    failure.origin && `Thrown at: ${placeText(failure.origin)}`,
    noteOn(failure),
    '',
    'Error:',
    error.map((text) => indented(clip(firstLines(text, MESSAGE_LINES), 600))),
    '',
    `Fixable: ${KINDS[failure.kind].isFixable ? '✅ Yes' : '❌ No'} (${KINDS[failure.kind].words.split(':')[0]})`,
  );
}

export function problemLines(problem: Problem): string[] {
  const place = placeText(problem);
  // Output that has just scrolled by is not repeated.
  const isNews = ['internal-error', 'no-framework', 'no-test-files', 'flaky-test'].includes(problem.code);
  return [
    `${isError(problem) ? 'ERROR' : 'WARNING'}: ${problem.message}${place ? ` (${place})` : ''}`,
    ...(isNews && problem.details ? indented(problem.details).split('\n') : []),
    `SUGGESTION: ${problem.suggestion}`,
  ];
}

export function renderTerminal(result: RunResult, inColour: boolean): string[] {
  const { failures, problems, status, summary, baseline } = result;
  const flakes = flakesBesideProblems(result);
  const { bold, green, red, yellow } = colours.createColors(inColour);
  const paint = { PASS: green, FAIL: red, NOT_CONFIGURED: yellow }[status];
  const shown = [failures.filter((each) => !isKnown(each)), failures.filter(isKnown)]
    .flatMap(rankedCauses)
    .slice(0, MOST_FAILURES);
  const details = shown.map((same) => failureLines(same, baseline?.branch));
  const more = linesOf(andMore(distinctFailures(result) - shown.flat().length, 'failed test', ''));
  return linesOf(
    result.suites.length > 0 && ['', ...summaryBox(result)],
    shown.length > 0 && box([['Failed Test Details'], ...details, more]),
    // These stand outside the frame, so that they can be copied.
    shown.flatMap(([{ reproduce }]) => (reproduce ? `Reproduce: ${reproduce}` : [])),
    result.fixes && fixLines(result.fixes),
    result.affected,
    result.notes,
    leftOutWords(result),
    comparisonWords(result),
    guardLines(result, oneLine),
    flakes.slice(0, MOST_FAILURES).map((flake) => `Flaky: ${oneLine(flake.test_name)}: ${firstErrorLine(flake)}`),
    problems.slice(0, MOST_PROBLEMS).flatMap((problem) => ['', ...problemLines(problem)]),
    andMore(problems.length - MOST_PROBLEMS, 'problem', ''),
    '',
    bold(paint(`${status}: ${headline(result)}`)),
    `Passed: ${summary.passed ?? NOT_AVAILABLE}, Failed: ${summary.failed ?? NOT_AVAILABLE}, Skipped: ${summary.skipped ?? NOT_AVAILABLE}`,
  );
}
