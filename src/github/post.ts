import { createHash } from 'node:crypto';
import { jobLabel } from '../model/job.js';
import type { Options } from '../model/options.js';
import { type Problem, warning } from '../model/problem.js';
import type { RunResult } from '../record/result.js';
import type { JobFacts } from '../record/schema.js';
import { firstLine, messageOf } from '../support/text.js';
import { connect, isRateLimit, statusOf } from './api.js';
import { type CheckRun, checkNameOf, createCheckRun } from './check-run.js';
import { keepComment } from './comment.js';
import type { Deadline } from './deadline.js';
import type { Event } from './event.js';
import { isAboutHead } from './head.js';

export interface Posted {
  /** The Check Run has the annotations. */
  hasAnnotations: boolean;
  /** A fork's token was refused, which is no news for the pull request. */
  isReadOnly?: boolean;
  problems: Problem[];
}

/** Who posts. */
export interface Poster {
  options: Options;
  identity: JobFacts;
  marks: readonly string[];
}

const refusal = (message: string, remedy: string): Posted => ({
  hasAnnotations: false,
  problems: [warning('publish-failed', message, remedy)],
});

/** Each job speaks for itself, so that a green one cannot hide a red one. One job may report on several workflows. */
const topicOf = ({ key, shard }: JobFacts, { endedRun }: Event): string =>
  createHash('sha256')
    .update(JSON.stringify([key, shard?.index, ...(endedRun ? [endedRun.workflow] : [])]))
    .digest('hex')
    .slice(0, 12);

/** Posts the Check Run and the comment. Never throws: the verdict does not depend on either. */
export async function post(
  result: RunResult,
  { options: { checkName, comment, githubToken }, identity, marks }: Poster,
  event: Event,
  { commentBody, ...checkRun }: Omit<CheckRun, 'status'> & { commentBody(marker: string): string },
  deadline: Deadline,
): Promise<Posted> {
  if (!githubToken)
    return refusal(
      'Nothing was posted, since `github-token` is empty.',
      'Leave `github-token` unset, or give it a token.',
    );
  if (!isAboutHead(result, event))
    return refusal(
      `Nothing was posted on ${event.headSha.slice(0, 7)}, since the tests ran on ${result.commit?.slice(0, 7) ?? 'an unknown commit'}, which is neither that commit nor a merge of it.`,
      'Check out the commit that the run is for. To test a pull request, use the event `pull_request`.',
    );
  const problems: Problem[] = [];
  let isReadOnly = false;
  const attempt = <T>(what: string, permission: string, call: () => Promise<T>): Promise<T | false> =>
    deadline.within(call, { publishes: true }).catch((cause) => {
      const isRefused = statusOf(cause) === 403 && !isRateLimit(cause);
      const remedy = isRefused
        ? `Give the job the permission \`${permission}: write\`.`
        : 'The job summary has the same results.';
      const message = `The ${what} could not be posted${isRefused ? '' : ' in full'}: ${firstLine(messageOf(cause))}`;
      if (isRefused && event.isFromFork) isReadOnly = true;
      else problems.push(warning('publish-failed', message, remedy));
      return false;
    });
  const [api, topic, hasFailed] = [connect(githubToken), topicOf(identity, event), result.status === 'FAIL'];
  const { shard } = identity;
  const allMarks = [
    ...(identity.legs === 1 && !identity.shared_key ? [] : marks),
    ...(shard ? [`${shard.index}/${shard.total}`] : []),
  ];
  const label = event.endedRun?.name ?? `${event.step.workflow}: ${jobLabel(identity)}`;
  const [hasAnnotations] = await Promise.all([
    checkName !== undefined &&
      attempt('Check Run', 'checks', () =>
        createCheckRun(
          api,
          { name: checkNameOf(checkName, allMarks), label, topic },
          { ...checkRun, status: result.status },
          event,
        ),
      ),
    comment !== 'never' &&
      attempt('comment', 'pull-requests', () =>
        keepComment(api, topic, { mayCreate: comment === 'always' || hasFailed, hasFailed }, commentBody, event),
      ),
  ]);
  return { hasAnnotations, isReadOnly, problems };
}
