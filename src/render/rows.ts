import { isError } from '../model/problem.js';
import type { RunResult } from '../record/result.js';
import type { JobRow } from '../record/schema.js';
import { grouped } from '../support/text.js';
import * as md from './markdown.js';
import { NOT_AVAILABLE } from './words.js';

export const ROW_ICONS = { passed: '✅', failed: '❌', missing: '❌', cancelled: '❌', skipped: '⚪' };

/** A row for each job of a merge, or else for each suite. */
export function rowsOf({ jobs, suites, problems }: RunResult): readonly JobRow[] {
  return (
    jobs ??
    suites.map(({ name, summary }) => {
      const hasFailed = summary.failed || problems.some((problem) => isError(problem) && problem.suite === name);
      return { name, state: hasFailed ? 'failed' : 'passed', summary };
    })
  );
}

export function rowTable(result: RunResult): string {
  const cells = ({ name, state, summary }: JobRow): string[] => {
    const hasResult = summary.total !== null || summary.duration_ms > 0;
    const note = state === 'passed' ? (hasResult ? '' : ': no test results') : state === 'failed' ? '' : `: ${state}`;
    return [
      `${ROW_ICONS[state]} ${md.text(name)}${note}`,
      ...[summary.passed, summary.failed, summary.skipped].map((count) =>
        count === null ? NOT_AVAILABLE : grouped(count),
      ),
      hasResult ? summary.duration : '',
    ];
  };
  return md.table([result.jobs ? 'Job' : 'Suite', 'Passed', 'Failed', 'Skipped', 'Time'], rowsOf(result).map(cells));
}
