import { existsSync } from 'node:fs';
import path from 'node:path';
import type { Comparison } from '../model/change.js';
import { type Coverage, withPatch } from '../model/coverage.js';
import { type JobSummary, jobLabel } from '../model/job.js';
import type { Mode } from '../model/options.js';
import type { Failure } from '../model/result.js';
import { OUTPUT_FILES } from '../model/stored.js';
import type { StoredResult } from '../read/stored-result.js';
import { groupBy, unique } from '../support/collections.js';

// What several jobs have said, as one.

/** The same failure in several jobs is listed once. */
export function distinct(
  results: readonly StoredResult[],
  list: 'failures' | 'flakes',
): { listed: Failure[]; repeats: number } {
  const all = results.flatMap((result) => result[list].map((failure) => ({ failure, job: result.job })));
  const groups = groupBy(
    all,
    ({ failure: { suite, name, file, line, change } }) => `${suite}\0${name}\0${file}\0${line}\0${change}`,
  );
  // Namesakes within one job are different tests.
  const listed = groups.flatMap((same) => {
    const [most] = groupBy(same, ({ job }) => job.id).sort((a, b) => b.length - a.length);
    return (most ?? []).map(({ failure }) => ({ ...failure, jobs: unique(same.map(({ job }) => jobLabel(job))) }));
  });
  return { listed, repeats: all.length - listed.length };
}

/** The strongest claim that any job makes. A narrowed run makes none. */
export function modeOf(jobs: readonly JobSummary[]): Mode {
  const modes = jobs.flatMap(({ mode, isNarrowed }) => (isNarrowed ? [] : mode));
  return (['full-suite', 'report', 'affected', 'e2e'] as const).find((mode) => modes.includes(mode)) ?? 'targeted';
}

/** The changed lines are known only if every job that has coverage knew them. */
export function withChanges(coverage: Coverage | undefined, results: readonly StoredResult[]): Coverage | undefined {
  const known = results.flatMap(({ job, folder }) =>
    existsSync(path.join(folder, OUTPUT_FILES.measurements)) ? [job.changedLines] : [],
  );
  return coverage && known.every(Boolean) ? withPatch(coverage, Object.assign({}, ...known)) : coverage;
}

/** A test that changed in the same way in several jobs is named once. */
export function combined(all: readonly Comparison[]): Comparison | undefined {
  const sum = (of: (comparison: Comparison) => number): number => all.reduce((total, each) => total + of(each), 0);
  const listOf = (key: keyof Comparison['tests']): Comparison['tests']['fixed'] => {
    const names = all.flatMap(({ tests }) => tests[key].names);
    return {
      count: sum(({ tests }) => tests[key].count) - (names.length - unique(names).length),
      names: unique(names),
    };
  };
  const [first, second] = all;
  return !first || !second
    ? first
    : {
        ...first,
        tests: {
          fixed: listOf('fixed'),
          added: listOf('added'),
          removed: listOf('removed'),
          skipped: listOf('skipped'),
        },
        existing: sum(({ existing }) => existing),
        before: { passed: sum(({ before }) => before.passed), failed: sum(({ before }) => before.failed) },
        coverageBefore: undefined,
      };
}
