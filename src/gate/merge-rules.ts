import { type Coverage, coverageOf } from '../model/coverage.js';
import { type JobRow, type JobSummary, jobLabel } from '../model/job.js';
import type { Options } from '../model/options.js';
import { error, isError, type Problem } from '../model/problem.js';
import { sumOf, type Verdict } from '../model/result.js';
import { groupBy, unique } from '../support/collections.js';
import { isWithin } from '../support/paths.js';
import { clip, listOf, plural } from '../support/text.js';
import { passRateProblems } from './excuses.js';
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

/** Results are of one job if a workflow says so, or if they are the same shard or the very same result. */
const slotOf = ({ key, leg, shard, id }: JobSummary): string =>
  JSON.stringify([key, leg ?? (shard ? shard.index : id)]);

/** After "re-run failed jobs" a job has a result from each attempt, and only its newest counts. */
export function newestAttempts<T extends { job: JobSummary }>(results: readonly T[]): T[] {
  return groupBy(results, ({ job }) => slotOf(job)).flatMap((same) => {
    const newest = Math.max(...same.map(({ job }) => job.attempt));
    return same.filter(({ job }) => job.attempt === newest);
  });
}

/** A needed job without results may have called a reusable workflow, whose jobs have ids of their own. */
export function neededAmong<T extends { job: JobSummary }>(results: readonly T[], needs: MergeEvidence['needs']): T[] {
  const ids = Object.keys(needs);
  const areAllKnown =
    ids.length > 0 && ids.every((id) => needs[id] === 'skipped' || results.some(({ job }) => job.job === id));
  return results.filter(({ job }) => !areAllKnown || job.job === undefined || ids.includes(job.job));
}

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

/** What each shard has left to the merge. */
function deferredGates(shards: readonly JobSummary[], coverage: Coverage | undefined): Problem[] {
  const facts = shards.flatMap(({ shard }) => shard ?? []);
  const gates = groupBy(
    facts.flatMap(({ coverageGates }) => coverageGates),
    (gate) => JSON.stringify(gate),
  );
  const unmatched = unique(facts.flatMap(({ asked }) => asked)).filter(
    (item) => !facts.some(({ matched }) => matched.includes(item)),
  );
  const isAffected = shards[0]?.mode === 'affected';
  const counts = sumOf(shards.map((shard) => shard.counts));
  const baseline = shards.find(({ shard }) => shard?.holdsPassRate)?.comparison;
  const idle =
    shards[0]?.isNarrowed || isAffected
      ? []
      : unique(facts.flatMap(({ shares }) => shares.map(({ suite }) => suite))).filter(
          (suite) => !shards.some(({ totals }) => totals[suite]),
        );
  const minimum = Math.max(...facts.map(({ minTests = 0 }) => minTests));
  const missed = [
    ...unmatched.map((item) =>
      error('no-match', `No test of any shard matches ${item.replace(':', ' ')}.`, 'Check the spelling.'),
    ),
    ...idle.map((suite) =>
      error(
        'no-tests',
        `The suite ${suite} found no tests in any shard.`,
        "Check the runner's own patterns and filters.",
      ),
    ),
  ];
  return [
    ...(missed.length > 0
      ? missed
      : isAffected && !minimum && !counts?.total
        ? []
        : countProblems(counts, minimum || undefined)),
    ...(baseline && !isAffected && !shards[0]?.isNarrowed ? passRateProblems(counts, baseline) : []),
    ...gates.flatMap(([{ directory, thresholds }]) =>
      coverageProblems(
        directory === '.'
          ? coverage
          : coverageOf(coverage?.files.filter(({ path }) => isWithin(directory, path)) ?? []),
        thresholds,
      ),
    ),
  ];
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
  return {
    status: 'PASS',
    reason: counts ? `${plural(counts.passed, 'test')} passed.` : 'Every job passed.',
    problems,
  };
}

/** A row for each result, each shard that sent none, and each needed job that has none. */
export function jobRows({ jobs, needs }: Pick<MergeEvidence, 'jobs' | 'needs'>): JobRow[] {
  const STATES: Record<string, JobRow['state']> = { success: 'passed', skipped: 'skipped', cancelled: 'cancelled' };
  const rowsOf = (same: readonly [JobSummary, ...JobSummary[]]): JobRow[] => {
    const [{ label, shard }] = same;
    const rowOf = (job: JobSummary): JobRow => ({
      label: jobLabel(job),
      state: job.status === 'FAIL' ? 'failed' : 'passed',
      counts: job.counts,
      durationMs: job.durationMs,
    });
    if (!shard) return same.map(rowOf);
    return Array.from({ length: shard.total }, (_, place): JobRow[] => {
      const found = same.filter((job) => job.shard?.index === place + 1);
      return found.length > 0
        ? found.map(rowOf)
        : [{ label: jobLabel({ label, shard: { ...shard, index: place + 1 } }), state: 'missing' }];
    }).flat();
  };
  const silent = Object.entries(needs).filter(([id]) => !jobs.some(({ job }) => job === id));
  return [
    ...groupBy(jobs, ({ key }) => key).flatMap(rowsOf),
    ...silent.map(([label, result]): JobRow => ({ label, state: STATES[result] ?? 'failed' })),
  ];
}
