import { jobLabel } from '../../../model/job.js';
import { error, type Problem, warning } from '../../../model/problem.js';
import type { Share } from '../../../record/schema.js';
import { groupBy, unique } from '../../../support/collections.js';
import { listOf, plural } from '../../../support/text.js';
import type { JobResult } from './facts.js';

const SAME_PLAN =
  'The shards split the tests differently, since their files, options or timings differed. Run all of them again ("Re-run all jobs" in a workflow).';

function suiteProblem(shares: readonly [Share, ...Share[]], shards: number, where: string): Problem[] {
  const [{ suite, of }] = shares;
  const given = groupBy(
    shares.flatMap(({ units }) => units),
    (unit) => unit,
  );
  const twice = given.flatMap(([unit, again]) => (again ? unit : []));
  const faults = [
    twice.length > 0 && `${listOf(twice)} ran more than once`,
    given.length < of && `${plural(of - given.length, 'file')} of ${of} ran in no shard`,
  ].filter(Boolean);
  const agree = shares.length === shards && unique(shares.map(({ split }) => split)).length === 1;
  if (agree && faults.length === 0) return [];
  return [
    error(
      'shard-mismatch',
      `The shards of ${suite}${where} did not run each test file exactly once${faults.length > 0 ? `: ${faults.join(', and ')}` : ''}.`,
      SAME_PLAN,
    ),
  ];
}

/** The shards of one job and variant must all be there, and together be each suite exactly once. */
export function shardProblems(jobs: readonly [JobResult, ...JobResult[]]): Problem[] {
  const shards = jobs.flatMap(({ shard }) => shard ?? []);
  const { label } = jobs[0];
  const where = label && ` in ${label}`;
  const [total = 0, other] = unique(shards.map((shard) => shard.total));
  if (other)
    return [
      error(
        'shard-mismatch',
        `The shards${where} disagree on how many there are: ${total} or ${other}.`,
        'Give every `shard` the same total.',
      ),
    ];
  const missing = Array.from({ length: total }, (_, place) => place + 1).filter(
    (index) => !shards.some((shard) => shard.index === index),
  );
  if (missing.length > 0) {
    const names = listOf(
      missing.map((index) => jobLabel({ label: '', shard: { index, total } })),
      8,
    );
    return [
      error(
        'shard-missing',
        `No result came from ${names}${where}.`,
        'Read its log, then run it again ("Re-run failed jobs" in a workflow). If it never started, check the matrix against the total in `shard`.',
      ),
    ];
  }
  // A shard that is doubled, or that failed before it had a plan, has been named for that.
  if (shards.length > total || jobs.some(({ status, shard }) => status === 'FAIL' && shard?.shares.length === 0))
    return [];
  const mismatches = groupBy(
    shards.flatMap(({ shares }) => shares),
    ({ suite }) => suite,
  ).flatMap((shares) => suiteProblem(shares, total, where));
  if (mismatches.length > 0 || unique(jobs.map(({ tracked }) => tracked)).length === 1) return mismatches;
  if (unique(jobs.flatMap(({ source }) => source ?? [])).length > 1)
    return [
      error(
        'shard-mismatch',
        `The shards${where} tested different source code: it was edited between them.`,
        'Run every shard on the same files. If each job generates a file, take it out of git and add it to .gitignore.',
      ),
    ];
  // Only a warning, since a job may well stamp a tracked file, and a tool may tidy one as it runs.
  const message = `The shards${where} ran on different files: tracked ones were edited between them.`;
  return [
    warning(
      'shard-mismatch',
      message,
      'Run every shard on the same files. If each job generates a file, take it out of git and add it to .gitignore.',
    ),
  ];
}
