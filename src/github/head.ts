import type { RunResult } from '../record/result.js';
import { type Event, isOnMerge } from './event.js';

type Tested = Pick<RunResult, 'commit' | 'job'>;

function hasTestedHead({ commit, job }: Tested, { name, headSha, pullRequest, endedRun }: Event): boolean {
  const isOfEnded = endedRun !== undefined && job?.run_id === endedRun.id;
  const event = isOfEnded ? endedRun.event : name;
  if (commit === headSha || (isOnMerge(event) && commit === job?.sha)) return true;
  const parents = job?.parents ?? [];
  // The next merge into a branch also has its tip for a parent.
  const isProposed = pullRequest !== undefined || (endedRun?.event ?? event).startsWith('pull_request');
  return isProposed && parents.length > 1 && parents.includes(headSha);
}

/** Whether a result is about the commit that the event's checks are shown on: that was tested, or a merge of it. */
export function isAboutHead(result: Pick<RunResult, 'mode' | 'parts'> & Tested, event: Event): boolean {
  // These reports were made by the run that has ended, whatever is checked out now.
  if (result.mode === 'report' && event.endedRun) return event.endedRun.event !== 'pull_request_target';
  // A merge of no results vouches for no tests, and one of several commits has failed.
  const parts = result.mode === 'merge' ? (result.parts ?? []) : [result];
  return !event.headSha || parts.length === 0 || parts.some((part) => hasTestedHead(part, event));
}
