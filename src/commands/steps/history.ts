import { afterPublishing, unsavedHistory } from '../../judge/publishing.js';
import { type Coverage, percent } from '../../model/coverage.js';
import { isFeatureGate, writesGateFile } from '../../model/options.js';
import type { Trend } from '../../model/page.js';
import type { Plan } from '../../model/plan.js';
import type { Problem } from '../../model/problem.js';
import type { Baseline } from '../../record/baseline.js';
import type { JobHistory, Keys } from '../../record/history/job-history.js';
import type { RunRecord } from '../../record/record.js';
import { redactAll, redactFailure } from '../../record/redact.js';
import type { RunResult } from '../../record/result.js';
import type { Failure } from '../../record/schema.js';
import { historyBranches, testedCommit } from '../../repository/tested-commit.js';
import type { Job } from './job.js';

/** Undefined if none is kept. Only then is its code loaded. */
export async function historyOf(
  { options, checkout, host, identity }: Job,
  keys: Keys = identity,
): Promise<JobHistory | undefined> {
  const { history } = options;
  const store =
    typeof history === 'string'
      ? (await import('../../record/history/folder.js')).folderStore(history)
      : history !== false && host.cache;
  if (!store) return undefined;
  const { JobHistory } = await import('../../record/history/job-history.js');
  return new JobHistory(store, keys, historyBranches(checkout, host.step));
}

/** What earlier runs have to say about this one. */
export interface Past {
  history?: JobHistory;
  /** The commit that this run stands for. Absent for uncommitted work. */
  commit?: string;
  baseline?: Baseline;
  earlierFailures: readonly Failure[];
}

/** Call it before the tests run, since they may change files. */
export async function recall(job: Job, plan?: Plan): Promise<Past> {
  const { options, checkout, changes, host } = job;
  const history = plan?.suites.length === 0 ? undefined : await historyOf(job);
  const commit = history || options.shard ? testedCommit(checkout, options.mode, host.step) : undefined;
  const base = history && changes.base();
  const baseline = base && (await history.baseline(base.branch, changes.mergeBase(), commit));
  const json = await host.earlierResult?.();
  const stored = json ? (await import('../../record/result-folder.js')).failuresIn(json, checkout.commit) : [];
  const failures = stored.length === 0 && history && commit ? await history.failuresAt(commit) : stored;
  return { history, commit, baseline, earlierFailures: failures.map((each) => redactFailure(each, host.redactor)) };
}

/** Adds records to a history. Gives a warning if that could not be saved. */
export async function addToHistory(
  { history, commit }: Pick<Past, 'history' | 'commit'>,
  { date, isWhole: isComplete }: { date: string; isWhole: boolean },
  records: readonly RunRecord[],
  coverage: Coverage | undefined,
): Promise<Problem[]> {
  const cause = await history?.add(records, {
    commit,
    date,
    isComplete,
    coverage: coverage?.lines && percent(coverage.lines),
  });
  return unsavedHistory(cause);
}

/** For the page, and so only where one is written. */
export async function trendIn(
  { options, host }: Job,
  history: JobHistory | undefined,
  label?: string,
): Promise<Trend[]> {
  const trend = options.outputDir && !host.cancelled.aborted ? await history?.trend() : undefined;
  return trend ? [redactAll({ ...trend, label }, host.redactor)] : [];
}

/** A run that is not narrowed is remembered, and so is the gate of a feature. Gives the result with its trend. */
export async function remember(job: Job, past: Past, result: RunResult): Promise<RunResult> {
  const { options, host } = job;
  const standing = { date: result.date, isWhole: result.job?.whole === true };
  const isKept =
    writesGateFile(options) || (isFeatureGate(options) && options.filter.length + options.tag.length === 0);
  const unsaved =
    isKept && !host.cancelled.aborted ? await addToHistory(past, standing, result.suites, result.coverage) : [];
  return { ...afterPublishing(result, unsaved), trends: await trendIn(job, past.history) };
}
