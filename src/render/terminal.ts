import colours from 'picocolors';
import { percent } from '../model/coverage.js';
import { KINDS } from '../model/kinds.js';
import { isError, type Problem } from '../model/problem.js';
import { countsOf, executed } from '../record/record.js';
import { distinctFailures, type RunResult } from '../record/result.js';
import type { Counts, Failure, JobRow } from '../record/schema.js';
import { clip, firstLine, firstLines, oneLine, plural } from '../support/text.js';
import { box } from './box.js';
import { comparisonWords, flakeWords } from './changes.js';
import { comparisonLines, messageBesideComparison } from './diff.js';
import { fixLines } from './fixes.js';
import { ROW_ICONS, rowsOf } from './rows.js';
import { capitalised, countWords, headline, NOT_AVAILABLE, percentText, placeText } from './words.js';

const [MOST_FAILURES, MOST_PROBLEMS, MESSAGE_LINES] = [10, 20, 12];

const indented = (text: string): string => text.replace(/^(?=.)/gm, '  ');

const rowLine = ({ label, state, counts }: { label: string; state: JobRow['state']; counts?: Counts }): string =>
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
  return story
    ? rowLine({ label: `${story}.feature`, state, counts }).replace(
        /(\d+) passed/,
        (_, count) => `${plural(Number(count), 'scenario')} passed`,
      )
    : rowLine({ label: subjectOf(file), state, counts });
}

const featureLines = ({ types }: NonNullable<RunResult['feature']>): string[] =>
  types.flatMap(({ title, files }, place) => [
    ...(place > 0 ? [''] : []),
    `${oneLine(title)}:`,
    ...(files.size > 0
      ? [...files].filter(([, counts], place) => place < MOST_FILES || counts.failed > 0).map(fileLine)
      : [rowLine({ label: 'Tests', state: 'missing' })]),
  ]);

function summaryBox(result: RunResult): string[] {
  const [{ coverage, feature }, counts] = [result, countsOf(result)];
  const rate = counts && executed(counts) > 0 && percent({ covered: counts.passed, total: executed(counts) });
  return box([
    [`Test Results: ${oneLine(result.name ?? (feature?.name ? `feature_${feature.name}` : result.mode))}`],
    feature
      ? featureLines(feature)
      : rowsOf(result).map((row) => rowLine({ label: row.name, state: row.state, counts: countsOf(row) })),
    [
      `Summary: ${counts ? `${counts.passed}/${executed(counts)} passed` : NOT_AVAILABLE}${typeof rate === 'number' ? ` (${rate}%)` : ''}`,
      `Duration: ${result.summary.duration}`,
      ...(coverage?.lines ? [`Coverage: ${percentText(coverage.lines)} (lines)`] : []),
      ...(coverage?.patch?.total ? [`Changed lines: ${percentText(coverage.patch)}`] : []),
    ],
  ]);
}

function failureLines(failure: Failure, hasBaseline: boolean): string[] {
  const { test_name: name, expected, received } = failure;
  const difference = comparisonLines(failure);
  const compared =
    difference.length === 2
      ? [`Expected: ${expected}`, `Actual:   ${received}`]
      : difference.length > 0
        ? [difference.join('\n')]
        : [];
  const error = [messageBesideComparison(failure), ...compared].map((text) =>
    indented(clip(firstLines(text, MESSAGE_LINES), 600)),
  );
  return [
    `File: ${placeText(failure) || 'unknown'}`,
    `Test: ${clip(oneLine(name), 300)}${hasBaseline ? ` (${failure.change})` : ''}`,
    ...(failure.flaked ? [flakeWords(failure) ?? ''] : []),
    '',
    'Error:',
    ...error,
    '',
    `Fixable: ${KINDS[failure.kind].isFixable ? '✅ Yes' : '❌ No'} (${KINDS[failure.kind].words.split(':')[0]})`,
  ];
}

export function problemLines(problem: Problem): string[] {
  const place = placeText(problem);
  // Output that has just scrolled by is not repeated.
  const isNews =
    problem.code === 'internal-error' || problem.code.startsWith('no-f') || problem.code === 'no-test-files';
  return [
    `${isError(problem) ? 'ERROR' : 'WARNING'}: ${problem.message}${place ? ` (${place})` : ''}`,
    ...(isNews && problem.details ? indented(problem.details).split('\n') : []),
    `SUGGESTION: ${problem.suggestion}`,
  ];
}

function countLine({ summary }: RunResult): string {
  const [passed, failed, skipped] = [summary.passed, summary.failed, summary.skipped].map(
    (count) => count ?? NOT_AVAILABLE,
  );
  return `Passed: ${passed}, Failed: ${failed}, Skipped: ${skipped}`;
}

export function renderTerminal(result: RunResult, inColour: boolean): string[] {
  const { failures, flaky_tests: flakes, problems, status } = result;
  const { bold, green, red, yellow } = colours.createColors(inColour);
  const shown = failures.slice(0, MOST_FAILURES);
  const more = distinctFailures(result) - shown.length;
  // These stand outside the frame, so that they can be copied.
  const commands = shown.flatMap(({ reproduce }) => (reproduce ? `Reproduce: ${reproduce}` : []));
  const paint = { PASS: green, FAIL: red, NOT_CONFIGURED: yellow }[status];
  return [
    ...(result.suites.length > 0 ? ['', ...summaryBox(result)] : []),
    ...(shown.length > 0
      ? box([
          ['Failed Test Details'],
          ...shown.map((failure) => failureLines(failure, result.baseline !== undefined)),
          more > 0 ? [`… and ${plural(more, 'more failed test')}`] : [],
        ])
      : []),
    ...commands,
    ...(result.fixes ? fixLines(result.fixes) : []),
    ...(result.affected ?? []),
    ...(result.baseline ? [comparisonWords(result.baseline, result)] : []),
    ...flakes
      .slice(0, MOST_FAILURES)
      .map(
        ({ test_name: name, error_message: message }) => `Flaky: ${oneLine(name)}: ${clip(firstLine(message), 200)}`,
      ),
    ...problems.slice(0, MOST_PROBLEMS).flatMap((problem) => ['', ...problemLines(problem)]),
    ...(problems.length > MOST_PROBLEMS ? [`… and ${plural(problems.length - MOST_PROBLEMS, 'more problem')}`] : []),
    '',
    bold(paint(`${status}: ${headline(result)}`)),
    countLine(result),
  ];
}
