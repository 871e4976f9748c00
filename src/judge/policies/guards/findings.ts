import type { Guard } from '../../../model/guards.js';
import { error, type Problem, type ProblemCode } from '../../../model/problem.js';
import type { ChangedTest, GuardEvidence } from '../../../record/schema.js';
import { groupBy } from '../../../support/collections.js';
import { clip, listOf } from '../../../support/text.js';
import type { Paired } from '../../pairing.js';

/** What a guard makes of the evidence. Without a problem it holds, for the reason in `note`. */
export type Policy = (evidence: GuardEvidence, changes: Paired) => { problems: Problem[]; note: string };

const MOST_FILES = 50;

export const orWaive = (guard: Guard, when = 'If that is intended'): string =>
  `${when}, add the line \`Test-Waiver: ${guard}, <reason>\` to a commit's message or to the pull request's description.`;

export const namesOf = (tests: readonly Pick<ChangedTest, 'name'>[]): string =>
  listOf(
    tests.map(({ name }) => `"${clip(name, 120)}"`),
    5,
  );

/** One problem for each file. `line` of an old test is that of the base, and so is no place to point at. */
export function byFile(
  code: ProblemCode,
  tests: readonly ChangedTest[],
  say: (same: readonly ChangedTest[], where: string) => string,
  suggestion: string,
  { pointsAtLine = false } = {},
): Problem[] {
  return groupBy(tests, ({ file }) => file)
    .slice(0, MOST_FILES)
    .map((same) => {
      const [{ file, line }] = same;
      return error(code, say(same, file ? ` in ${file}` : ''), suggestion, pointsAtLine ? { file, line } : {});
    });
}

/** The tests that ran on the base and no longer do, with the reason if the change leaves them out on purpose. */
export function lostIn({ left_out }: GuardEvidence, { removed }: Paired): { test: ChangedTest; why?: string }[] {
  const reasons = new Map(left_out.map(({ file_path, reason }) => [file_path, reason]));
  return removed.flatMap((test) => (test.ran ? { test, why: reasons.get(test.file) } : []));
}
