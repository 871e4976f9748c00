import type { Options } from '../model/options.js';
import { error, isError, type Problem, warning } from '../model/problem.js';
import type { Verdict } from '../record/result.js';

/** What a merge needs and does not get fails a shard, so that running failed jobs again mends the run. */
export const unpublished = ({ shard }: Options, isForMerge: boolean, message: string, remedy: string): Problem =>
  shard && isForMerge
    ? error('publish-failed', message, `The reporter needs the result. Use "Re-run failed jobs". ${remedy}`.trim())
    : warning('publish-failed', message, `The verdict stands. ${remedy}`);

/** The verdict, with what has gone wrong in publishing it. */
export function afterPublishing<T extends Verdict>(verdict: T, more: readonly Problem[]): T {
  const fatal = verdict.status === 'FAIL' ? undefined : more.find(isError);
  const problems = [...more.filter(isError), ...verdict.problems, ...more.filter((problem) => !isError(problem))];
  return { ...verdict, ...(fatal && { status: 'FAIL', reason: fatal.message }), problems };
}
