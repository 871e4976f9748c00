import { isNarrowed } from '../../model/options.js';
import type { Selection } from '../../model/plan.js';
import { error, type Problem } from '../../model/problem.js';
import { countsOf, executed, type RunRecord, sumCounts } from '../../record/record.js';
import type { Counts } from '../../record/schema.js';
import { selectionKey } from '../../record/selection.js';
import { groupBy } from '../../support/collections.js';
import { grouped, plural } from '../../support/text.js';
import type { Facts } from '../facts.js';
import { quarantinedIn } from '../policies/quarantine.js';

// The intended tests ran: those that were asked for, enough of them, and some of each type.

const NEEDS_REPORTS = 'Have the test framework write JUnit XML, and name that file in `reports`.';
export const AFFECTS_NO_TEST = 'The change affects no test.';

/** Each file, filter and tag that was asked for must have led to a test that was executed. */
function selectionProblems({ files, filters, tags }: Selection, records: readonly RunRecord[]): Problem[] {
  const matched = new Set(records.flatMap(({ evidence }) => evidence.matched));
  const blind = records.filter((record) => !countsOf(record));
  const missed = (option: 'files' | 'filter' | 'tag', items: readonly string[]): string[] =>
    items.filter((item) => !matched.has(selectionKey(option, item)));
  const wasHandedToBlind = (paths: readonly string[]): boolean =>
    blind.some(({ ran }) => ran?.suite.files?.some((file) => paths.includes(file)));
  const named = [
    ...missed('filter', filters).map((item) => ['filter', item]),
    ...missed('tag', tags).map((item) => ['tag', item]),
  ];
  return [
    ...missed(
      'files',
      files.filter((request) => !wasHandedToBlind(request.files)).map(({ asked }) => asked),
    ).map((asked) =>
      error(
        'no-match',
        `No test in ${asked} was executed.`,
        "Check that it holds tests that are not skipped or filtered out, and that the test framework's configuration includes it.",
      ),
    ),
    ...named.map(([option, item]) =>
      blind.length === records.length
        ? error(
            'option-not-applied',
            `test-runner cannot tell whether a test with the ${option} "${item}" ran, since the command gave no per-test results.`,
            `Pass the test framework's own flag in \`args\`. ${NEEDS_REPORTS}`,
          )
        : error(
            'no-match',
            `No test that was executed matches the ${option} "${item}".`,
            `${option === 'filter' && item?.includes('=') ? 'For a category or a trait, use `tag`. Otherwise check' : 'Check'} the spelling. A ${option} is plain text, and cannot reach a test that is skipped, that the project deselects, or that exists only once its parent runs.`,
          ),
    ),
  ];
}

export function countProblems(counts: Counts | undefined, minTests: number | undefined): Problem[] {
  if (!counts) {
    return minTests
      ? [
          error(
            'too-few-tests',
            `\`min-tests\` is ${grouped(minTests)}, but the number of tests is not known.`,
            NEEDS_REPORTS,
          ),
        ]
      : [];
  }
  if (counts.total === 0)
    return [
      error(
        'no-tests',
        'No test was executed.',
        'Check that the test framework finds the tests, and that the reports are those of this run.',
      ),
    ];
  if (executed(counts) === 0) {
    return [
      error(
        'no-tests',
        `No test was executed: ${plural(counts.skipped, 'test')} skipped.`,
        'Find what makes them skip, such as a missing variable or service.',
      ),
    ];
  }
  if (executed(counts) >= (minTests ?? 0)) return [];
  const message = `Only ${plural(executed(counts), 'test')} executed, and \`min-tests\` is ${grouped(minTests ?? 0)}.`;
  return [error('too-few-tests', message, 'Find the tests that went missing, or lower `min-tests`.')];
}

/** In a feature gate, each type must have a test that passed. */
function typeProblems(records: readonly RunRecord[]): Problem[] {
  const typed = records.filter(({ ran }) => ran?.suite.type && !ran.suite.type.isRest);
  return groupBy(typed, ({ ran }) => ran?.suite.type?.name ?? '').flatMap((same) =>
    same.some(({ summary }) => summary.passed)
      ? []
      : error(
          'no-tests',
          `No ${same[0].ran?.suite.type?.name} test passed.`,
          'Each of the `test-types` needs a test that passes. Add one, or remove that type.',
        ),
  );
}

/** A suite's own minimum is for all of its tests. */
function suiteMinimumProblems({ options, plan, records }: Facts): Problem[] {
  return records.flatMap((record) => {
    const least = isNarrowed(options) || plan?.choices ? undefined : record.ran?.suite.own?.minTests;
    return least ? countProblems(countsOf(record), least).map((problem) => ({ ...problem, suite: record.name })) : [];
  });
}

/** Each suite was left out, or its runner was narrowed to the change and found nothing. */
const affectsNoTest = ({ plan, records }: Facts): boolean =>
  plan?.choices !== undefined &&
  records.every(({ ran, summary }) => (ran?.suite.split ?? ran?.suite.related) && summary.total === 0);

export function intendedTestProblems(facts: Facts): Problem[] {
  const { options, plan, records } = facts;
  const unmatched = plan ? selectionProblems(plan.selection, records) : [];
  const needsCount = unmatched.length === 0 && (options.minTests || !affectsNoTest(facts));
  return [
    ...unmatched,
    ...(needsCount ? countProblems(sumCounts(records), options.minTests) : []),
    ...suiteMinimumProblems(facts),
    ...typeProblems(records),
  ];
}

export function countedReason({ passed, failed }: Counts, records: readonly RunRecord[]): string {
  const quarantined = quarantinedIn(records, false);
  const excused = [
    failed > quarantined && `${failed - quarantined} failed as before`,
    quarantined > 0 && `${quarantined} failed in quarantine`,
  ];
  return `${[`${plural(passed, 'test')} passed`, ...excused.filter(Boolean)].join(', and ')}.`;
}

export function passedReason(facts: Facts): string {
  const { options, records } = facts;
  if (affectsNoTest(facts)) return AFFECTS_NO_TEST;
  if (records.length === 0 && options.shard) return 'This shard has no tests.';
  if (records.length === 0) throw new Error('there is neither a suite nor a reason for having none');
  const counts = sumCounts(records);
  return counts ? countedReason(counts, records) : 'The test command exited with code 0.';
}
