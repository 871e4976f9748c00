import { testedAs } from '../../judge/check.js';
import type { Facts, Judgement } from '../../judge/facts.js';
import { leftToMerge } from '../../judge/policies/merge/deferred.js';
import { isFeatureGate } from '../../model/options.js';
import { NO_COUNTS, sumCounts, summaryOf } from '../../record/record.js';
import { redactAll, redactComparison, redactProblem } from '../../record/redact.js';
import { countByType, type RunResult } from '../../record/result.js';
import type { Failure } from '../../record/schema.js';
import type { Redactor } from '../../support/redactor.js';
import { askedOf } from './attempt.js';
import type { Past } from './history.js';
import type { Job } from './job.js';
import type { Recorded } from './recording.js';
import type { Rerun } from './rerun.js';

/** The result of a judgement, as far as it is known without a job. */
export const bareResult = (
  {
    status,
    reason,
    problems,
    records,
    comparison,
    notRun,
    guards,
    proof,
    test_changes,
    notes,
    flakes,
    quarantine,
  }: Judgement,
  redactor: Redactor,
  ms = 0,
): RunResult => ({
  status,
  reason: redactor.redact(reason),
  mode: 'full-suite',
  date: new Date().toISOString().replace(/\.\d+/, ''),
  commit: null,
  branch: null,
  summary: summaryOf(sumCounts(records), ms),
  problems: problems.map((problem) => redactProblem(problem, redactor)),
  failures: records.flatMap(({ failures }) => failures),
  flaky_tests: records.flatMap(({ flaky_tests }) => flaky_tests),
  not_run: notRun?.map((entry) => ({ ...entry, reason: redactor.redact(entry.reason) })),
  suites: records,
  baseline: comparison && redactComparison(comparison, redactor),
  ...redactAll({ guards, proof, test_changes, notes, flakes, quarantine }, redactor),
  thresholds: {},
});

/** With what is known of every job. */
export const jobResult = (
  { options, checkout, host, identity }: Job,
  judgement: Judgement,
  ms?: number,
): RunResult => ({
  ...bareResult(judgement, host.redactor, ms),
  mode: options.mode,
  name: options.name && host.redactor.redact(options.name),
  commit: checkout.commit ?? host.env.GITHUB_SHA ?? null,
  branch: checkout.branch ?? (host.env.GITHUB_HEAD_REF || host.env.GITHUB_REF_NAME) ?? null,
  thresholds: options.coverageThreshold,
  job: options.mode === 'merge' ? undefined : identity,
});

/** The result of tests that were run or read, with what a merge needs to judge it beside others. */
export function testResult(
  job: Job,
  facts: Facts & Recorded & Past,
  judgement: Judgement,
  ms: number,
  rerun?: Rerun,
): RunResult {
  const { options, plan, coverage, changed, unloaded, measurements } = facts;
  const shard = leftToMerge(facts);
  const changedLines = coverage?.files.flatMap(({ path }) => (changed?.[path]?.length ? [[path, changed[path]]] : []));
  const result = jobResult(job, judgement, ms);
  const isTouched = ({ file_path: file, line }: NonNullable<Failure['origin']>): boolean =>
    facts.touched?.[file]?.some(([first, last]) => first <= line && line <= last) ?? false;
  return {
    ...result,
    summary: plan?.sparesTests && plan.suites.length === 0 ? summaryOf(NO_COUNTS, ms) : result.summary,
    failures: result.failures.map((failure) =>
      failure.origin && isTouched(failure.origin)
        ? { ...failure, origin: { ...failure.origin, changed: true } }
        : failure,
    ),
    coverage,
    measurements,
    testedAs: testedAs(facts),
    notes: rerun?.note ? [job.host.redactor.redact(rerun.note)] : undefined,
    web_project: plan?.isWebProject,
    affected: plan?.choices?.map((choice) => job.host.redactor.redact(choice)),
    feature:
      plan && isFeatureGate(options) ? { name: options.feature, types: countByType(judgement.records) } : undefined,
    job: {
      ...job.identity,
      attempt_of:
        plan && sumCounts(judgement.records)?.failed ? { asked: askedOf(job, plan), tree: rerun?.tree } : undefined,
      whole: judgement.isWhole === true,
      changed_lines: changed && Object.fromEntries(changedLines ?? []),
      unloaded_lines: Object.keys(unloaded ?? {}).length > 0 ? unloaded : undefined,
      shard: shard && {
        ...shard,
        uncommitted: facts.commit === undefined,
        guards: redactAll(judgement.deferred, job.host.redactor),
      },
    },
  };
}
