import type { Quarantined } from '../../model/guards.js';
import { type Problem, warning } from '../../model/problem.js';
import { TITLE_SEPARATOR } from '../../model/reported-test.js';
import { failureFinder, type RunRecord } from '../../record/record.js';
import type { Failure } from '../../record/schema.js';
import type { TestRow } from '../../record/table.js';
import { groupBy } from '../../support/collections.js';

// `quarantine`: until its date, the failure of a listed test does not block.

const LAST_DAYS = 7;

export const fits = ({ test, file }: Quarantined, row: TestRow): boolean =>
  row.file === (file ?? row.file) && (row.name === test || row.name.endsWith(TITLE_SEPARATOR + test));

type Found = { row: TestRow; failure?: Failure };

const isCurrent = ({ daysLeft }: Quarantined): boolean => daysLeft >= 0;
const distinct = (found: readonly Found[]): TestRow[] =>
  groupBy(found, ({ row }) => `${row.file}\0${row.name}`).map(([{ row }]) => row);

/** For each entry, the results that it may mean. A whole name goes before the last part of one. */
function meantBy(entries: readonly Quarantined[], records: readonly RunRecord[]): Found[][] {
  const found = entries.map((): Found[] => []);
  for (const record of records) {
    const failureOf = failureFinder(record);
    for (const row of record.tests.rows()) {
      const failure = failureOf(row);
      for (const [at, entry] of entries.entries()) if (fits(entry, row)) found[at]?.push({ row, failure });
    }
  }
  return found.map((all, at) => {
    const exact = all.filter(({ row }) => row.name === entries[at]?.test);
    return exact.length > 0 ? exact : all;
  });
}

/** An entry stands for one test. A title that several tests end in stands for none of them. */
export function withQuarantine(
  records: readonly RunRecord[],
  entries: readonly Quarantined[] = [],
): readonly RunRecord[] {
  // Of two entries for one test, the later date counts.
  const current = entries.filter(isCurrent).sort((a, b) => a.daysLeft - b.daysLeft);
  if (current.length === 0 || records.every(({ failures }) => failures.length === 0)) return records;
  const lastDays = new Map(
    meantBy(current, records).flatMap((meant, at) =>
      distinct(meant).length === 1 ? meant.map(({ failure }) => [failure, current[at]?.until] as const) : [],
    ),
  );
  const marked = (failure: Failure): Failure =>
    lastDays.has(failure) ? { ...failure, quarantined: true, quarantined_until: lastDays.get(failure) } : failure;
  return records.map((record) => ({ ...record, failures: record.failures.map(marked) }));
}

/** Those that the baseline does not excuse as well. */
export const quarantinedIn = (records: readonly RunRecord[], isOldExcused: boolean): number =>
  records
    .flatMap(({ failures }) => failures)
    .filter(({ quarantined, change }) => quarantined && !(isOldExcused && change === 'existing')).length;

const wordsOf = (name: string): string =>
  ` ${
    name
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join(' ') ?? name
  } `;

/** Entries that excuse nothing, though they look meant for a test that has failed. Runners have their own ways to write a name. */
function misfits(records: readonly RunRecord[], entries: readonly Quarantined[]): Problem[] {
  const blocking = records.flatMap(({ failures }) => failures.filter(({ quarantined }) => !quarantined));
  if (blocking.length === 0 || entries.length === 0) return [];
  const [found, named] = [
    meantBy(entries, records),
    blocking.map((each) => ({ ...each, words: wordsOf(each.test_name) })),
  ];
  return entries.flatMap(({ test, file }, at) => {
    const [given, tests] = [wordsOf(test), distinct(found[at] ?? [])];
    const near = named.find(({ test_name, words }) =>
      tests.length > 0 ? tests.some(({ name }) => name === test_name) : words.includes(given) || given.endsWith(words),
    );
    if (!near || tests.length === 1) return [];
    const fitting = tests.length > 0 ? `${tests.length} tests, so it excuses none` : 'no test that ran';
    const place = near.file_path ? ` and \`file: ${near.file_path}\`` : '';
    return warning(
      'option-not-applied',
      `The \`quarantine\` entry "${test}"${file ? ` in ${file}` : ''} fits ${fitting}.`,
      `If it is meant for the test that failed, give it \`test: ${JSON.stringify(near.test_name)}\`${place}.`,
    );
  });
}

export const quarantineProblems = (records: readonly RunRecord[], entries: readonly Quarantined[] = []): Problem[] => [
  ...entries.flatMap(({ test, file, until, daysLeft }) =>
    daysLeft < LAST_DAYS
      ? warning(
          'quarantine-ends',
          daysLeft < 0
            ? `The quarantine of "${test}" ended on ${until}, so a failure of that test fails the run again.`
            : `The quarantine of "${test}" ends on ${until}. After that, a failure of that test fails the run again.`,
          'Fix the test and take its entry out of `quarantine` in .github/test-runner.yml, or set a later `until`.',
          { file },
        )
      : [],
  ),
  ...misfits(records, entries.filter(isCurrent)),
];
