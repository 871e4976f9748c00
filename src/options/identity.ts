import { createHash } from 'node:crypto';
import type { Shard, Site, Step } from '../model/job.js';
import { type Options, selectsByArgs } from '../model/options.js';
import type { JobFacts } from '../record/schema.js';
import { clip, oneLine } from '../support/text.js';
import { isFields, tryJson } from '../support/values.js';

const hashOf = (value: unknown): string =>
  createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 16);

const NAMES_A_SHARD = /shard|chunk|split|slice|part|index|group|worker|batch/i;

function leavesOf(value: unknown, key = ''): [string, string][] {
  if (isFields(value)) return Object.entries(value).flatMap(([name, inner]) => leavesOf(inner, `${key}.${name}`));
  return value == null ? [] : [[key, String(value)]];
}

/** The values of the matrix that are not the shard's number. */
function variantOf(leaves: readonly [string, string][], shard: Shard | undefined): string[] {
  const forms = shard ? [`${shard.index}`, `${shard.index}/${shard.total}`] : [];
  const fitting = leaves.filter(([, value]) => forms.includes(value));
  const isTotal = ([key]: [string, string]): number => Number(/total|count|shards/i.test(key));
  const named = fitting.filter(([key]) => NAMES_A_SHARD.test(key)).sort((a, b) => isTotal(a) - isTotal(b));
  return leaves.filter((leaf) => leaf !== (named[0] ?? fitting[0])).map(([, value]) => value);
}

/** "linux, shard 2/4" is a shard of "linux". */
function withoutShard(name: string, shard: Shard | undefined, variant: readonly string[]): string {
  if (!shard) return name;
  const { index, total } = shard;
  const forms = [
    String.raw`(shard\W*)?(?<!\d)${index}(/| of )${total}(?!\d)`,
    String.raw`(${NAMES_A_SHARD.source})\W*${index}(?![\d.])`,
    // Not the 2 of "e2e" or the 3 of "python 3.12", and not a number that the matrix has for another reason.
    ...(variant.includes(String(index)) ? [] : [String.raw`(?<![a-z\d.])${index}(?![a-z\d.])(?!.*\b${index}\b)`]),
  ].map((source) => new RegExp(source, 'i'));
  return name
    .replace(forms.find((form) => form.test(name)) ?? '', '')
    .replace(/\(\)/, '')
    .replace(/^[\s,:-]+|[\s,:-]+$/g, '');
}

/** Outside of a workflow, nothing else tells a run of some tests from one of all. A hash, since `args` may hold a secret. */
const selectionOf = (options: Options): string[] => (selectsByArgs(options) ? [hashOf(options.args)] : []);

/** What a call runs, without what changes from run to run or from shard to shard. */
function workOf({ mode, container, command, args, files, filter, tag, reports, shard }: Options, step: Step): string {
  // `affected` is compared with the full suite.
  const kind = mode === 'e2e' || mode === 'report' || mode === 'hunt' ? mode : undefined;
  const isFleeting = (digits: string): boolean => shard !== undefined || digits === String(step.runId);
  return [kind, container, command, ...args, ...files, ...filter, ...tag, ...reports]
    .filter(Boolean)
    .join(' ')
    .replace(/\b[\da-f]{40}\b/g, '#')
    .replace(/\d+/g, (digits) => (isFleeting(digits) ? '#' : digits));
}

/** The machine that a call runs on. While `ubuntu-latest` moves on, the shards of one suite get different images. */
const machineOf = ({ sharedBy, system, image, tools }: Site, shard: Shard | undefined): string[] =>
  sharedBy === 'action' ? [] : [...system, ...(image && sharedBy === 'workflow' && !shard ? [image] : []), ...tools];

export interface Identity extends Omit<JobFacts, 'id' | 'narrowed'> {
  /** It is a leg of a matrix, or one of several calls of a reusable workflow. */
  isLeg: boolean;
  /** What tells it from the other legs and calls of its step, for people. */
  marks: string[];
}

/** Who a result is from. Only a step that the runner describes like another is also known by what it runs, and where. */
export function identityOf(
  options: Options,
  directory: string,
  step?: Step,
  redact = (text: string): string => text,
): Identity {
  const { name = '', matrix, shard, jobTotal, framework, project, targetFramework, feature, testTypes } = options;
  const leaves = leavesOf(tryJson(matrix ?? ''));
  const variant = variantOf(leaves, shard);
  const title = withoutShard(name, shard, variant);
  const place = [step?.workflow, step?.job, step?.step, directory, title, variant];
  const choice = [framework, project?.join() || undefined, targetFramework, feature, testTypes?.join() || undefined];
  const common = [...place, ...choice, ...(step ? [] : selectionOf(options))];

  const site = step?.site;
  const [machine, work] = site?.sharedBy ? [machineOf(site, shard), step ? workOf(options, step) : ''] : [[], ''];
  const traits = site?.sharedBy ? [hashOf([machine, work])] : [];
  const turn = site?.turnOf(JSON.stringify([...common, ...traits, shard])) ?? 1;
  const own = [...traits, ...(turn > 1 ? [turn] : [])];

  const isShared = site?.sharedBy === 'workflow' || site?.sharedBy === 'action';
  const folder = directory === '.' ? '' : directory;
  const said = [...machine, folder, ...choice, clip(oneLine(redact(work)), 60)];
  const marks = [...variant, ...(isShared ? (title ? [title] : said) : []), turn > 1 ? `call ${turn}` : '']
    .filter((mark): mark is string => Boolean(mark))
    .map(redact);
  return {
    key: redact(JSON.stringify([...common, ...own])),
    shared_key: own.length > 0 ? redact(JSON.stringify(common)) : undefined,
    directory,
    job: step?.job,
    label: redact(title) || [step?.job, marks.length > 0 && `(${marks.join(', ')})`].filter(Boolean).join(' '),
    leg: step && redact(JSON.stringify(leaves)),
    legs: jobTotal,
    run_id: step?.runId,
    attempt: step?.attempt ?? 1,
    sha: step?.sha,
    isLeg: leaves.length > 0 || site?.sharedBy === 'workflow',
    marks,
  };
}
