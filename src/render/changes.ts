import { TEST_CHANGES } from '../model/change.js';
import { percent } from '../model/coverage.js';
import { countsOf } from '../record/record.js';
import type { RunResult } from '../record/result.js';
import { grouped } from '../support/text.js';
import { linesOf, passRate } from './words.js';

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

export function comparisonWords(result: RunResult): string | undefined {
  const { baseline: before, test_changes: own, coverage, job } = result;
  const changes = changedTests(result).map(({ count, words }) => `${grouped(count)} ${words}`);
  const source = own?.from === 'source' ? ', as its files show' : '';
  if (!before)
    return (
      own && `What this change does to the tests${source}: ${changes.join(' · ') || 'none added, removed or skipped'}`
    );
  const move = (what: string, from: number | undefined, to: number | undefined): string | false =>
    from !== undefined && to !== undefined && from !== to && !job?.shard && `${what} ${from}% → ${to}%`;
  const differences = linesOf(
    changes,
    move('pass rate', passRate(before), passRate(countsOf(result))),
    move('coverage', before.line_coverage, coverage?.lines && percent(coverage.lines)),
  );
  return `Compared with ${before.merge_base ? 'the merge base' : 'the latest run'} on ${before.branch} (${before.commit.slice(0, 7)}): ${differences.join(' · ') || 'the same totals'}`;
}

const GUARD_ICONS = { held: '✅', failed: '❌', waived: '⚠️' };

/** A guard that has failed has its problems to say why. `asText` is for what others have written. */
export const guardLines = ({ guards = [] }: RunResult, asText: (raw: string) => string): string[] =>
  guards.map(({ guard, state, note, waiver }) => {
    const words = {
      held: `holds: ${asText(note)}`,
      failed: 'fails',
      waived: `is waived, with the reason "${asText(waiver ?? '')}". ${asText(note)}`,
    };
    return `${GUARD_ICONS[state]} The guard \`${guard}\` ${words[state]}`;
  });
