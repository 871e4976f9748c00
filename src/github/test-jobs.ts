import { holds } from '../entries/expressions.js';
import type { TestJob } from '../model/job.js';
import type { Options } from '../model/options.js';
import type { Event } from './event.js';
import { type DeclaredJob, type DeclaredStep, routesIn, usesAction } from './workflow-file.js';

// Which jobs of a workflow run test-runner, as its reporter sees them.

const REPORTER = /\/report\/?(@.*)?$/;

const reports = (step: DeclaredStep): boolean =>
  (REPORTER.test(step.uses) || step.with.mode === 'merge') && ('needs' in step.with || 'results' in step.with);

const isOnlyAfterFailure = ({ conditions }: DeclaredStep): boolean =>
  conditions.some((each) => /(?<!!\s*)\b(failure|cancelled)\(\)/.test(each) && !/\|\||!\s*\(/.test(each));

/** The jobs that have ended before this one starts. */
function awaitedBy(job: DeclaredJob, all: readonly DeclaredJob[]): DeclaredJob[] {
  const found = new Set([job]);
  for (const { needs } of found) for (const other of all) if (needs.includes(other.id)) found.add(other);
  return [...found].slice(1);
}

/** The reporter's job, and those beside it. They may be in a reusable workflow. */
function findReporter(
  jobs: readonly DeclaredJob[],
  isReporter: (job: DeclaredJob) => boolean,
): { own: DeclaredJob; beside: readonly DeclaredJob[] } | undefined {
  const own = jobs.find(isReporter);
  return own
    ? { own, beside: jobs }
    : jobs.map((job) => findReporter(job.called?.jobs ?? [], isReporter)).find(Boolean);
}

/** With the names of the inputs that the reporter was given. Undefined if the workflow does not show the reporter. */
export function testJobsIn(
  jobs: readonly DeclaredJob[],
  event: Pick<Event, 'name' | 'step'>,
  { needs = {}, results }: Pick<Options, 'needs' | 'results'>,
): { testJobs: TestJob[]; inputs: string[] } | undefined {
  const found = findReporter(
    jobs,
    (job) => job.id === event.step.job && job.steps.some(reports) && job.needs.every((id) => id in needs),
  );
  // A composite action's own steps follow the step that uses it.
  const step = found?.own.steps.findLast(reports);
  if (!found || !step) return undefined;
  const { own, beside } = found;
  // Whatever its repository is called, the reporter is a folder of the action.
  const action = step.uses.replace(REPORTER, '').replace(/\/?(@.*)?$/, '');

  function sends(each: DeclaredStep): boolean {
    if (!usesAction(each, action) || reports(each) || isOnlyAfterFailure(each)) return false;
    const { shard, artifact = true, 'output-dir': folder } = each.with;
    const isFixed = shard !== undefined && !/\binputs\./.test(String(shard));
    return isFixed || (results.length > 0 ? folder !== undefined : /^(true|yes|on|1|)$/i.test(String(artifact)));
  }

  function sendersIn(job: DeclaredJob): TestJob['senders'] {
    return routesIn([job]).flatMap((route) => {
      const { id = '', steps = [] } = route.at(-1) ?? {};
      const sending = steps.filter(sends);
      if (sending.length === 0) return [];
      if (route.length === 1) return { job: id, least: 1 };
      // What a called workflow skips is its own affair, and `allowed-skips` could not name it.
      const isSure =
        route.slice(1).every(({ condition, mayFail }) => !condition && !mayFail) &&
        sending.some(({ conditions }) => conditions.length === 0);
      return { job: id, least: isSure ? route.reduce((product, { legs }) => product * legs, 1) : 0 };
    });
  }

  function placeOf(job: DeclaredJob): TestJob['place'] {
    if (awaitedBy(own, beside).includes(job)) return 'awaited';
    const before = awaitedBy(job, beside);
    const hasReporter = (other: DeclaredJob): boolean =>
      routesIn([other]).some((route) => route.at(-1)?.steps.some(reports));
    const isReported = beside.some((other) => hasReporter(other) && [other, ...awaitedBy(other, beside)].includes(job));
    if (job.mayFail || isReported || before.includes(own)) return 'apart';
    const runs = [job, ...before].map(({ condition }) => holds(condition, { github: { event_name: event.name } }));
    return runs.includes(false) ? 'apart' : runs.includes(undefined) ? 'perhaps-beside' : 'beside';
  }

  const testJobs = beside.flatMap((job) => {
    const senders = job === own ? [] : sendersIn(job);
    return senders.length > 0 ? { id: job.id, place: placeOf(job), senders } : [];
  });
  // If no job uses that action, the step may be another action that wraps the reporter, with inputs of its own.
  const inputs = testJobs.length > 0 ? Object.keys(step.with).map((name) => name.toLowerCase()) : [];
  return { testJobs, inputs };
}
