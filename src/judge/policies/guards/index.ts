import type { Guard } from '../../../model/guards.js';
import { error, type Problem } from '../../../model/problem.js';
import type { GuardEvidence, GuardRow, Result } from '../../../record/schema.js';
import { clip } from '../../../support/text.js';
import { paired, testChangesOf } from '../../pairing.js';
import { orWaive, type Policy } from './findings.js';
import { proof } from './proof.js';
import { removed } from './removed.js';
import { skipped } from './skipped.js';
import { stability } from './stability.js';
import { waiversIn } from './waivers.js';

// `guard`: a change cannot get to green by weakening its tests.

const POLICIES: Record<Guard, Policy> = { removed, skipped, proof, stability };

export interface Guarded extends Pick<Result, 'guards' | 'proof' | 'test_changes'> {
  problems: Problem[];
}

/** `messages` are those of the change's commits, and its description. */
export function judgeGuards(given: GuardEvidence, messages: readonly string[]): Guarded {
  const said = waiversIn(messages);
  const evidence = { ...given, waivers: [...given.waivers, ...said.waivers] };
  const changes = paired(evidence.difference);
  const judged = evidence.asked.map((guard): { row: GuardRow; problems: Problem[] } => {
    const { problems: found, note } = POLICIES[guard](evidence, changes);
    // One test that fails on the base is proof, whatever could not be tried beside it.
    const isProven = guard === 'proof' && evidence.proof.some(({ fails_on_base }) => fails_on_base);
    const why = isProven ? undefined : evidence.unjudged.find((each) => each.guard === guard)?.why;
    const remedy = `Fix that, and run again. ${orWaive(guard, 'To let this change pass without the guard')}`;
    const unjudged =
      why && error('guard-not-judged', `The guard \`${guard}\` could not be checked, since ${clip(why, 700)}.`, remedy);
    const problems = unjudged ? [unjudged, ...(guard === 'proof' ? [] : found)] : found;
    const waiver = evidence.waivers.find((each) => each.guard === guard)?.reason;
    const [first] = problems;
    if (!first) return { row: { guard, state: 'held', note }, problems };
    if (waiver) return { row: { guard, state: 'waived', note: first.message, waiver }, problems: [] };
    return { row: { guard, state: 'failed', note: first.message }, problems };
  });
  return {
    problems: [...judged.flatMap(({ problems }) => problems), ...said.problems],
    guards: judged.map(({ row }) => row),
    proof: evidence.asked.includes('proof') ? evidence.proof : undefined,
    test_changes: evidence.is_compared ? testChangesOf(changes, 'results') : undefined,
  };
}
