import type { Change } from '../model/guards.js';
import type { Baseline } from '../record/baseline.js';
import type { RunRecord } from '../record/record.js';
import type { Comparison, TestChanges } from '../record/schema.js';
import { differenceInSource, differenceOf } from './difference.js';
import type { ChangePolicy } from './facts.js';
import { paired, testChangesOf } from './pairing.js';
import { evidenceOf, type Trial } from './policies/guards/evidence.js';
import { judgeGuards } from './policies/guards/index.js';
import { waiversIn } from './policies/guards/waivers.js';

const MOST_PAIRED = 50_000;

/** By the results where the base's are at hand, and else by the source. */
function testChanges(
  change: Change,
  records: readonly RunRecord[],
  baseline?: Baseline,
  comparison?: Comparison,
): TestChanges {
  const differing = comparison && comparison.added.count + comparison.removed.count + comparison.skipped.count;
  if (baseline?.commit !== change.commit || !baseline.isComplete || differing === undefined || differing > MOST_PAIRED)
    return testChangesOf(paired(differenceInSource(change)), 'source');
  const difference =
    differing > 0 ? differenceOf(baseline.records, records, change) : { gone: [], come: [], skipped: [] };
  return testChangesOf(paired(difference), 'results');
}

/** Says what a change has done to the tests, and holds it to the guards. `messages` may waive those. */
export const changePolicy =
  (trial: Trial, messages: { commits: readonly string[]; description: readonly string[] }): ChangePolicy =>
  ({ options, records, baseline }, { hasEnded, notRun, wholeComparison }) => {
    const { change, asked } = trial;
    const evidence = asked.length > 0 && hasEnded ? evidenceOf(trial, records, notRun) : undefined;
    const isDeferred = options.shard !== undefined && !trial.whyNarrowed;
    const guarded =
      evidence && !isDeferred ? judgeGuards(evidence, [...messages.commits, ...messages.description]) : undefined;
    return {
      problems: [],
      ...guarded,
      test_changes: guarded?.test_changes ?? (change && testChanges(change, records, baseline, wholeComparison)),
      // The reporter reads the description itself, so that it sees an edit.
      deferred: evidence && isDeferred ? { ...evidence, waivers: waiversIn(messages.commits).waivers } : undefined,
    };
  };
