import type { Options } from '../model/options.js';
import { type Problem, warning } from '../model/problem.js';
import type { RunResult } from '../record/result.js';
import { firstLine, messageOf } from '../support/text.js';
import { connect, statusOf } from './api.js';
import { type CheckRun, createCheckRun } from './check-run.js';
import { keepComment } from './comment.js';
import type { Event } from './event.js';

export interface Posted {
  /** The Check Run has the annotations. */
  hasAnnotations: boolean;
  /** A fork's token was refused, which is no news for the pull request. */
  isReadOnly?: boolean;
  problems: Problem[];
}

/** Posts the Check Run and the comment. Never throws: the verdict does not depend on either. */
export async function post(
  result: RunResult,
  options: Options,
  event: Event,
  { commentBody, ...checkRun }: Omit<CheckRun, 'status'> & { commentBody(marker: string): string },
  cancelled: AbortSignal,
): Promise<Posted> {
  const { checkName, comment, githubToken, name } = options;
  const problems: Problem[] = [];
  let isReadOnly = false;
  const note =
    (what: string, permission: string) =>
    (cause: unknown): false => {
      const isRefused = statusOf(cause) === 403 && !/rate limit/i.test(messageOf(cause));
      const remedy = isRefused
        ? `Give the job the permission \`${permission}: write\`.`
        : 'The verdict stands, and the job summary has the same.';
      if (isRefused && event.isFromFork) isReadOnly = true;
      else
        problems.push(warning('publish-failed', `The ${what} was not posted: ${firstLine(messageOf(cause))}`, remedy));
      return false;
    };
  if (!githubToken)
    return {
      hasAnnotations: false,
      problems: [
        warning('publish-failed', 'There is no token to post with.', 'Leave `github-token` unset, or give it a token.'),
      ],
    };
  const api = connect(githubToken, cancelled);
  // The reporter speaks for the pull request. Any other job speaks for itself, so that a green one cannot hide a red one.
  const topic = JSON.stringify([result.job?.key ?? name ?? checkName ?? '', result.job?.shard?.index]);
  const [hasAnnotations] = await Promise.all([
    checkName !== undefined &&
      createCheckRun(api, checkName, { ...checkRun, status: result.status }, event).catch(note('Check Run', 'checks')),
    comment !== 'never' &&
      keepComment(api, topic, comment === 'always' || result.status === 'FAIL', commentBody, event).catch(
        note('comment', 'pull-requests'),
      ),
  ]);
  return { hasAnnotations, isReadOnly, problems };
}
