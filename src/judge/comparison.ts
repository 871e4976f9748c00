import { LONGEST_NAME } from '../model/reported-test.js';
import type { Baseline } from '../record/baseline.js';
import { failsAsBefore } from '../record/failure/signature.js';
import { failureFinder, type RunRecord } from '../record/record.js';
import type { Comparison, Failure } from '../record/schema.js';
import type { TestRow } from '../record/table.js';
import { causeIdsOf, identified, idOf, TestIds } from '../record/test-id.js';
import { clip } from '../support/text.js';
import type { Facts } from './facts.js';

const MOST_NAMES = 100;

/** A `shard` is one of several runs that together are whole. */
export type Extent = 'whole' | 'shard' | 'narrowed';

/** Holds records against a baseline. Gives them with each failure marked as new or existing, and the differences. */
export function compare(
  records: readonly RunRecord[],
  baseline: Baseline,
  extent: Extent,
  sourceOf?: Facts['sourceOf'],
): { records: RunRecord[]; comparison: Comparison } {
  const { branch, runs } = baseline;
  const before = new Map<number, TestRow['status']>();
  for (const [id, { status }] of identified(baseline.records)) before.set(id, status);

  const list = (): { count: number; tests: string[] } => ({ count: 0, tests: [] });
  const changes = { fixed: list(), added: list(), removed: list(), skipped: list() };
  function note(change: keyof typeof changes, { name }: TestRow): void {
    if (changes[change].count++ < MOST_NAMES) changes[change].tests.push(clip(name, LONGEST_NAME));
  }

  const hadBefore = (row: TestRow) => (cause: string) =>
    causeIdsOf({ ...row, causes: [cause] }).every((id) => baseline.causes.has(id));
  const [ids, seen] = [new TestIds((first) => before.has(first)), new Set<number>()];
  const marked = new Map<Failure, Failure>();
  const failedBefore: [TestRow, Failure | undefined][] = [];
  for (const record of records) {
    const failureOf = failureFinder(record);
    for (const row of record.tests.rows()) {
      const id = ids.next(row);
      const [then, failure] = [before.get(id), failureOf(row)];
      if (then) seen.add(id);
      if (!then && baseline.isComplete) note('added', row);
      else if (then && then !== 'skipped' && row.status === 'skipped') note('skipped', row);
      else if (then === 'failed' && row.status !== 'failed') note('fixed', row);
      else if (then === 'failed' && failsAsBefore(row.causes ?? [], hadBefore(row), failure, sourceOf))
        failedBefore.push([row, failure]);
      const times = failure && baseline.flakes.get(id);
      if (failure && times) marked.set(failure, { ...failure, flaked: { times, runs, branch } });
    }
  }

  // Namesakes are known by their turn, which says nothing once their number has changed.
  const existing = failedBefore.filter(([row]) => {
    const count = ids.namesakesOf(row);
    return before.has(idOf(row, count - 1)) && !before.has(idOf(row, count));
  });
  for (const [, failure] of existing)
    if (failure) marked.set(failure, { ...(marked.get(failure) ?? failure), change: 'existing' });

  if (extent === 'whole' && seen.size < before.size)
    for (const [id, row] of identified(baseline.records)) if (!seen.has(id)) note('removed', row);
  const outcomes = { passed: 0, failed: 0 };
  for (const [id, status] of before)
    if (status !== 'skipped' && (extent !== 'narrowed' || seen.has(id)))
      outcomes[status === 'failed' ? 'failed' : 'passed'] += 1;

  const mark = (failures: readonly Failure[]): Failure[] => failures.map((failure) => marked.get(failure) ?? failure);
  return {
    records: records.map((record) => ({
      ...record,
      failures: mark(record.failures),
      flaky_tests: mark(record.flaky_tests),
    })),
    comparison: {
      branch,
      commit: baseline.commit,
      merge_base: baseline.isMergeBase,
      ...outcomes,
      line_coverage: extent === 'narrowed' ? undefined : baseline.coverage,
      existing_failures: existing.length,
      ...changes,
    },
  };
}
