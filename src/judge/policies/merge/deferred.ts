import { coverageOf } from '../../../model/coverage.js';
import { error, type Problem } from '../../../model/problem.js';
import { sumCounts } from '../../../record/record.js';
import type { JobFacts } from '../../../record/schema.js';
import { selectionKey } from '../../../record/selection.js';
import { groupBy, unique } from '../../../support/collections.js';
import { isWithin } from '../../../support/paths.js';
import type { Facts } from '../../facts.js';
import { countProblems } from '../../rules/tests-ran.js';
import { passRateProblems } from '../fail-on.js';
import { coverageProblems } from '../thresholds.js';
import type { Variant } from './facts.js';

/** The gates that only all shards together can be held to, as a shard writes them down. */
export function leftToMerge({ options, plan, records }: Facts): JobFacts['shard'] {
  const { shard, coverageThreshold: thresholds, mode } = options;
  const { files = [], filters = [], tags = [] } = plan?.selection ?? {};
  return (
    shard && {
      ...shard,
      shares: plan?.shares ?? [],
      coverage_gates: [
        ...(Object.keys(thresholds).length > 0 ? [{ directory: '.', thresholds }] : []),
        ...(mode === 'affected' ? [] : records.flatMap(({ evidence }) => evidence.coverageGates)),
      ],
      min_tests: options.minTests,
      holds_pass_rate: options.failOn === 'new',
      asked: [
        ...files.map(({ asked }) => selectionKey('files', asked)),
        ...filters.map((text) => selectionKey('filter', text)),
        ...tags.map((tag) => selectionKey('tag', tag)),
      ],
      matched: records.flatMap(({ evidence }) => evidence.matched),
    }
  );
}

/** Holds the shards of one variant to what each has left to the merge. */
export function deferredProblems({ jobs: shards, coverage }: Variant): Problem[] {
  const facts = shards.flatMap(({ shard }) => shard ?? []);
  const gates = groupBy(
    facts.flatMap(({ coverage_gates }) => coverage_gates),
    (gate) => JSON.stringify(gate),
  );
  const unmatched = unique(facts.flatMap(({ asked }) => asked)).filter(
    (item) => !facts.some(({ matched }) => matched.includes(item)),
  );
  const isAffected = shards[0].mode === 'affected';
  const counts = sumCounts(shards);
  const baseline = shards.find(({ shard }) => shard?.holds_pass_rate)?.baseline;
  const idle =
    shards[0].narrowed || isAffected
      ? []
      : unique(facts.flatMap(({ shares }) => shares.map(({ suite }) => suite))).filter(
          (suite) =>
            !shards.some(({ records }) => records.some(({ name, summary }) => name === suite && summary.total)),
        );
  const minimum = Math.max(...facts.map(({ min_tests = 0 }) => min_tests));
  const missed = [
    ...unmatched.map((item) =>
      error('no-match', `No test of any shard matches ${item.replace(':', ' ')}.`, 'Check the spelling.'),
    ),
    ...idle.map((suite) =>
      error(
        'no-tests',
        `The suite ${suite} found no tests in any shard.`,
        "Check the test framework's own patterns and filters.",
      ),
    ),
  ];
  return [
    ...(missed.length > 0
      ? missed
      : isAffected && !minimum && !counts?.total
        ? []
        : countProblems(counts, minimum || undefined)),
    ...(baseline && !isAffected && !shards[0].narrowed ? passRateProblems(counts, baseline) : []),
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
