import type { JobRow } from '../model/job.js';
import { isError } from '../model/problem.js';
import { type RunResult, suiteDurationMs } from '../model/result.js';
import { formatDuration } from '../support/duration.js';
import { grouped } from '../support/text.js';
import * as md from './markdown.js';
import { NOT_AVAILABLE } from './words.js';

export const ROW_ICONS = { passed: '✅', failed: '❌', missing: '❌', cancelled: '❌', skipped: '⚪' };

/** A row for each job of a merge, or else for each suite. */
export function rowsOf({ merged, suites, problems }: RunResult): JobRow[] {
  return (
    merged?.rows ??
    suites.map((suite) => {
      const { counts } = suite.findings;
      const hasFailed = counts?.failed || problems.some((problem) => isError(problem) && problem.suite === suite.name);
      return { label: suite.name, state: hasFailed ? 'failed' : 'passed', counts, durationMs: suiteDurationMs(suite) };
    })
  );
}

export function rowTable(result: RunResult): string {
  const cells = ({ label, state, counts, durationMs }: JobRow): string[] => [
    `${ROW_ICONS[state]} ${md.text(label)}${state === 'passed' && durationMs === undefined ? ': no test results' : state === 'passed' || state === 'failed' ? '' : `: ${state}`}`,
    ...[counts?.passed, counts?.failed, counts?.skipped].map((count) =>
      count === undefined ? NOT_AVAILABLE : grouped(count),
    ),
    durationMs === undefined ? '' : formatDuration(durationMs),
  ];
  return md.table([result.merged ? 'Job' : 'Suite', 'Passed', 'Failed', 'Skipped', 'Time'], rowsOf(result).map(cells));
}
