import { percent } from '../../model/coverage.js';
import type { Options } from '../../model/options.js';
import { error, type Problem, warning } from '../../model/problem.js';
import { executed } from '../../record/record.js';
import type { Comparison, Counts } from '../../record/schema.js';
import type { Facts } from '../facts.js';

// `fail-on: new`: a failure that the baseline has too does not block, as long as the pass rate has not fallen.

const noBaseline = (why: string | undefined): Problem =>
  warning(
    'no-baseline',
    `\`fail-on: new\` has no results of the base branch to compare with${why ? `, and could not test it now, since ${why}` : ''}. So every failure counts as new.`,
    'Run the tests on pushes to the base branch. The CLI needs `--history` for that. If `base` is set, check its spelling.',
  );

export const blockingFailures = (
  { failOn }: Options,
  counts: Counts | undefined,
  comparison: Comparison | undefined,
): number => (counts?.failed ?? 0) - (failOn === 'new' ? (comparison?.existing_failures ?? 0) : 0);

export function passRateProblems(counts: Counts | undefined, { passed, failed, branch }: Comparison): Problem[] {
  const then = { covered: passed, total: passed + failed };
  if (!counts || counts.passed * then.total >= then.covered * executed(counts)) return [];
  const message = `The pass rate is ${percent({ covered: counts.passed, total: executed(counts) })}%, below the ${percent(then)}% on ${branch}.`;
  return [
    error(
      'pass-rate',
      message,
      '`fail-on: new` does not let it fall. Fix a failing test, or bring back the passing ones that were removed or skipped.',
    ),
  ];
}

export function failOnProblems(
  { options: { failOn, shard }, whyNoBaseline }: Facts,
  counts: Counts | undefined,
  comparison: Comparison | undefined,
  wouldPass: boolean,
): Problem[] {
  if (failOn !== 'new') return [];
  if (!comparison) return counts?.failed ? [noBaseline(whyNoBaseline)] : [];
  return wouldPass && !shard ? passRateProblems(counts, comparison) : [];
}
