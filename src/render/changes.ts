import { TEST_CHANGES } from '../model/change.js';
import { percent } from '../model/coverage.js';
import { countsOf, executed } from '../record/record.js';
import type { RunResult } from '../record/result.js';
import { grouped, plural } from '../support/text.js';
import { linesOf, passRate, shownPassRate } from './words.js';

// Words for how a run differs from its baseline.

export const CHANGE_WORDS = {
  fixed: 'fixed',
  added: 'added',
  removed: 'removed',
  renamed: 'renamed or moved',
  skipped: 'newly skipped',
};

/** The lists that have any tests. */
export function changedTests({ baseline, test_changes: own }: RunResult) {
  const lists = { ...baseline, ...own };
  return (['fixed', ...TEST_CHANGES] as const).flatMap((kind) =>
    lists[kind]?.count ? { ...lists[kind], words: CHANGE_WORDS[kind] } : [],
  );
}

/** It speaks only of the tests that ran, which may be a few of the baseline's. */
function withoutDifferences(result: RunResult): string {
  const counts = countsOf(result);
  const fresh = result.failures.filter(({ change }) => change === 'new').length;
  if (fresh > 0) return plural(fresh, 'new failure');
  return counts && executed(counts) > 0
    ? `no change in the ${plural(executed(counts), 'test')} that ran`
    : 'no test results to compare';
}

export function comparisonWords(result: RunResult): string | undefined {
  const { baseline: before, test_changes: own, coverage, job } = result;
  const changes = changedTests(result).map(({ count, words }) => `${grouped(count)} ${words}`);
  const source = own?.from === 'source' ? ', going by the changed files' : '';
  if (!before)
    return (
      own && `What this change does to the tests${source}: ${changes.join(' · ') || 'none added, removed or skipped'}`
    );
  const move = (what: string, from: number | undefined, to: number | undefined): string | false =>
    from !== undefined && to !== undefined && from !== to && !job?.shard && `${what} ${from}% → ${to}%`;
  const differences = linesOf(
    changes,
    move('pass rate', passRate(before), shownPassRate(result)),
    move('coverage', before.line_coverage, coverage?.lines && percent(coverage.lines)),
  );
  return `Compared with ${before.merge_base ? 'the merge base' : 'the latest run'} on ${before.branch} (${before.commit.slice(0, 7)}): ${differences.join(' · ') || withoutDifferences(result)}`;
}

const GUARD_ICONS = { held: '✅', failed: '❌', waived: '⚠️' };

/** A guard that has failed has its problems to say why. `asText` is for what others have written. */
export const guardLines = ({ guards = [] }: RunResult, asText: (raw: string) => string): string[] =>
  guards.map(({ guard, state, note, waiver }) => {
    const words = {
      held: `passes: ${asText(note)}`,
      failed: 'fails',
      waived: `is waived, with the reason "${asText(waiver ?? '')}". ${asText(note)}`,
    };
    return `${GUARD_ICONS[state]} The guard \`${guard}\` ${words[state]}`;
  });
