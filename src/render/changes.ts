import { type Comparison, TEST_CHANGES } from '../model/change.js';
import { percent } from '../model/coverage.js';
import { executed, type Failure, type RunResult } from '../model/result.js';
import { grouped, plural } from '../support/text.js';

// Words for how a run differs from its baseline.

export const CHANGE_WORDS = { fixed: 'fixed', added: 'added', removed: 'removed', skipped: 'newly skipped' };

export const flakeWords = ({ flaked }: Failure): string | undefined =>
  flaked && `Flaked in ${flaked.times} of the last ${plural(flaked.runs, 'run')} on ${flaked.branch}.`;

export function comparisonWords(
  { branch, commit, isMergeBase, tests, before, coverageBefore }: Comparison,
  { counts, coverage, job }: RunResult,
): string {
  const move = (what: string, from: number | undefined, to: number | undefined): string[] =>
    from === undefined || to === undefined || from === to || job?.shard ? [] : [`${what} ${from}% → ${to}%`];
  const rate = (covered: number, total: number): number | undefined =>
    total > 0 ? percent({ covered, total }) : undefined;
  const differences = [
    ...TEST_CHANGES.flatMap((change) =>
      tests[change].count > 0 ? `${grouped(tests[change].count)} ${CHANGE_WORDS[change]}` : [],
    ),
    ...move(
      'pass rate',
      rate(before.passed, before.passed + before.failed),
      counts && rate(counts.passed, executed(counts)),
    ),
    ...move('coverage', coverageBefore, coverage?.lines && percent(coverage.lines)),
  ];
  return `Compared with ${isMergeBase ? 'the merge base' : 'the latest run'} on ${branch} (${commit.slice(0, 7)}): ${differences.join(' · ') || 'the same totals'}`;
}
