import type { Output } from '../model/execution.js';
import { isError } from '../model/problem.js';
import { type RunRecord, sumBrowserCounts } from '../record/record.js';
import type { RunResult } from '../record/result.js';
import type { Failure } from '../record/schema.js';
import { grouped } from '../support/text.js';
import { byCause, firstErrorLine } from './failure.js';
import * as md from './markdown.js';
import { figureTable } from './rows.js';
import { andMore, capitalised, headline, NOT_AVAILABLE, percentText, whyFailuresPass } from './words.js';

const MODES: Record<string, string> = { 'full-suite': 'Full Suite', e2e: 'E2E' };
const SHOWN_METRICS = ['lines', 'branches', 'functions'] as const;
const MOST_FAILURES = 100;
const [HEAD_LINES, OUTPUT_LINES] = [20, 100];

function excerpt({ head, omitted, tail }: Output): string {
  const lines = [...head, ...tail];
  if (lines.length <= OUTPUT_LINES) return lines.join('\n').trim();
  const gap = `… ${grouped(lines.length + omitted - OUTPUT_LINES)} lines left out …`;
  return [...lines.slice(0, HEAD_LINES), gap, ...lines.slice(HEAD_LINES - OUTPUT_LINES)].join('\n');
}

function failureTable(groups: readonly (readonly [Failure, ...Failure[]])[], failed: number): string {
  const shown = groups.slice(0, MOST_FAILURES);
  const rows = shown.map(([failure, ...same], index) => [
    index + 1,
    md.text(failure.test_name) + (same.length > 0 ? ` (and ${grouped(same.length)} more)` : ''),
    md.text(firstErrorLine(failure)),
  ]);
  const table = md.table(['#', 'Test Name', 'Error'], rows);
  return md.paragraphs('### Failing Tests', table, andMore(failed - shown.flat().length));
}

function report(result: RunResult, tellsCausesOnce: boolean, suite?: RunRecord): string {
  const failures = suite?.failures ?? [];
  const groups = tellsCausesOnce ? byCause(failures) : failures.map((failure) => [failure] as const);
  const { coverage } = result;
  const counts = suite?.summary;
  const browser = sumBrowserCounts(suite ? [suite] : []);
  const problems = result.problems.filter((problem) => problem.suite === undefined || problem.suite === suite?.name);
  const status = result.status === 'FAIL' && !counts?.failed && !problems.some(isError) ? 'PASS' : result.status;
  const note =
    status === result.status
      ? failures.length > 0 && whyFailuresPass(result)
      : `This suite passed, but the run fails: ${headline(result)}.`;
  const facts = [
    `**Mode:** ${MODES[result.mode] ?? capitalised(result.mode)}`,
    `**Framework:** ${suite?.framework ?? 'none'}`,
    `**Command:** ${suite?.command ? md.code(suite.command) : NOT_AVAILABLE}`,
    `**Exit Code:** ${suite?.exit_code ?? NOT_AVAILABLE}`,
  ];
  const figures = figureTable(counts, {
    Duration: (suite ?? result).summary.duration,
    'Browser Tests (E2E)': browser?.total ?? (result.web_project === false ? 'N/A (non-web project)' : undefined),
    'Browser Console Errors': browser?.console_errors,
    'Coverage (lines)': percentText(coverage?.lines),
  });
  const covered = SHOWN_METRICS.map((metric) => [capitalised(metric), percentText(coverage?.[metric])]);
  const output = suite?.ran && excerpt(suite.ran.execution.output);
  return md.paragraphs(
    '## Test Execution Report',
    // Two spaces break the line.
    facts.join('  \n'),
    '### Summary',
    figures,
    coverage && `### Coverage\n\n${md.table(['Metric', 'Value'], covered)}`,
    `### Result: ${status}`,
    note && md.prose(note),
    md.bullets(problems.slice(0, MOST_FAILURES).map(({ message, suggestion }) => md.prose(`${message} ${suggestion}`))),
    failures.length > 0 && failureTable(groups, counts?.failed ?? 0),
    output &&
      `### Full Output\n\n${groups.length < failures.length ? 'It repeats these errors, and is in the log.' : md.fenced(output)}`,
  );
}

/** One Test Execution Report for each suite. */
export const executionReports = (result: RunResult, { tellsCausesOnce = false } = {}): string[] =>
  result.suites.length > 0
    ? result.suites.map((suite) => report(result, tellsCausesOnce, suite))
    : [report(result, tellsCausesOnce)];
