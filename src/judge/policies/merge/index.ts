import { jobLabel } from '../../../model/job.js';
import { error, isError, type Problem } from '../../../model/problem.js';
import { sumCounts } from '../../../record/record.js';
import type { RunResult, Verdict } from '../../../record/result.js';
import type { NotRun } from '../../../record/schema.js';
import { groupBy } from '../../../support/collections.js';
import { plural } from '../../../support/text.js';
import { cutsShort, type Judgement, verdictOf } from '../../facts.js';
import { notRunOf, notRunProblems } from '../../rules/accounts.js';
import { AFFECTS_NO_TEST, countedReason, countProblems } from '../../rules/tests-ran.js';
import { adviceOfAll } from '../quarantine-advice.js';
import { coverageProblems } from '../thresholds.js';
import { combinedComparison, distinct, modeOf } from './combine.js';
import { deferredProblems } from './deferred.js';
import { isWhole, type JobResult, type MergeFacts } from './facts.js';
import { guardsOfMerge } from './guards.js';
import { carriedProblems, commitProblems, legProblems, needProblems } from './jobs.js';
import { notRunByAny } from './not-run.js';
import { owedProblems } from './owed.js';
import { jobRows } from './rows.js';
import { shardProblems } from './shards.js';

const NO_RESULT = error(
  'job-missing',
  'No job has uploaded test results.',
  'Check that the jobs in `needs` run test-runner, with `artifact` on.',
);

/** What is wrong with the jobs themselves. */
function jobProblems(jobs: readonly JobResult[], facts: MergeFacts): Problem[] {
  const ofShards = facts.variants.flatMap(({ jobs: same }) => (same[0].shard ? shardProblems(same) : []));
  // A shard that is missing is a leg that is missing, and has been named better.
  const isNamed = ({ code }: Problem): boolean =>
    code === 'job-missing' && ofShards.some((each) => each.code === 'shard-missing');
  return [
    ...facts.problems,
    ...ofShards,
    ...legProblems(jobs).filter((problem) => !isNamed(problem)),
    ...commitProblems(jobs, facts),
    ...carriedProblems(jobs),
    ...needProblems(jobs, facts),
    ...owedProblems(jobs, facts),
  ];
}

/** The gates that the shards have left open, and the merge's own. */
function gateProblems(jobs: readonly JobResult[], { variants, options, coverage }: MergeFacts): Problem[] {
  const sharded = variants.filter(({ jobs: [{ shard, status }] }) => shard && status !== 'NOT_CONFIGURED');
  const problems = [
    ...(jobs.length === 0 ? [NO_RESULT] : []),
    ...sharded.flatMap(deferredProblems),
    ...(options.minTests ? countProblems(sumCounts(jobs), options.minTests) : []),
    ...coverageProblems(coverage, options.coverageThreshold),
  ];
  return groupBy(problems, ({ message }) => message).map(([problem]) => problem);
}

function verdictOn(
  jobs: readonly JobResult[],
  facts: MergeFacts,
  repeats: number,
  notRun: readonly NotRun[],
  ofGuards: readonly Problem[],
): Verdict {
  const problems = jobProblems(jobs, facts);
  const isSound = !problems.some(isError);
  if (isSound && jobs.length === 0 && Object.values(facts.needs).includes('skipped'))
    return { status: 'NOT_CONFIGURED', reason: 'Tests: skipped', problems };
  if (isSound && jobs.length > 0 && jobs.every(({ status }) => status === 'NOT_CONFIGURED') && !ofGuards.some(isError))
    return { status: 'NOT_CONFIGURED', reason: 'Tests: not configured', problems };

  const counts = sumCounts(jobs);
  const hasFailedTests = jobs.some(({ status, summary }) => status === 'FAIL' && summary.failed);
  const affectsNoTest = jobs.every(
    ({ mode, records }) => mode === 'affected' && records.every(({ summary }) => summary.total === 0),
  );
  return verdictOf(
    hasFailedTests ? `${plural((counts?.failed ?? 0) - repeats, 'test')} failed.` : undefined,
    [...problems, ...(isSound ? [...notRunProblems(notRun), ...gateProblems(jobs, facts), ...ofGuards] : [])],
    () =>
      affectsNoTest
        ? AFFECTS_NO_TEST
        : counts
          ? countedReason(
              counts,
              jobs.flatMap(({ records }) => records),
            )
          : 'Every job passed.',
  );
}

/** One verdict on the results of several jobs, and what they have said as one. */
export function judgeMerge(
  facts: MergeFacts,
): Judgement & { together: Pick<RunResult, 'failures' | 'flaky_tests' | 'repeats' | 'jobs' | 'testedAs'> } {
  const jobs = facts.variants.flatMap((variant) => variant.jobs);
  const { listed: failures, repeats } = distinct(jobs, 'failures');
  const notRun = notRunByAny(jobs, notRunOf({ inventory: facts.inventory, records: [] })).filter(
    ({ on_purpose }) => on_purpose || jobs.every(isWhole),
  );
  const { problems: ofGuards, ...ofChange } = guardsOfMerge(facts, !jobProblems(jobs, facts).some(isError));
  const verdict = verdictOn(jobs, facts, repeats, notRun, ofGuards);
  return {
    ...verdict,
    ...ofChange,
    notRun: jobs.some(({ not_run }) => not_run) ? notRun : undefined,
    isWhole: jobs.every(isWhole) && !verdict.problems.some(cutsShort),
    records: jobs.flatMap((job) =>
      job.records.map((record) => ({ ...record, name: `${jobLabel(job)}: ${record.name}`, suiteName: record.name })),
    ),
    comparison: combinedComparison(facts.variants),
    quarantine: adviceOfAll(facts.variants.map((variant) => variant.jobs.map(({ quarantine }) => quarantine))),
    together: {
      failures,
      flaky_tests: distinct(jobs, 'flaky_tests').listed,
      repeats,
      jobs: jobRows(facts),
      testedAs: modeOf(jobs),
    },
  };
}
