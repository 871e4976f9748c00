import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Artifact, FindOptions } from '@actions/artifact';
import type { Fetched } from '../model/job.js';
import type { Options } from '../model/options.js';
import { error, type Problem, UsageError } from '../model/problem.js';
import { ATTACHMENT, MERGED_FILES, OUTPUT_FILES, PICTURE, PICTURE_BYTES } from '../model/stored.js';
import { firstLine, messageOf } from '../support/text.js';
import { type Artifacts, named, newest } from './artifact.js';
import { RESULT_PREFIX } from './context.js';
import type { Event } from './event.js';

const AT_ONCE = 4;
const MOST_BYTES = 500e6;

/** Chooses what a merge reads of one artifact, and the screenshots that its page may show. */
function forMerge(): (name: string, bytes: number) => boolean {
  let room = PICTURE_BYTES.all;
  return (name, bytes) => {
    if (!ATTACHMENT.test(name) || !PICTURE.test(name)) return named(MERGED_FILES, MOST_BYTES)(name, bytes);
    if (bytes > Math.min(room, PICTURE_BYTES.each)) return false;
    room -= bytes;
    return true;
  };
}

/** Unpacks the result of each job of this run into `folder`, or on `workflow_run`, of the run that has ended. */
export async function fetchResults(
  artifacts: Artifacts,
  folder: string,
  { needs, githubToken = '' }: Options,
  event: Event,
): Promise<Fetched> {
  const hasNeeds = Object.keys(needs ?? {}).length > 0;
  const other = hasNeeds ? undefined : event.endedRun;
  if (!hasNeeds && !other)
    throw new UsageError(
      'The input `needs` is missing. It tells the report action which jobs there are, and how they ended.',
      'Give the job `needs` and `if: always()`, and set the input to the expression `toJSON(needs)`.',
    );
  const from: FindOptions = other
    ? {
        findBy: {
          token: githubToken,
          workflowRunId: other.id,
          repositoryOwner: event.owner,
          repositoryName: event.repo,
        },
      }
    : {};
  const problems: Problem[] = [];
  const fail =
    (what: string) =>
    (cause: unknown): never[] => {
      const remedy = other
        ? 'Give the job `actions: read`, and run it again.'
        : 'Run it again. Where there is no artifact service, name folders in `results`.';
      problems.push(error('job-missing', `${what} could not be fetched: ${firstLine(messageOf(cause))}`, remedy));
      return [];
    };
  const all = await artifacts.list(from).catch(fail('The list of artifacts'));
  // An attempt that has been overtaken is not even fetched, so it cannot stand in the way.
  const waiting = newest(all.filter(({ name }) => name.startsWith(RESULT_PREFIX)));
  async function fetchOne(artifact: Artifact): Promise<void> {
    const files = await artifacts.download(artifact, forMerge(), from);
    if (!files[OUTPUT_FILES.result]) throw new Error('it holds no result');
    const own = path.join(folder, `${artifact.name.replace(/[^\w.-]/g, '-').slice(0, 150)}.${artifact.id}`);
    for (const [name, bytes] of Object.entries(files)) {
      mkdirSync(path.dirname(path.join(own, name)), { recursive: true });
      writeFileSync(path.join(own, name), bytes);
    }
  }
  const work = async (): Promise<void> => {
    for (let next = waiting.pop(); next && problems.length === 0; next = waiting.pop())
      await fetchOne(next).catch(fail(`The artifact ${next.name}`));
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  return other
    ? { problems, needs: { [other.name]: other.conclusion }, runId: other.id }
    : { problems, runId: event.step.runId, sha: event.step.sha || undefined };
}
