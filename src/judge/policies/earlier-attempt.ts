import { countsOf, failureName, type RunRecord } from '../../record/record.js';
import type { Failure } from '../../record/schema.js';
import { type TestRow, viewOf } from '../../record/table.js';
import { indexBy } from '../../support/collections.js';

/** A test that passes, and failed in the attempt before at the same commit, is flaky. */
export function withEarlierAttempt(record: RunRecord, earlier: readonly Failure[] = []): RunRecord {
  const byName = indexBy(
    earlier.filter(({ suite }) => suite === record.name),
    ({ test_name }) => failureName(test_name),
  );
  const counts = countsOf(record);
  if (!counts || byName.size === 0) return record;
  const failureOf = ({ status, name, file }: TestRow): Failure | undefined =>
    status === 'passed'
      ? byName.get(failureName(name))?.find(({ file_path }) => !file || file === file_path)
      : undefined;

  const flakes: Failure[] = [];
  for (const row of record.tests.rows()) {
    const failure = failureOf(row);
    if (failure)
      flakes.push({
        ...failure,
        test_name: failureName(row.name),
        change: undefined,
        flaked: undefined,
        unfinished: undefined,
      });
  }
  return {
    ...record,
    summary: { ...record.summary, ...counts, flaky: counts.flaky + flakes.length },
    flaky_tests: [...record.flaky_tests, ...flakes],
    tests: viewOf(record.tests, (row) => (failureOf(row) ? { ...row, status: 'flaky' } : row)),
  };
}
