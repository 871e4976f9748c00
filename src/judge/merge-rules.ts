import type { Coverage } from '../model/coverage.js';
import { type JobSummary, jobLabel } from '../model/job.js';
import type { Options } from '../model/options.js';
import { error, isError, type Problem } from '../model/problem.js';
import { sumOf, type Verdict } from '../model/result.js';
import { groupBy, unique } from '../support/collections.js';
import { clip, listOf, plural } from '../support/text.js';
import { deferredGates } from './deferred-rules.js';
import { AFFECTS_NO_TEST, passedReason } from './excuses.js';
import { countProblems, coverageProblems } from './run-rules.js';
import { shardProblems } from './shard-rules.js';

export interface MergeEvidence {
  options: Pick<Options, 'allowedSkips' | 'minTests' | 'coverageThreshold'>;
  /** How each job ended, by its id. */
  needs: Readonly<Record<string, string>>;
  /** The newest attempt of each. */
  jobs: readonly JobSummary[];
  expected: { commit?: string; runId?: number; sha?: string };
  /** Why some results could not be read. */
  problems: readonly Problem[];
  coverage?: Coverage;
  /** That of each job's shards together, by its key. */
  shardCoverage: ReadonlyMap<string, Coverage | undefined>;
  failed: number;
}

const RERUN = 'Read that job\'s log, then use "Re-run failed jobs".';

function needProblems({ needs, jobs, options }: MergeEvidence): Problem[] {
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
        'If a job that it needs has failed, mend that. If it may be skipped, list it in `allowed-skips`.',
      );
    if (result === 'cancelled')
      return error(
        'job-cancelled',
        `The job ${id} was cancelled.`,
        'Run it again. With `fail-fast: false`, one failure does not cancel the other legs.',
      );
    return error('job-failed', `The job ${id} failed, and its results do not say why.`, RERUN);
  });
}

function legProblems(jobs: readonly JobSummary[]): Problem[] {
  const doubled = groupBy(jobs, (job) => JSON.stringify([job.key, job.shard?.index ?? job.leg ?? job.id])).filter(
    (same) => same.length > 1,
  );
  const missing = groupBy(jobs, ({ job = '' }) => job).flatMap((same) => {
    const [found, expected] = [
      unique(same.map(({ leg }) => leg)).length,
      Math.max(...same.map(({ legs = 0 }) => legs)),
    ];
    const message = `The job ${same[0].job} has ${expected} legs in its matrix, and results came from ${found}.`;
    return found < expected ? error('job-missing', message, RERUN) : [];
  });
  return [
    ...doubled.map(([job, ...others]) =>
      error(
        'job-doubled',
        `There are ${others.length + 1} results for ${jobLabel(job)}.`,
        'Give each job its own `shard`, or its own `name`.',
      ),
    ),
    ...missing,
  ];
}

function commitProblems({ jobs, expected }: MergeEvidence): Problem[] {
  const [commonest] = groupBy(jobs, ({ commit = '' }) => commit).sort((a, b) => b.length - a.length);
  const commit = expected.commit ?? commonest?.[0].commit;
  const differs = (ours: unknown, theirs: unknown): boolean => ours !== undefined && ours !== theirs;
  return jobs.flatMap((job) => {
    const isStranger = job.commit !== commit || differs(expected.sha, job.sha) || differs(expected.runId, job.runId);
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
function carriedProblems(jobs: readonly JobSummary[]): Problem[] {
  const all = jobs.flatMap((job) => {
    const isUnexplained = job.status === 'FAIL' && !job.counts?.failed && !job.problems.some(isError);
    return [
      ...job.problems,
      ...(isUnexplained ? [error('job-failed', 'It failed without saying why.', RERUN)] : []),
    ].map((problem) => ({ problem, job }));
  });
  return groupBy(
    all,
    ({ problem: { severity, message, file, line } }) => `${severity}\0${message}\0${file}\0${line}`,
  ).map((same) => {
    const labels = listOf(unique(same.map(({ job }) => jobLabel(job)))).replaceAll(', shard', ' shard');
    return {
      ...same[0].problem,
      suite: undefined,
      message: jobs.length > 1 ? `${labels}: ${same[0].problem.message}` : same[0].problem.message,
    };
  });
}

export function judgeMerge(evidence: MergeEvidence): Verdict {
  const { jobs, needs, options } = evidence;
  const sharded = groupBy(
    jobs.filter(({ shard }) => shard),
    ({ key }) => key,
  );
  const ofShards = sharded.flatMap(shardProblems);
  // A shard that is missing is a leg that is missing, and has been named better.
  const ofLegs = legProblems(jobs).filter(
    ({ code }) => code !== 'job-missing' || !ofShards.some((problem) => problem.code === 'shard-missing'),
  );
  const early = [
    ...evidence.problems,
    ...ofShards,
    ...ofLegs,
    ...commitProblems(evidence),
    ...carriedProblems(jobs),
    ...needProblems(evidence),
  ];
  const areAllExcused = Object.values(needs).includes('skipped') && jobs.length === 0;
  if (
    !early.some(isError) &&
    (areAllExcused || (jobs.length > 0 && jobs.every(({ status }) => status === 'NOT_CONFIGURED')))
  )
    return {
      status: 'NOT_CONFIGURED',
      reason: areAllExcused ? 'Tests: skipped' : 'Tests: not configured',
      problems: early,
    };

  const counts = sumOf(jobs.map((job) => job.counts));
  const late = (): Problem[] => [
    ...(jobs.length === 0
      ? [
          error(
            'job-missing',
            'No job has left a result.',
            'Check that the jobs in `needs` run test-runner, with `artifact` on.',
          ),
        ]
      : []),
    ...sharded
      .filter(([{ status }]) => status !== 'NOT_CONFIGURED')
      .flatMap((shards) => deferredGates(shards, evidence.shardCoverage.get(shards[0].key))),
    ...(options.minTests ? countProblems(counts, options.minTests) : []),
    ...coverageProblems(evidence.coverage, options.coverageThreshold),
  ];
  const found = early.some(isError)
    ? early
    : [...early, ...groupBy(late(), ({ message }) => message).map(([problem]) => problem)];
  const problems = [...found.filter(isError), ...found.filter((problem) => !isError(problem))];
  const hasFailedTests = jobs.some(({ status, counts }) => status === 'FAIL' && counts?.failed);
  const causes = [
    hasFailedTests && `${plural(evidence.failed, 'test')} failed.`,
    problems.find(isError)?.message,
  ].filter(Boolean);
  if (causes.length > 0) return { status: 'FAIL', reason: clip(causes.join(' '), 500), problems };
  if (jobs.every(({ mode, totals }) => mode === 'affected' && Object.values(totals).every((total) => total === 0)))
    return { status: 'PASS', reason: AFFECTS_NO_TEST, problems };
  return {
    status: 'PASS',
    reason: counts ? passedReason(counts) : 'Every job passed.',
    problems,
  };
}
