import { COMPARED } from '../../../model/change.js';
import { jobLabel } from '../../../model/job.js';
import type { Mode } from '../../../model/options.js';
import type { Comparison, Failure } from '../../../record/schema.js';
import { groupBy, unique } from '../../../support/collections.js';
import { compare } from '../../comparison.js';
import { isWhole, type JobResult, type Variant } from './facts.js';

// What several jobs have said, as one.

/** The same failure in several jobs is listed once. */
export function distinct(
  jobs: readonly JobResult[],
  list: 'failures' | 'flaky_tests',
): { listed: Failure[]; repeats: number } {
  const all = jobs.flatMap((job) => job.records.flatMap((record) => record[list].map((failure) => ({ failure, job }))));
  const groups = groupBy(
    all,
    ({ failure: { suite, test_name, file_path, line, change } }) =>
      `${suite}\0${test_name}\0${file_path}\0${line}\0${change}`,
  );
  // Namesakes within one job are different tests.
  const listed = groups.flatMap((same) => {
    const [most] = groupBy(same, ({ job }) => job.id).sort((a, b) => b.length - a.length);
    const labels = unique(same.map(({ job }) => jobLabel(job)));
    return (most ?? []).map(({ failure }) => ({ ...failure, jobs: labels }));
  });
  return { listed, repeats: all.length - listed.length };
}

/** The strongest claim that any job makes. A narrowed run makes none. */
export function modeOf(jobs: readonly JobResult[]): Mode {
  const modes = jobs.flatMap(({ mode, narrowed }) => (narrowed ? [] : mode));
  return (['full-suite', 'report', 'affected', 'e2e'] as const).find((mode) => modes.includes(mode)) ?? 'targeted';
}

/** The hash of a folder's files, if every job that has tested all of that folder had the same. */
export function treeOf(jobs: readonly JobResult[], folder: string): string | undefined {
  const [tree, other] = unique(jobs.flatMap(({ tree, directory }) => (tree && directory === folder ? tree : [])));
  return other ? undefined : tree;
}

/** Only all shards together show what was removed. Without them, each has stated the whole baseline's outcomes. */
function comparisonsOf({ jobs, baseline }: Variant): Comparison[] {
  const [{ shard }] = jobs;
  const hasAll = jobs.length === shard?.total && jobs.every(isWhole);
  if (baseline && hasAll)
    return [
      compare(
        jobs.flatMap(({ records }) => records),
        baseline,
        'whole',
      ).comparison,
    ];
  const stated = jobs.flatMap((job) => job.baseline ?? []);
  return stated.map((each, place) => (shard && place > 0 ? { ...each, passed: 0, failed: 0 } : each));
}

/** A test that changed in the same way in several jobs is named once. */
export function combinedComparison(variants: readonly Variant[]): Comparison | undefined {
  const all = variants.flatMap(comparisonsOf);
  const [first, second] = all;
  if (!first || !second) return first;
  const sum = (of: (comparison: Comparison) => number): number => all.reduce((total, each) => total + of(each), 0);
  const lists = COMPARED.map((change) => {
    const names = all.flatMap((each) => each[change].tests);
    const tests = unique(names);
    return [change, { count: sum((each) => each[change].count) - (names.length - tests.length), tests }];
  });
  return {
    ...first,
    ...Object.fromEntries(lists),
    existing_failures: sum((each) => each.existing_failures),
    passed: sum(({ passed }) => passed),
    failed: sum(({ failed }) => failed),
    line_coverage: undefined,
  };
}
