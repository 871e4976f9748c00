import { error, isError, type Problem, warning } from '../../../model/problem.js';
import { groupBy, unique } from '../../../support/collections.js';
import { listOf } from '../../../support/text.js';
import type { JobResult, MergeFacts } from './facts.js';

// The workflow says which of its jobs run tests. Each of those is in `needs`, and has sent its results.

const NOT_READ = warning(
  'job-missing',
  "The workflow's file could not be read, so a test job that sent no results may go unnoticed.",
  'Give this job the permission `contents: read`.',
);

function silentProblems(jobs: readonly JobResult[], { testJobs = [], needs, options }: MergeFacts): Problem[] {
  const owed = testJobs
    .filter(({ id }) => needs[id] === 'success' && !options.allowedSkips.includes(id))
    .flatMap(({ id, senders }) => senders.map((sender) => ({ id, ...sender })));
  return groupBy(owed, ({ job }) => job).flatMap((same) => {
    const least = same.reduce((sum, each) => sum + each.least, 0);
    const found = jobs.filter(({ job }) => job === same[0].job).length;
    const ids = unique(same.map(({ id }) => id));
    const who = ids.length > 1 ? `The jobs ${listOf(ids)} run` : `The job ${ids[0]} runs`;
    return found < least
      ? error(
          'job-missing',
          `${who} test-runner, and sent ${found === 0 ? 'no result' : `${found} of ${least} results`}.`,
          'Read its log, then run that job again. If its step may be skipped, list the job in `allowed-skips`.',
        )
      : [];
  });
}

function omittedProblems({ testJobs = [], heardFrom = [], options }: MergeFacts): Problem[] {
  const remedy = 'Add it to `needs`. If it should not count, list it in `allowed-skips`.';
  return testJobs.flatMap(({ id, place, senders }) => {
    if (place === 'awaited' || place === 'apart' || options.allowedSkips.includes(id)) return [];
    const isOwn = (job: string): boolean =>
      !testJobs.some((other) => other.id !== id && other.senders.some((sender) => sender.job === job));
    return place === 'beside' || senders.some(({ job }) => heardFrom.includes(job) && isOwn(job))
      ? error('job-missing', `The job ${id} runs tests, and is not in \`needs\`.`, remedy)
      : warning('job-missing', `The job ${id} runs tests if its condition holds, and is not in \`needs\`.`, remedy);
  });
}

export const owedProblems = (jobs: readonly JobResult[], facts: MergeFacts): Problem[] => [
  ...(facts.isWorkflowUnread ? [NOT_READ] : []),
  // A result that could not be fetched or read has been named for that.
  ...(facts.problems.some(isError) ? [] : silentProblems(jobs, facts)),
  ...omittedProblems(facts),
];
