import path from 'node:path';
import type { Change, Role } from '../../../model/guards.js';
import { error, isError } from '../../../model/problem.js';
import type { RunRecord } from '../../../record/record.js';
import type { GuardEvidence } from '../../../record/schema.js';
import { keyInSuite, type TestRow } from '../../../record/table.js';
import { ancestors, isWithin } from '../../../support/paths.js';
import { listOf, plural } from '../../../support/text.js';
import { declarationOf, noveltyOf } from '../../declared.js';
import { orWaive, type Policy } from './findings.js';

// A change of the source comes with a test that fails without it.

const MOST_LISTED = 1000;

export const filesWith = ({ files }: Change, ...roles: Role[]): string[] =>
  [...files].flatMap(([file, { role }]) => (roles.includes(role) ? file : []));

export interface Candidate {
  row: TestRow;
  /** Its own code is as before, and only what it may use has changed: a table, a helper or a snapshot. */
  isIndirect: boolean;
}

/** The tests that have passed, and that the change may have added or edited. */
export function candidatesIn(records: readonly RunRecord[], change: Change): Candidate[] {
  const heard = records.flatMap(({ evidence }) => [...evidence.files.keys()]);
  const folders = filesWith(change, 'helper').flatMap(
    (file) => ancestors(path.posix.dirname(file)).find((folder) => heard.some((each) => isWithin(folder, each))) ?? [],
  );
  const isNearHelper = (file: string): boolean => folders.some((folder) => isWithin(folder, file));
  // It is a part of the source file, so the base's source cannot be tried with it.
  const isDoctest = ({ file, name }: TestRow): boolean =>
    change.files.get(file)?.role === 'source' && !declarationOf(name, change.files.get(file)?.now);
  const all: Candidate[] = [];
  for (const { tests } of records)
    for (const row of tests.rows())
      if (row.status === 'passed' && row.file && (change.files.has(row.file) || isNearHelper(row.file)))
        all.push({ row, isIndirect: noveltyOf(row, change) === 'same' });
  const withOwn = new Set(all.flatMap(({ row, isIndirect }) => (isIndirect ? [] : row.file)));
  const mayHaveChanged = ({ file, name }: TestRow): boolean => {
    const changed = change.files.get(file);
    if (isNearHelper(file)) return true;
    return changed?.role === 'test' && (!withOwn.has(file) || declarationOf(name, changed.now)?.isGenerated === true);
  };
  return all.filter(({ row, isIndirect }) => !isDoctest(row) && (!isIndirect || mayHaveChanged(row)));
}

/** For each test of a run, whether it has failed. Of namesakes, any. */
function outcomesOf(records: readonly RunRecord[]): Map<string, TestRow['status']> {
  const outcomes = new Map<string, TestRow['status']>();
  for (const { tests } of records)
    for (const row of tests.rows())
      if (outcomes.get(keyInSuite(row)) !== 'failed') outcomes.set(keyInSuite(row), row.status);
  return outcomes;
}

/** Those that fail on the base's source, or that cannot even be loaded or built with it. */
export function failingOn(base: readonly RunRecord[], candidates: readonly Candidate[]): Candidate[] {
  const outcomes = outcomesOf(base);
  const isBroken = base.some(
    ({ problems, exit_code, summary }) => problems.some(isError) || (exit_code !== 0 && !summary.failed),
  );
  const failedFiles = new Set(base.flatMap(({ failures }) => failures.map(({ file_path }) => file_path)));
  const ranFiles = new Set(candidates.flatMap(({ row }) => (outcomes.has(keyInSuite(row)) ? row.file : [])));
  return candidates.filter(({ row }) => {
    const outcome = outcomes.get(keyInSuite(row));
    if (outcome) return outcome === 'failed';
    // A runner may count a file that it cannot load as one failed test, and a subtest ends with its parent.
    return failedFiles.has(row.file) || (isBroken && !ranFiles.has(row.file));
  });
}

/**
 * `control` is a run in the same temporary checkout, with all of the change. A test that does not pass there has failed
 * for the checkout's sake, and proves nothing.
 */
export function proofOf(
  candidates: readonly Candidate[],
  base: readonly RunRecord[],
  control: readonly RunRecord[],
): { proof: GuardEvidence['proof']; why?: string } {
  const [failing, outcomes] = [failingOn(base, candidates), outcomesOf(control)];
  const proving = new Set(failing.filter(({ row }) => outcomes.get(keyInSuite(row)) === 'passed'));
  const listed = candidates.filter((each) => !each.isIndirect || proving.has(each));
  const cause = control.flatMap(({ problems, failures }) => [
    ...problems.filter(isError).map(({ message }) => message),
    ...failures.map(({ error_message }) => error_message),
  ])[0];
  return {
    proof: listed
      .sort((a, b) => Number(proving.has(b)) - Number(proving.has(a)))
      .slice(0, MOST_LISTED)
      .map((each) => ({ test_name: each.row.name, file_path: each.row.file, fails_on_base: proving.has(each) })),
    why:
      failing.length > 0 && proving.size === 0
        ? `its tests do not pass in a temporary checkout, even with the change's own source${cause ? ` (${cause})` : ''}`
        : undefined,
  };
}

export const proof: Policy = ({ source_files: sources, proof: tried, base }) => {
  const proving = tried.filter(({ fails_on_base }) => fails_on_base).length;
  if (sources.length === 0) return { problems: [], note: 'no source code has changed' };
  const note = `${plural(proving, 'new or edited test')} ${proving === 1 ? 'fails' : 'fail'} on the source of ${base}`;
  const finding =
    tried.length === 0
      ? 'no test was added or edited'
      : `${tried.length === 1 ? 'the one new or edited test passes' : `all ${tried.length} new or edited tests pass`} on the source of ${base} too`;
  const remedy = `Add a test, other than a doctest, that fails without the change. ${orWaive('proof', 'If behaviour has not changed')}`;
  const problem = error('not-proven', `Source code has changed (${listOf(sources)}), and ${finding}.`, remedy);
  return { problems: proving > 0 ? [] : [problem], note };
};
