import { type Coverage, coverageOf } from '../model/coverage.js';
import type { JobSummary } from '../model/job.js';
import { error, type Problem } from '../model/problem.js';
import { sumOf } from '../model/result.js';
import { groupBy, unique } from '../support/collections.js';
import { isWithin } from '../support/paths.js';
import { passRateProblems } from './excuses.js';
import { countProblems, coverageProblems } from './run-rules.js';

/** What each shard has left to the merge. */
export function deferredGates(shards: readonly JobSummary[], coverage: Coverage | undefined): Problem[] {
  const facts = shards.flatMap(({ shard }) => shard ?? []);
  const gates = groupBy(
    facts.flatMap(({ coverageGates }) => coverageGates),
    (gate) => JSON.stringify(gate),
  );
  const unmatched = unique(facts.flatMap(({ asked }) => asked)).filter(
    (item) => !facts.some(({ matched }) => matched.includes(item)),
  );
  const isAffected = shards[0]?.mode === 'affected';
  const counts = sumOf(shards.map((shard) => shard.counts));
  const baseline = shards.find(({ shard }) => shard?.holdsPassRate)?.comparison;
  const idle =
    shards[0]?.isNarrowed || isAffected
      ? []
      : unique(facts.flatMap(({ shares }) => shares.map(({ suite }) => suite))).filter(
          (suite) => !shards.some(({ totals }) => totals[suite]),
        );
  const minimum = Math.max(...facts.map(({ minTests = 0 }) => minTests));
  const missed = [
    ...unmatched.map((item) =>
      error('no-match', `No test of any shard matches ${item.replace(':', ' ')}.`, 'Check the spelling.'),
    ),
    ...idle.map((suite) =>
      error(
        'no-tests',
        `The suite ${suite} found no tests in any shard.`,
        "Check the runner's own patterns and filters.",
      ),
    ),
  ];
  return [
    ...(missed.length > 0
      ? missed
      : isAffected && !minimum && !counts?.total
        ? []
        : countProblems(counts, minimum || undefined)),
    ...(baseline && !isAffected && !shards[0]?.isNarrowed ? passRateProblems(counts, baseline) : []),
    ...gates.flatMap(([{ directory, thresholds }]) =>
      coverageProblems(
        directory === '.'
          ? coverage
          : coverageOf(coverage?.files.filter(({ path }) => isWithin(directory, path)) ?? []),
        thresholds,
      ),
    ),
  ];
}
