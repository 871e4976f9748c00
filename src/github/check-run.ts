import type { Annotation } from '../model/annotation.js';
import type { Status } from '../record/schema.js';
import { groupBy } from '../support/collections.js';
import { clip, escapeRegExp } from '../support/text.js';
import { type Api, ONCE, statusOf } from './api.js';
import type { Event } from './event.js';
import { CONCLUSIONS } from './outputs.js';

const BATCH = 50;
/** Of each level. GitHub allows 500 requests that create content in an hour. */
const MOST_ANNOTATIONS = 2500;

const OURS = 'test-runner ';

const externalId = (topic: string, order: Event['order']): string => `${OURS}${topic} ${order.join(' ')}`;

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

/** GitHub shows only the latest check of a name, so the legs of a job each add what its name does not say of them. */
export function checkNameOf(given: string, marks: readonly string[]): string {
  const isSaid = (mark: string): boolean =>
    new RegExp(`(?<![a-z\\d.])${escapeRegExp(mark)}(?![a-z\\d]|\\.\\d)`, 'i').test(given);
  const unsaid = marks.filter((mark) => !isSaid(mark));
  return unsaid.length > 0 ? `${given} (${clip(unsaid.join(', '), 150)})` : given;
}

/** Whether a check of this name would hide the failure of another job, or of one that looks just like this one. */
async function wouldHideFailure(api: Api, name: string, topic: string, event: Event): Promise<boolean> {
  const { owner, repo, headSha: ref, order } = event;
  const { data } = await api.rest.checks.listForRef({
    owner,
    repo,
    ref,
    check_name: name,
    filter: 'all',
    per_page: 100,
  });
  const ours = data.check_runs.filter(({ external_id: id }) => id?.startsWith(OURS)).sort((a, b) => b.id - a.id);
  const topicOf = ({ external_id: id }: (typeof ours)[number]): string => id?.split(' ')[1] ?? '';
  return groupBy(ours, topicOf).some(
    ([latest]) =>
      latest.conclusion === CONCLUSIONS.FAIL &&
      (topicOf(latest) !== topic || latest.external_id === externalId(topic, order)),
  );
}

/**
 * Creates the check as completed, so that none is ever left in progress. Gives whether it holds the annotations that
 * have a place; the others are in its summary.
 */
export async function createCheckRun(
  api: Api,
  { name: given, label, topic }: { name: string; label: string; topic: string },
  { status, runUrl, output, annotations: select }: CheckRun,
  event: Event,
): Promise<boolean> {
  const { owner, repo, headSha, order } = event;
  const standsAside = status !== 'FAIL' && (await wouldHideFailure(api, given, topic, event).catch(() => false));
  const name = standsAside ? `${given} (${label})` : given;
  const annotations = select(MOST_ANNOTATIONS)
    .filter(({ file }) => file)
    .map(forApi);
  const create = (first: typeof annotations): Promise<{ data: { id: number } }> =>
    api.rest.checks.create({
      owner,
      repo,
      name,
      head_sha: headSha,
      external_id: externalId(topic, order),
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
