import { isNarrowed, type Options } from '../../model/options.js';
import { error, type Problem, warning } from '../../model/problem.js';
import type { RunRecord } from '../../record/record.js';
import { formatSeconds } from '../../support/duration.js';
import type { Facts } from '../facts.js';

// The options took effect.

const otherTestsRan = (what: string): Problem =>
  error(
    'option-not-applied',
    `Tests ran that were not asked for. ${what}`,
    "A `command` or script runs as it is written: give it the test framework's own flag. Otherwise spell the filter as `Class › Method`.",
  );

const FILE_GATES = error(
  'option-not-applied',
  "The project's coverage minimum has rules for single files, or counts of lines, and across shards only overall percentages can be checked.",
  'Keep such rules out of the sharded job, or run it without `shard`.',
);

/** What one record shows to have gone against the options. */
export function optionProblems({ evidence }: RunRecord, options: Options): Problem[] {
  const limit = formatSeconds(options.testTimeout ?? 0);
  return [
    ...(evidence.stray && isNarrowed(options) ? [otherTestsRan(`One is "${evidence.stray}".`)] : []),
    ...(evidence.ignoredTag ? [otherTestsRan('The test framework did not get the tag.')] : []),
    ...(evidence.hasFileGates && options.shard ? [FILE_GATES] : []),
    ...evidence.overtime.map(({ name, ms }) =>
      error(
        'test-too-slow',
        `"${name}" took ${formatSeconds(ms)}, and \`test-timeout\` is ${limit}.`,
        'Make the test faster, or raise the limit.',
      ),
    ),
  ];
}

/** Only a hook can hand these options to a runner. */
export function unappliedProblems({ options, records }: Facts): Problem[] {
  const { filter, tag, testTimeout, retries, mode } = options;
  return records.flatMap(({ name, summary, evidence }) => {
    if (mode === 'report' || evidence.runners.length > 0) return [];
    // Stated durations are checked against the time limit afterwards.
    const given = [
      filter.length > 0 && 'filter',
      tag.length > 0 && 'tag',
      testTimeout && summary.total === null && 'test-timeout',
      retries > 0 && 'retries',
    ];
    const message = (option: string): string =>
      `\`${option}\` was not applied, since test-runner could not pass it to the test framework.`;
    return given.flatMap((option) =>
      option
        ? warning('option-not-applied', message(option), "Pass the test framework's own flag in `args`.", {
            suite: name,
          })
        : [],
    );
  });
}

export function outcomeProblems({ outcome }: Options): Problem[] {
  if (outcome === undefined || outcome === 'success') return [];
  const message = `The step that ran the tests ended in "${outcome}".`;
  return [error('step-outcome', message, "Read that step's log: its reports may not show all that went wrong.")];
}
