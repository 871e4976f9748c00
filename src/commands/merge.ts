import { treeOf } from '../judge/policies/merge/combine.js';
import { isShardOfWholeRun, type Variant } from '../judge/policies/merge/facts.js';
import { judgeMerge } from '../judge/policies/merge/index.js';
import { afterPublishing } from '../judge/publishing.js';
import type { Problem } from '../model/problem.js';
import type { JobHistory } from '../record/history/job-history.js';
import type { RunResult } from '../record/result.js';
import type { Publish } from './index.js';
import { addToHistory, historyOf, trendIn } from './steps/history.js';
import { beyond } from './steps/inventory.js';
import type { Job } from './steps/job.js';
import { jobResult } from './steps/result.js';
import { storedResults } from './steps/stored-results.js';

async function withHistory(variant: Variant, job: Job): Promise<Variant & { history?: JobHistory }> {
  const [first] = variant.jobs;
  const history = isShardOfWholeRun(first) ? await historyOf(job, first) : undefined;
  const stated = first.baseline;
  return {
    ...variant,
    history,
    baseline: stated && (await history?.baselineAt(stated.branch, stated.commit, stated.merge_base)),
  };
}

/** One verdict from the results of several jobs. */
export async function merge(job: Job, publish: Publish): Promise<RunResult> {
  // Read the records of each job, and for shards, the run that they were compared with.
  const stored = await storedResults(job);
  const variants: Awaited<ReturnType<typeof withHistory>>[] = [];
  for (const variant of stored.variants) variants.push(await withHistory(variant, job));
  const jobs = variants.flatMap((variant) => variant.jobs);

  // Look for tests outside of the folders that the jobs have answered for.
  const folders = jobs.flatMap(({ mode, narrowed, directory }) =>
    mode === 'full-suite' && !narrowed ? directory : [],
  );
  const inventory = await beyond(
    job,
    jobs.some(({ not_run }) => not_run) ? folders : [],
    jobs.flatMap(({ records }) => records),
  );

  // The guards of shards are judged here, and the description may waive them.
  const said = jobs.some(({ shard }) => shard?.guards) ? await job.host.messages?.(undefined) : undefined;

  // Judge, once.
  const { together, ...judgement } = judgeMerge({
    ...stored,
    variants,
    inventory,
    options: job.options,
    description: said?.description,
  });
  const own = jobResult(job, judgement, Math.max(0, ...jobs.map(({ summary }) => summary.duration_ms)));
  const result: RunResult = {
    ...own,
    ...together,
    commit: jobs[0]?.commit ?? own.commit,
    web_project: jobs.some(({ web_project }) => web_project) || jobs[0]?.web_project,
    coverage: stored.coverage,
    parts: jobs.map((each) => ({ commit: each.commit, job: each })),
    tree: treeOf(jobs, job.directory),
  };

  // The shards of a variant go into its history as one run.
  const unsaved: Problem[] = [];
  for (const { jobs: shards, history, coverage } of result.problems.some(({ code }) => code === 'other-commit')
    ? []
    : variants) {
    const commit = shards.some(({ shard }) => shard?.uncommitted) ? undefined : (shards[0].commit ?? '');
    unsaved.push(
      ...(await addToHistory(
        { history, commit },
        { date: result.date, isWhole: judgement.isWhole === true },
        shards.flatMap(({ records }) => records),
        coverage,
      )),
    );
  }
  const trends = await Promise.all(variants.map(({ history, jobs: [{ label }] }) => trendIn(job, history, label)));
  return publish({ ...afterPublishing(result, unsaved), trends: trends.flat() });
}
