import { isNarrowed, writesGateFile } from '../model/options.js';
import { isError, type Problem } from '../model/problem.js';
import { sumCounts } from '../record/record.js';
import { plural } from '../support/text.js';
import { compare, type Extent } from './comparison.js';
import { cutsShort, type Facts, type Judgement, verdictOf } from './facts.js';
import { withEarlierAttempt } from './policies/earlier-attempt.js';
import { excuseProblems } from './policies/excuses.js';
import { asRed, redProblems, redReason } from './policies/expect.js';
import { blockingFailures, failOnProblems } from './policies/fail-on.js';
import { notConfigured } from './policies/if-no-tests.js';
import { quarantinedIn, quarantineProblems, withQuarantine } from './policies/quarantine.js';
import { quarantineAdvice } from './policies/quarantine-advice.js';
import { withRetries } from './policies/retries.js';
import { thresholdProblems, unmeasuredProblems } from './policies/thresholds.js';
import { notRunOf, notRunProblems } from './rules/accounts.js';
import { outcomeProblems, unappliedProblems } from './rules/options.js';
import { recordProblems } from './rules/suite.js';
import { intendedTestProblems, passedReason } from './rules/tests-ran.js';

/** Only a whole run shows what was removed. */
function extentOf({ options }: Facts, isWhole: boolean): Extent {
  if (writesGateFile(options) && isWhole) return 'whole';
  return options.shard && !isNarrowed(options) ? 'shard' : 'narrowed';
}

/** These say that nothing was found to run, which the inventory may gainsay. */
const findsNothing = ({ code }: Problem): boolean => code === 'no-framework' || code === 'no-test-files';

/** The verdict on one job. It passes if no failure blocks and no rule finds an error. */
export function judge(given: Facts): Judgement {
  const { options, plan, baseline } = given;
  const isRed = options.expect === 'red';

  // Tests that failed once and passed once are flaky, and count as passed from here on.
  const attempted = given.records.map((record) => withEarlierAttempt(withRetries(record), given.earlierFailures));
  const facts = { ...given, records: attempted };

  // Did every suite run to its end? If not, the gates would only repeat that. A shard leaves them to the merge.
  const ofSuites = [...(plan?.problems ?? []), ...attempted.flatMap((record) => recordProblems(record, options))];
  const isGated = !ofSuites.some(isError) && !options.shard;
  const ofGates = [...(isGated ? intendedTestProblems(facts) : []), ...(isGated ? thresholdProblems(facts) : [])];
  const ofOutcome = outcomeProblems(options);

  // Is every test accounted for? After a crash, or a failure that stops the rest, those that are missing are no news.
  const stoppedEarly = excuseProblems(attempted).length > 0;
  const hasEnded = !stoppedEarly && ofSuites.filter(isError).every(findsNothing);
  const hasResults = options.shard !== undefined || sumCounts(attempted) !== undefined;
  const notRun = given.inventory && hasEnded ? notRunOf(facts, hasResults) : given.notRun;
  const inChange =
    given.changedInventory && hasEnded ? notRunOf({ ...facts, inventory: given.changedInventory }, hasResults) : [];
  const slips = notRun ?? inChange.filter(({ file_path }) => plan?.changed?.has(file_path));
  const ofRun = [...(options.shard ? [] : notRunProblems(slips)), ...ofGates];
  const isWhole = !stoppedEarly && ![...ofSuites, ...ofRun, ...ofOutcome].some(cutsShort);

  // Which failures block, and does anything stand against excusing the others?
  const extent = extentOf(facts, isWhole);
  const { records: compared, comparison } = baseline
    ? compare(attempted, baseline, extent, given.sourceOf)
    : { ...facts, comparison: undefined };
  const records = options.expect ? compared : withQuarantine(compared, options.quarantine);
  const [counts, quarantined] = [sumCounts(records), quarantinedIn(records, options.failOn === 'new')];
  const blocking = isRed ? 0 : blockingFailures(options, counts, comparison) - quarantined;
  const unquarantined = counts && {
    ...counts,
    passed: counts.passed + quarantined,
    failed: counts.failed - quarantined,
  };
  const mayBeExcused = blocking === 0 && !ofSuites.some(isError);
  const ofFailures = isRed
    ? redProblems(records, ofSuites, given.sourceOf)
    : [
        ...(mayBeExcused ? excuseProblems(records) : []),
        ...failOnProblems(given, unquarantined, comparison, mayBeExcused),
      ];

  // What has the change done to the tests, and do the guards hold?
  const wholeComparison = extent === 'whole' ? comparison : undefined;
  const { problems: ofGuards = [], ...ofChange } =
    given.changePolicy?.(facts, { hasEnded, notRun, wholeComparison }) ?? {};

  const found = [
    ...(isRed ? ofSuites.map((problem) => asRed(problem, given.sourceOf)) : ofSuites),
    ...ofRun,
    ...ofFailures,
    ...ofGuards,
    ...ofOutcome,
    ...quarantineProblems(options.expect ? [] : records, options.quarantine),
    ...unappliedProblems(facts),
  ];
  const problems = [...found, ...unmeasuredProblems(facts, found)];
  const failed =
    blocking + quarantined < (counts?.failed ?? 0)
      ? `${plural(blocking, 'new failure')}.`
      : `${plural(blocking, 'test')} failed${quarantined > 0 ? `, besides ${quarantined} in quarantine` : ''}.`;
  const verdict = verdictOf(blocking > 0 ? failed : undefined, problems, () =>
    isRed ? redReason(counts) : passedReason({ ...facts, records }),
  );
  const quarantine = quarantineAdvice(records, baseline, options.quarantine);
  return {
    ...(notConfigured(facts, verdict.problems) ?? verdict),
    ...ofChange,
    quarantine,
    records,
    comparison,
    notRun,
    isWhole,
  };
}
