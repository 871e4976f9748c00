import type { Annotation } from '../model/annotation.js';
import type { Status } from '../record/schema.js';
import { type Api, ONCE, statusOf } from './api.js';
import type { Event } from './event.js';
import { CONCLUSIONS } from './outputs.js';

const BATCH = 50;
/** Of each level. GitHub allows 500 requests that create content in an hour. */
const MOST_ANNOTATIONS = 2500;

export interface CheckRun {
  status: Status;
  runUrl: string;
  output: { title: string; summary: string };
  /** Up to so many of each level. */
  annotations(most: number): Annotation[];
}

const forApi = ({ level, title, message, file = '', line = 1, endLine = line }: Annotation) =>
  ({
    path: file,
    start_line: line,
    end_line: endLine,
    annotation_level: level === 'error' ? 'failure' : 'warning',
    title,
    message,
  }) as const;

/**
 * Creates the check as completed, so that none is ever left in progress. Gives whether it holds the annotations that
 * have a place; the others are in its summary.
 */
export async function createCheckRun(
  api: Api,
  name: string,
  { status, runUrl, output, annotations: select }: CheckRun,
  { owner, repo, headSha }: Event,
): Promise<boolean> {
  const annotations = select(MOST_ANNOTATIONS)
    .filter(({ file }) => file)
    .map(forApi);
  const create = (first: typeof annotations): Promise<{ data: { id: number } }> =>
    api.rest.checks.create({
      owner,
      repo,
      name,
      head_sha: headSha,
      status: 'completed',
      conclusion: CONCLUSIONS[status],
      details_url: runUrl,
      output: { ...output, annotations: first },
    });
  try {
    const { data } = await create(annotations.slice(0, BATCH));
    for (let start = BATCH; start < annotations.length; start += BATCH)
      await api.rest.checks.update({
        owner,
        repo,
        check_run_id: data.id,
        output: { ...output, annotations: annotations.slice(start, start + BATCH) },
        ...ONCE,
      });
    return true;
  } catch (cause) {
    // The verdict matters more than an annotation that GitHub will not take.
    if (statusOf(cause) !== 422 || annotations.length === 0) throw cause;
    await create([]);
    return false;
  }
}
