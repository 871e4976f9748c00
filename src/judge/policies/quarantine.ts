import type { Quarantined } from '../../model/guards.js';
import { type Problem, warning } from '../../model/problem.js';
import { TITLE_SEPARATOR } from '../../model/reported-test.js';
import { failureFinder, type RunRecord } from '../../record/record.js';
import type { Failure } from '../../record/schema.js';
import type { TestRow } from '../../record/table.js';
import { unique } from '../../support/collections.js';

// `quarantine`: until its date, the failure of a listed test does not block.

const LAST_DAYS = 7;

export const fits = ({ test, file }: Quarantined, row: TestRow): boolean =>
  row.file === (file ?? row.file) && (row.name === test || row.name.endsWith(TITLE_SEPARATOR + test));

/** An entry stands for one test. A title that several tests end in stands for none of them. */
export function withQuarantine(
  records: readonly RunRecord[],
  entries: readonly Quarantined[] = [],
): readonly RunRecord[] {
  const current = entries.filter(({ daysLeft }) => daysLeft >= 0);
  if (current.length === 0 || records.every(({ failures }) => failures.length === 0)) return records;
  const found = current.map(() => [] as { row: TestRow; failure?: Failure }[]);
  for (const record of records) {
    const failureOf = failureFinder(record);
    for (const row of record.tests.rows()) {
      const failure = failureOf(row);
      for (const [at, entry] of current.entries()) if (fits(entry, row)) found[at]?.push({ row, failure });
    }
  }
  const excused = new Set(
    found.flatMap((all, at) => {
      const exact = all.filter(({ row }) => row.name === current[at]?.test);
      const meant = exact.length > 0 ? exact : all;
      return unique(meant.map(({ row }) => `${row.file}\0${row.name}`)).length === 1
        ? meant.map(({ failure }) => failure)
        : [];
    }),
  );
  return records.map((record) => ({
    ...record,
    failures: record.failures.map((failure) => (excused.has(failure) ? { ...failure, quarantined: true } : failure)),
  }));
}

/** Those that the baseline does not excuse as well. */
export const quarantinedIn = (records: readonly RunRecord[], isOldExcused: boolean): number =>
  records
    .flatMap(({ failures }) => failures)
    .filter(({ quarantined, change }) => quarantined && !(isOldExcused && change === 'existing')).length;

export const quarantineProblems = (entries: readonly Quarantined[] = []): Problem[] =>
  entries.flatMap(({ test, file, until, daysLeft }) =>
    daysLeft < LAST_DAYS
      ? warning(
          'quarantine-ends',
          `The quarantine of "${test}" ${daysLeft < 0 ? 'has ended' : 'ends'} on ${until}.`,
          'Mend the test and take its entry out of `quarantine`, or set a later `until`.',
          { file },
        )
      : [],
  );
