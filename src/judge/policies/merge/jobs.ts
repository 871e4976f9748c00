import { jobLabel } from '../../../model/job.js';
import { error, isError, type Problem } from '../../../model/problem.js';
import { groupBy, unique } from '../../../support/collections.js';
import { listOf } from '../../../support/text.js';
import type { JobResult, MergeFacts } from './facts.js';

// Every job is there once, is of this commit, and has ended well.

const RERUN = 'Read that job\'s log, then use "Re-run failed jobs".';

export function needProblems(jobs: readonly JobResult[], { needs, options }: MergeFacts): Problem[] {
  return Object.entries(needs).flatMap(([id, result]) => {
    const own = jobs.filter(({ job }) => job === id);
    const isExplained = (own.length > 0 ? own : jobs.filter(({ job = '' }) => !(job in needs))).some(
      ({ status }) => status === 'FAIL',
    );
    if (
      result === 'success' ||
      (result === 'failure' && isExplained) ||
      (result === 'skipped' && options.allowedSkips.includes(id))
    )
      return [];
    if (result === 'skipped')
      return error(
        'job-skipped',
        `The job ${id} was skipped.`,
        'If a job that it needs has failed, fix that. If it may be skipped, list it in `allowed-skips`.',
      );
    if (result === 'cancelled')
      return error(
        'job-cancelled',
        `The job ${id} was cancelled.`,
        'Run it again. With `fail-fast: false`, one failure does not cancel the other jobs of the matrix.',
      );
    return error('job-failed', `The job ${id} failed, and its results do not say why.`, RERUN);
  });
}

export function legProblems(jobs: readonly JobResult[]): Problem[] {
  const doubled = groupBy(jobs, (job) => JSON.stringify([job.key, job.shard?.index ?? job.leg ?? job.id])).filter(
    (same) => same.length > 1,
  );
  const missing = groupBy(jobs, ({ job = '' }) => job).flatMap((same) => {
    const [found, expected] = [
      unique(same.map(({ leg }) => leg)).length,
      Math.max(...same.map(({ legs = 0 }) => legs)),
    ];
    const message = `The job ${same[0].job} runs ${expected} times in its matrix, but results came from only ${found}.`;
    return found < expected ? error('job-missing', message, RERUN) : [];
  });
  return [
    ...doubled.map(([job, ...others]) =>
      error(
        'job-doubled',
        `There are ${others.length + 1} results for ${jobLabel(job)}.`,
        'Give each job its own `shard`, or its own `name`. In a reusable workflow, build the `name` from its inputs.',
      ),
    ),
    ...missing,
  ];
}

export function commitProblems(jobs: readonly JobResult[], { expected }: MergeFacts): Problem[] {
  const [commonest] = groupBy(jobs, ({ commit }) => commit ?? '').sort((a, b) => b.length - a.length);
  const commit = expected.commit ?? commonest?.[0].commit;
  const differs = (ours: unknown, theirs: unknown): boolean => ours !== undefined && ours !== theirs;
  return jobs.flatMap((job) => {
    const isStranger = job.commit !== commit || differs(expected.sha, job.sha) || differs(expected.runId, job.run_id);
    const which =
      job.commit === commit
        ? 'another run'
        : `commit ${job.commit?.slice(0, 12) ?? 'unknown'}, not ${commit?.slice(0, 12) ?? 'that of the others'}`;
    return isStranger
      ? error(
          'other-commit',
          `The result of ${jobLabel(job)} is from ${which}.`,
          'Have every job check out the same commit, and remove old results.',
        )
      : [];
  });
}

/** Those of the jobs, each once, with the jobs that had it. */
export function carriedProblems(jobs: readonly JobResult[]): Problem[] {
  const all = jobs.flatMap((job) => {
    const isUnexplained = job.status === 'FAIL' && !job.summary.failed && !job.problems.some(isError);
    return [
      ...job.problems,
      ...(isUnexplained ? [error('job-failed', 'It failed without saying why.', RERUN)] : []),
    ].map((problem) => ({ problem, job }));
  });
  return groupBy(
    all,
    ({ problem: { severity, message, file_path: file, line } }) => `${severity}\0${message}\0${file}\0${line}`,
  ).map((same) => {
    const labels = listOf(unique(same.map(({ job }) => jobLabel(job)))).replaceAll(', shard', ' shard');
    return {
      ...same[0].problem,
      suite: undefined,
      message: jobs.length > 1 ? `${labels}: ${same[0].problem.message}` : same[0].problem.message,
    };
  });
}
