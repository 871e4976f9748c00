import type { Output } from '../model/execution.js';
import { isError } from '../model/problem.js';
import { type RunRecord, sumBrowserCounts } from '../record/record.js';
import type { RunResult } from '../record/result.js';
import { clip, firstLine, grouped } from '../support/text.js';
import * as md from './markdown.js';
import { NOT_AVAILABLE, percentText } from './words.js';

const MODES = {
  'full-suite': 'Full Suite',
  targeted: 'Targeted',
  e2e: 'E2E',
  affected: 'Affected',
  report: 'Report',
  merge: 'Merge',
};
const MOST_FAILURES = 100;
const [HEAD_LINES, OUTPUT_LINES] = [20, 100];

function excerpt({ head, omitted, tail }: Output): string {
  const lines = [...head, ...tail];
  if (lines.length <= OUTPUT_LINES) return lines.join('\n').trim();
  const gap = `… ${grouped(lines.length + omitted - OUTPUT_LINES)} lines left out …`;
  return [...lines.slice(0, HEAD_LINES), gap, ...lines.slice(HEAD_LINES - OUTPUT_LINES)].join('\n');
}

function failureTable({ failures, summary }: RunRecord): string {
  const rows = failures
    .slice(0, MOST_FAILURES)
    .map(({ test_name: name, error_message: message }, index) => [
      index + 1,
      md.text(name),
      md.text(clip(firstLine(message), 200)),
    ]);
  const more = (summary.failed ?? 0) - rows.length;
  return md.paragraphs(
    '### Failing Tests',
    md.table(['#', 'Test Name', 'Error'], rows),
    more > 0 && `… and ${grouped(more)} more.`,
  );
}

function report(result: RunResult, suite: RunRecord | undefined): string {
  const { coverage } = result;
  const counts = suite?.summary;
  const browser = sumBrowserCounts(suite ? [suite] : []);
  const problems = result.problems.filter((problem) => problem.suite === undefined || problem.suite === suite?.name);
  const status = result.status === 'FAIL' && !counts?.failed && !problems.some(isError) ? 'PASS' : result.status;
  const facts = [
    `**Mode:** ${MODES[result.mode]}`,
    `**Framework:** ${suite?.framework ?? 'none'}`,
    `**Command:** ${suite?.command ? md.code(suite.command) : NOT_AVAILABLE}`,
    `**Exit Code:** ${suite?.exit_code ?? NOT_AVAILABLE}`,
  ];
  const figures = [
    ['Total Tests', counts?.total],
    ['Passed', counts?.passed],
    ['Failed', counts?.failed],
    ['Skipped', counts?.skipped],
    ['Duration', (suite ?? result).summary.duration],
    ['Browser Tests (E2E)', browser?.total ?? (result.web_project === false ? 'N/A (non-web project)' : undefined)],
    ['Browser Console Errors', browser?.console_errors],
    ['Coverage (lines)', percentText(coverage?.lines)],
  ].map((cells) => cells.map((cell) => cell ?? NOT_AVAILABLE));
  const covered = [
    ['Lines', percentText(coverage?.lines)],
    ['Branches', percentText(coverage?.branches)],
    ['Functions', percentText(coverage?.functions)],
  ];
  const output = suite?.ran && excerpt(suite.ran.execution.output);
  return md.paragraphs(
    '## Test Execution Report',
    // Two spaces break the line.
    facts.join('  \n'),
    '### Summary',
    md.table(['Metric', 'Value'], figures),
    coverage && `### Coverage\n\n${md.table(['Metric', 'Value'], covered)}`,
    `### Result: ${status}`,
    problems
      .slice(0, MOST_FAILURES)
      .map(({ message, suggestion }) => `- ${md.prose(`${message} ${suggestion}`)}`)
      .join('\n'),
    suite && suite.failures.length > 0 && failureTable(suite),
    output && `### Full Output\n\n${md.fenced(output)}`,
  );
}

/** One Test Execution Report for each suite. */
export function executionReports(result: RunResult): string[] {
  return result.suites.length > 0 ? result.suites.map((suite) => report(result, suite)) : [report(result, undefined)];
}
