import { createHash } from 'node:crypto';
import type { Shard, Step } from '../model/job.js';
import { type Options, selectsByArgs } from '../model/options.js';
import type { JobFacts } from '../record/schema.js';
import { isFields, tryJson } from '../support/values.js';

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
const selectionOf = (options: Options): string[] =>
  selectsByArgs(options) ? [createHash('sha256').update(JSON.stringify(options.args)).digest('hex').slice(0, 16)] : [];

/** Who a result is from. */
export function identityOf(options: Options, directory: string, step?: Step): Omit<JobFacts, 'id' | 'narrowed'> {
  const { name = '', matrix, shard, jobTotal, framework, project, targetFramework, feature, testTypes } = options;
  const leaves = leavesOf(tryJson(matrix ?? ''));
  const variant = variantOf(leaves, shard);
  const title = withoutShard(name, shard, variant);
  const place = [step?.workflow, step?.job, step?.step, directory, title, variant];
  const choice = [framework, project?.join() || undefined, targetFramework, feature, testTypes?.join() || undefined];
  return {
    key: JSON.stringify([...place, ...choice, ...(step ? [] : selectionOf(options))]),
    directory,
    job: step?.job,
    label: title || [step?.job, variant.length > 0 && `(${variant.join(', ')})`].filter(Boolean).join(' '),
    leg: step && JSON.stringify(leaves),
    legs: jobTotal,
    run_id: step?.runId,
    attempt: step?.attempt ?? 1,
    sha: step?.sha,
  };
}
