import { TEST_CHANGES } from '../model/change.js';
import { percent } from '../model/coverage.js';
import { countsOf } from '../record/record.js';
import type { RunResult } from '../record/result.js';
import type { Comparison } from '../record/schema.js';
import { grouped } from '../support/text.js';
import { linesOf, passRate } from './words.js';

// Words for how a run differs from its baseline.

export const CHANGE_WORDS = { fixed: 'fixed', added: 'added', removed: 'removed', skipped: 'newly skipped' };

export function comparisonWords(before: Comparison, result: RunResult): string {
  const [{ branch, commit }, { coverage, job }] = [before, result];
  const move = (what: string, from: number | undefined, to: number | undefined): string | false =>
    from !== undefined && to !== undefined && from !== to && !job?.shard && `${what} ${from}% → ${to}%`;
  const differences = linesOf(
    ...TEST_CHANGES.map((kind) => before[kind].count > 0 && `${grouped(before[kind].count)} ${CHANGE_WORDS[kind]}`),
    move('pass rate', passRate(before), passRate(countsOf(result))),
    move('coverage', before.line_coverage, coverage?.lines && percent(coverage.lines)),
  );
  return `Compared with ${before.merge_base ? 'the merge base' : 'the latest run'} on ${branch} (${commit.slice(0, 7)}): ${differences.join(' · ') || 'the same totals'}`;
}
