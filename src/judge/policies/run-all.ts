import { isError, type Problem, type ProblemCode } from '../../model/problem.js';
import type { Facts, Judgement } from '../facts.js';

// `mode: affected` and `rerun: failed` run a part of the tests. Where that part cannot decide, all of them run.

/** For each option that had spared tests, why it no longer does. Worded to follow "since". */
export interface WhyAll {
  affected?: string;
  rerun?: string;
}

/** What a part of the tests may fall short of, while all of them would not. */
const SHORTFALLS: Record<keyof WhyAll, Partial<Record<ProblemCode, (problem: Problem) => string>>> = {
  affected: {
    'no-tests': () => 'none of the tests that the change affects was executed',
    'too-few-tests': () => 'the change affects fewer tests than `min-tests` asks for',
    'coverage-missing': () => 'the tests that the change affects gave no coverage for `coverage-threshold`',
    'tests-not-run': ({ file_path }) => `${file_path} has changed, and its tests were not all among those that ran`,
  },
  rerun: { 'no-match': () => 'the tests of the two attempts could not be matched by their names' },
};

/** Undefined if the verdict stands. So does a failure that blocks, or it would get a retry that nobody has asked for. */
export function whyRunAll({ options, plan }: Facts, judgement: Judgement, isResumed: boolean): WhyAll | undefined {
  // The shards of a run have to agree on its tests.
  const option = isResumed ? 'rerun' : plan?.sparesTests && !options.shard ? 'affected' : undefined;
  const blocks = judgement.records.some(({ failures }) =>
    failures.some(({ quarantined, change }) => !quarantined && !(options.failOn === 'new' && change === 'existing')),
  );
  if (!option || blocks) return undefined;
  const reasons = judgement.problems.filter(isError).map((problem) => SHORTFALLS[option][problem.code]?.(problem));
  return reasons.length > 0 && reasons.every(Boolean) ? { [option]: reasons[0] } : undefined;
}
