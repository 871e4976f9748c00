import { frameworkNamed } from '../frameworks/index.js';
import type { Candidate } from '../model/plan.js';
import { UsageError } from '../model/problem.js';
import { unique } from '../support/collections.js';
import { shellLine } from '../support/quote.js';
import { listOf } from '../support/text.js';

const runnersOf = ({ framework, invocations }: Candidate): string[] =>
  invocations.length > 0 ? unique(invocations.map((call) => call.framework)) : [framework];

/** Whether these words are all known to be for this runner: its flags with their values, or its files. */
function takes(runner: string, args: readonly string[]): boolean {
  const { selects, explains, language } = frameworkNamed(runner) ?? {};
  const isItsFlag = (word = ''): boolean =>
    [selects?.nameFlag, explains?.stopFlag].some((flag) => flag?.test(word.split('=')[0] ?? ''));
  return args.every((word, at) =>
    word.startsWith('-') ? isItsFlag(word) : isItsFlag(args[at - 1]) || language?.isSource(word),
  );
}

/** The suites that get the run's `args`. No runner gets words that are meant for another. */
export function takersOf(args: readonly string[], candidates: readonly Candidate[]): readonly Candidate[] {
  const runners = unique(candidates.flatMap(runnersOf));
  if (args.length === 0 || runners.length <= 1) return candidates;
  const fitting = runners.filter((runner) => takes(runner, args));
  const takers = candidates.filter((candidate) => runnersOf(candidate).some((runner) => fitting.includes(runner)));
  if (takers.length > 0 && takers.flatMap(runnersOf).every((runner) => fitting.includes(runner))) return takers;
  throw new UsageError(
    `\`args\` has "${shellLine(args)}", and test-runner cannot tell which of ${listOf(runners, 5)} that is for.`,
    'Run one of them with `framework` or `command`, or give `args` to one of the `suites` in .github/test-runner.yml.',
  );
}
