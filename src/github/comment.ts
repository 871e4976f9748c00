import { type Api, ONCE } from './api.js';
import type { Event } from './event.js';

/** Anyone can write a comment that looks like ours. */
const TRUSTED = ['OWNER', 'MEMBER', 'COLLABORATOR'];

const FAILED = 'failed ';

/** On `workflow_run`, the payload names no pull request of a fork, and a number from an artifact cannot be trusted. */
async function pullRequestOf(
  api: Api,
  { owner, repo, pullRequest, endedRun, headSha }: Event,
): Promise<number | undefined> {
  if (!endedRun) return pullRequest;
  const open = await api.paginate(api.rest.pulls.list, {
    owner,
    repo,
    state: 'open',
    head: `${endedRun.owner}:${endedRun.branch}`,
    per_page: 100,
  });
  return open.find(({ head }) => head.sha === headSha && head.repo?.id === endedRun.repositoryId)?.number;
}

/** Keeps one comment for each `topic`, which is a hash. With `mayCreate` false, it only brings an earlier one up to date. */
export async function keepComment(
  api: Api,
  topic: string,
  { mayCreate, hasFailed }: { mayCreate: boolean; hasFailed: boolean },
  bodyAfter: (marker: string) => string,
  event: Event,
): Promise<void> {
  const { owner, repo, order } = event;
  const issue_number = await pullRequestOf(api, event);
  if (issue_number === undefined) return;
  const start = `<!-- test-runner ${topic} `;
  const body = bodyAfter(`${start}${order.join(' ')} ${hasFailed ? FAILED : ''}-->`);
  const comments = await api.paginate(api.rest.issues.listComments, { owner, repo, issue_number, per_page: 100 });
  const ours = comments.find(
    (comment) =>
      comment.body?.startsWith(start) &&
      (comment.user?.type === 'Bot' || TRUSTED.includes(comment.author_association ?? '')),
  );
  const [run = 0, attempt = 0] = ours?.body?.slice(start.length).split(' ', 2).map(Number) ?? [];
  if ((run - order[0] || attempt - order[1]) > 0) return;
  // A failure of this very attempt is that of a job which looks just like this one.
  if (!hasFailed && ours?.body?.startsWith(`${start}${order.join(' ')} ${FAILED}`)) return;
  if (ours) await api.rest.issues.updateComment({ owner, repo, comment_id: ours.id, body });
  else if (mayCreate) await api.rest.issues.createComment({ owner, repo, issue_number, body, ...ONCE });
}
