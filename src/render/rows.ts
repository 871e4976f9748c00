import { isError } from '../model/problem.js';
import type { RunResult } from '../record/result.js';
import type { JobRow } from '../record/schema.js';
import { grouped } from '../support/text.js';
import * as md from './markdown.js';

export const ROW_ICONS = { passed: '✅', failed: '❌', missing: '❌', cancelled: '❌', skipped: '⚪' };

/** A row for each job of a merge, or else for each suite. */
export function rowsOf({ jobs, suites, problems }: RunResult): readonly JobRow[] {
  if (jobs) return jobs;
  return suites.map(({ name, summary }) => {
    const hasFailed = summary.failed || problems.some((problem) => isError(problem) && problem.suite === name);
    return { name, state: hasFailed ? 'failed' : 'passed', summary };
  });
}

export function rowTable(result: RunResult): string {
  const cells = ({ name, state, summary }: JobRow): md.Cell[] => {
    const hasResult = summary.total !== null || summary.duration_ms > 0;
    const note = state === 'passed' ? (hasResult ? '' : ': no test results') : state === 'failed' ? '' : `: ${state}`;
    const counts = [summary.passed, summary.failed, summary.skipped].map((count) => count && grouped(count));
    return [`${ROW_ICONS[state]} ${md.text(name)}${note}`, ...counts, hasResult ? summary.duration : ''];
  };
  return md.table([result.jobs ? 'Job' : 'Suite', 'Passed', 'Failed', 'Skipped', 'Time'], rowsOf(result).map(cells));
}

/** The counts of tests, and below them the figures in `more`. */
export function figureTable(counts: JobRow['summary'] | undefined, more: Record<string, md.Cell>): string {
  const { total, passed: Passed, failed: Failed, skipped: Skipped } = counts ?? {};
  return md.table(['Metric', 'Value'], Object.entries({ 'Total Tests': total, Passed, Failed, Skipped, ...more }));
}
