import type { Identity, Shard, Step } from '../model/job.js';
import type { Options } from '../model/options.js';
import { isFields, tryJson } from '../support/values.js';

const NAMES_A_SHARD = /shard|chunk|split|slice|part|index|group|worker|batch/i;

const leavesOf = (value: unknown, key: string): [string, string][] =>
  isFields(value)
    ? Object.entries(value).flatMap(([name, inner]) => leavesOf(inner, `${key}.${name}`))
    : value == null
      ? []
      : [[key, String(value)]];

/** The values of the matrix that are not the shard's number. */
function variantOf(matrix: string | undefined, shard: Shard | undefined): string[] {
  const leaves = leavesOf(tryJson(matrix ?? ''), '');
  const fitting = leaves.filter(
    ([, value]) => shard && [`${shard.index}`, `${shard.index}/${shard.total}`].includes(value),
  );
  const isTotal = ([key]: [string, string]): number => Number(/total|count|shards/i.test(key));
  const [number] = [
    ...fitting.filter(([key]) => NAMES_A_SHARD.test(key)).sort((a, b) => isTotal(a) - isTotal(b)),
    ...fitting,
  ];
  return leaves.filter((leaf) => leaf !== number).map(([, value]) => value);
}

/** "linux, shard 2/4" is a shard of "linux". */
function withoutShard(name: string, shard: Shard | undefined): string {
  if (!shard) return name;
  const whole = new RegExp(String.raw`(shard\W*)?(?<!\d)${shard.index}(/| of )${shard.total}(?!\d)`, 'i');
  const last = new RegExp(String.raw`(shard\W*)?(?<!\d)${shard.index}(?!\d)(?!.*(?<!\d)${shard.index}(?!\d))`, 'i');
  return name
    .replace(whole.test(name) ? whole : last, '')
    .replace(/\(\)/, '')
    .replace(/^[\s,:-]+|[\s,:-]+$/g, '');
}

export function identityOf(
  { name = '', matrix, shard, jobTotal, framework, project, targetFramework, feature, testTypes }: Options,
  directory: string,
  step: Step | undefined,
): Identity {
  const [title, variant] = [withoutShard(name, shard), variantOf(matrix, shard)];
  return {
    key: JSON.stringify([
      step?.workflow,
      step?.job,
      step?.step,
      directory,
      title,
      variant,
      framework,
      project?.join() || undefined,
      targetFramework,
      feature,
      testTypes?.join() || undefined,
    ]),
    job: step?.job,
    label: title || [step?.job, variant.length > 0 && `(${variant.join(', ')})`].filter(Boolean).join(' '),
    leg: step && JSON.stringify(leavesOf(tryJson(matrix ?? ''), '')),
    legs: jobTotal,
    runId: step?.runId,
    attempt: step?.attempt ?? 1,
    sha: step?.sha,
  };
}
