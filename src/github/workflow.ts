import type { TestJob } from '../model/job.js';
import type { Options } from '../model/options.js';
import type { Repository } from '../model/repository.js';
import { remembering } from '../support/collections.js';
import { connect, statusOf } from './api.js';
import type { Deadline } from './deadline.js';
import type { Event } from './event.js';
import { testJobsIn } from './test-jobs.js';
import { type Address, jobsIn, type ReadFile } from './workflow-file.js';

/** Reads the files of the running workflow: from a checkout of their commit, else through the API. */
function readerOf(home: Address, checkout: Repository, token: string, deadline: Deadline): ReadFile {
  let hasFailed = false;
  const fetched = remembering(async (key): Promise<string | undefined> => {
    const [repository = '', ref, path = ''] = key.split('\n');
    const [owner = '', repo = ''] = repository.split('/');
    try {
      if (hasFailed) return undefined;
      const { data } = await deadline.within(() => connect(token).rest.repos.getContent({ owner, repo, path, ref }));
      return 'content' in data ? Buffer.from(data.content, 'base64').toString() : undefined;
    } catch (cause) {
      hasFailed = statusOf(cause) !== 404;
      return undefined;
    }
  });
  return async ({ repository, ref, file }) => {
    if (repository) return fetched([repository, ref, file].join('\n'));
    const isAtHand = checkout.commit !== undefined && checkout.commit === home.ref;
    return (isAtHand ? checkout.read(file) : undefined) ?? fetched([home.repository, home.ref, file].join('\n'));
  };
}

/** What the reporter's workflow says. Undefined if its file cannot be read. */
export async function readWorkflow(
  event: Event,
  home: Address,
  { options, checkout }: { options: Options; checkout: Repository },
  deadline: Deadline,
): Promise<{ testJobs?: TestJob[]; inputs?: string[] } | undefined> {
  const jobs = await jobsIn({ file: home.file }, readerOf(home, checkout, options.githubToken ?? '', deadline));
  return jobs && (testJobsIn(jobs, event, options) ?? {});
}
