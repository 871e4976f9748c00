import type { Quarantined } from '../../model/guards.js';
import type { Baseline } from '../../record/baseline.js';
import type { RunRecord } from '../../record/record.js';
import type { QuarantineAdvice } from '../../record/schema.js';
import { identified } from '../../record/test-id.js';
import { groupBy } from '../../support/collections.js';
import { fits } from './quarantine.js';

// What history suggests for `quarantine`. It changes no verdict.

const STEADY_RUNS = 10;
const MOST_OFFERED = 20;

const keyOf = ({ file_path, test_name }: QuarantineAdvice['lift'][number]): string => `${file_path}\0${test_name}`;

function advice(add: QuarantineAdvice['add'], lift: QuarantineAdvice['lift']): QuarantineAdvice | undefined {
  const offered = groupBy(
    add.toSorted((a, b) => b.times - a.times),
    keyOf,
  ).map(([first]) => first);
  return add.length + lift.length > 0 ? { add: offered.slice(0, MOST_OFFERED), lift } : undefined;
}

/** One flake in the past is no pattern, unless the test has failed now as well. */
export function quarantineAdvice(
  records: readonly RunRecord[],
  baseline: Baseline | undefined,
  entries: readonly Quarantined[] = [],
): QuarantineAdvice | undefined {
  if (!baseline || baseline.flakes.size + entries.length === 0) return undefined;
  const [add, steady] = [[] as QuarantineAdvice['add'][number][], new Map<Quarantined, number>()];
  for (const [id, row] of identified(records)) {
    const listing = entries.filter((entry) => fits(entry, row));
    const runs = listing.length > 0 && row.status === 'passed' ? (baseline.steadyRuns?.(id) ?? 0) + 1 : 0;
    for (const entry of listing) steady.set(entry, Math.min(runs, steady.get(entry) ?? runs));
    const times = baseline.flakes.get(id) ?? 0;
    if (listing.length > 0 || times === 0 || row.status === 'skipped') continue;
    if (row.status !== 'passed' || (times > 1 && (baseline.steadyRuns?.(id) ?? 0) < STEADY_RUNS))
      add.push({ test_name: row.name, file_path: row.file || undefined, times, runs: baseline.runs });
  }
  const lift = [...steady].flatMap(([{ test, file }, runs]) =>
    runs >= STEADY_RUNS ? { test_name: test, file_path: file, runs } : [],
  );
  return advice(add, lift);
}

/** For a merge, from the advice of the jobs of each variant. An entry can go once no variant needs it. */
export function adviceOfAll(
  variants: readonly (readonly (QuarantineAdvice | undefined)[])[],
): QuarantineAdvice | undefined {
  const [first = [], ...others] = variants.map((jobs) => jobs.flatMap((each) => each?.lift ?? []));
  return advice(
    variants.flat().flatMap((each) => each?.add ?? []),
    first.filter((entry) => others.every((lift) => lift.some((other) => keyOf(other) === keyOf(entry)))),
  );
}
