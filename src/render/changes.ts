import { TEST_CHANGES } from '../model/change.js';
import { percent } from '../model/coverage.js';
import { countsOf, executed } from '../record/record.js';
import type { RunResult } from '../record/result.js';
import type { Comparison, Failure } from '../record/schema.js';
import { grouped, plural } from '../support/text.js';

// Words for how a run differs from its baseline.

export const CHANGE_WORDS = { fixed: 'fixed', added: 'added', removed: 'removed', skipped: 'newly skipped' };

export const flakeWords = ({ flaked }: Failure): string | undefined =>
  flaked && `Flaked in ${flaked.times} of the last ${plural(flaked.runs, 'run')} on ${flaked.branch}.`;

export function comparisonWords(before: Comparison, result: RunResult): string {
  const [{ branch, commit }, { coverage, job }, counts] = [before, result, countsOf(result)];
  const move = (what: string, from: number | undefined, to: number | undefined): string[] =>
    from === undefined || to === undefined || from === to || job?.shard ? [] : [`${what} ${from}% → ${to}%`];
  const rate = (covered: number, total: number): number | undefined =>
    total > 0 ? percent({ covered, total }) : undefined;
  const differences = [
    ...TEST_CHANGES.flatMap((change) =>
      before[change].count > 0 ? `${grouped(before[change].count)} ${CHANGE_WORDS[change]}` : [],
    ),
    ...move(
      'pass rate',
      rate(before.passed, before.passed + before.failed),
      counts && rate(counts.passed, executed(counts)),
    ),
    ...move('coverage', before.line_coverage, coverage?.lines && percent(coverage.lines)),
  ];
  return `Compared with ${before.merge_base ? 'the merge base' : 'the latest run'} on ${branch} (${commit.slice(0, 7)}): ${differences.join(' · ') || 'the same totals'}`;
}
