import type { Change } from '../../../model/guards.js';
import { error } from '../../../model/problem.js';
import { failureFinder, type RunRecord } from '../../../record/record.js';
import type { GuardEvidence } from '../../../record/schema.js';
import { keyInSuite, type TestRow } from '../../../record/table.js';
import { unique } from '../../../support/collections.js';
import { firstLine, plural } from '../../../support/text.js';
import { declarationOf, noveltyOf } from '../../declared.js';
import { orWaive, type Policy } from './findings.js';

// A test that a change adds passes each time that it is run.

export const FURTHER_RUNS = 10;
export const LONGEST_MS = 2 * 60_000;

/** Those that have passed, if only on a retry. An edited table may have new rows. */
export function addedIn({ tests }: RunRecord, change: Change): TestRow[] {
  const added: TestRow[] = [];
  for (const row of tests.rows()) {
    const novelty = row.status === 'passed' || row.status === 'flaky' ? noveltyOf(row, change) : 'same';
    const isRow =
      novelty === 'edited' && declarationOf(row.name, change.files.get(row.file)?.now)?.isGenerated !== false;
    if (novelty === 'added' || isRow) added.push(row);
  }
  return added;
}

export const filesOf = (rows: readonly TestRow[]): string[] => unique(rows.map(({ file }) => file));

/** A run that our own time limit has ended says nothing about the tests that it did not finish. */
const wasCut = ({ ran }: RunRecord): boolean =>
  ran?.execution.ending.kind === 'timeout' && ran.suite.isCutToFit === true;

function unstableIn(record: RunRecord, added: readonly TestRow[]): GuardEvidence['unstable'] {
  const runs = [record, ...(record.repeats ?? []).filter((each) => !wasCut(each))];
  const found = new Map(
    added.map((row) => [keyInSuite(row), { row, failed: 0, message: '', line: undefined as number | undefined }]),
  );
  for (const run of runs) {
    const failureOf = failureFinder(run);
    const counted = new Set<string>();
    for (const row of run.tests.rows()) {
      const [entry, failure] = [found.get(keyInSuite(row)), failureOf(row)];
      if (!entry || row.status === 'passed' || row.status === 'skipped' || counted.has(keyInSuite(row))) continue;
      counted.add(keyInSuite(row));
      entry.failed += 1;
      entry.message ||= firstLine(failure?.error_message ?? '');
      if (failure?.file_path === row.file) entry.line ??= failure.line ?? undefined;
    }
  }
  return [...found.values()].flatMap(({ row, failed, message, line }) =>
    failed > 0 ? { test_name: row.name, file_path: row.file, line, failed, runs: runs.length, message } : [],
  );
}

/** A further run has to give results for the files of the added tests, or it has shown nothing. */
function whyUnjudged({ repeats = [], name }: RunRecord, added: readonly TestRow[]): string | undefined {
  const whole = repeats.filter((each) => !wasCut(each));
  const silent = whole.find(({ evidence }) => !filesOf(added).every((file) => evidence.files.has(file)));
  if (silent)
    return `a further run of ${name} gave no results for the added tests${silent.problems[0] ? ` (${silent.problems[0].message})` : ''}`;
  return whole.length === 0 ? `not one further run of ${name} ended within two minutes` : undefined;
}

export function stabilityOf(records: readonly RunRecord[], change: Change) {
  const each = records
    .map((record) => ({ record, added: addedIn(record, change) }))
    .filter(({ added }) => added.length > 0);
  const runs = each.map(({ record }) => record.repeats?.filter((run) => !wasCut(run)).length ?? 0);
  return {
    unstable: each.flatMap(({ record, added }) => unstableIn(record, added)),
    repeated: { tests: each.reduce((sum, { added }) => sum + added.length, 0), runs: Math.min(FURTHER_RUNS, ...runs) },
    why: each.map(({ record, added }) => whyUnjudged(record, added)).find(Boolean),
  };
}

export const stability: Policy = ({ unstable, repeated }) => ({
  problems: unstable.map(({ test_name, file_path: file, line, failed, runs, message }) =>
    error(
      'unstable-test',
      `The new test "${test_name}" failed in ${failed} of ${plural(runs, 'run')}${message ? `: ${message}` : '.'}`,
      `Make it independent of time, chance and what an earlier run has left behind. ${orWaive('stability')}`,
      { file, line },
    ),
  ),
  note:
    repeated.tests === 0
      ? 'no test was added'
      : `${plural(repeated.tests, 'new test')} passed ${plural(repeated.runs, 'further run')}`,
});
