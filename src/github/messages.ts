import type { Messages } from '../model/job.js';
import { connect } from './api.js';
import type { Deadline } from './deadline.js';
import type { Event } from './event.js';

/** The API gives a comparison's commits in pages, and no more than this many are read. */
const MOST_PAGES = 5;
const PAGE = 100;

/**
 * The messages of the commits since `base`, which a shallow checkout lacks, and the pull request's description as it is
 * now. A private repository gives that only with `pull-requests: read`; the event has it as it was.
 */
export async function messagesOf(
  base: string | undefined,
  token: string,
  event: Event,
  deadline: Deadline,
): Promise<Messages> {
  const { owner, repo, headSha, step } = event;
  const { rest } = connect(token);
  async function commits(): Promise<string[]> {
    const all: string[] = [];
    for (let page = 1; base && page <= MOST_PAGES && all.length === (page - 1) * PAGE; page++) {
      const { data } = await rest.repos.compareCommitsWithBasehead({
        owner,
        repo,
        basehead: `${base}...${headSha}`,
        per_page: PAGE,
        page,
      });
      all.push(...data.commits.map(({ commit }) => commit.message));
    }
    return all;
  }
  async function description(): Promise<string[]> {
    const number = event.pullRequest ?? event.queued;
    if (number) return [(await rest.pulls.get({ owner, repo, pull_number: number })).data.body ?? ''];
    if (!step.pushedBranch) return [];
    const { data } = await rest.repos.listPullRequestsAssociatedWithCommit({ owner, repo, commit_sha: headSha });
    return data.map(({ body }) => body ?? '');
  }
  const [said, described] = await Promise.all([
    deadline.within(commits).catch(() => []),
    deadline.within(description).catch(() => [event.description ?? '']),
  ]);
  return { commits: said, description: described };
}
