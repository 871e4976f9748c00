import { error, isError, type Problem } from '../../model/problem.js';
import { countsOf, NO_COUNTS, NO_EVIDENCE, type RunRecord, summaryOf } from '../../record/record.js';
import type { StoredResult } from '../../record/result-folder.js';
import { keyInSuite, type TestRow } from '../../record/table.js';
import { listOf, plural } from '../../support/text.js';
import { missesOwnMinimum } from './excuses.js';

// `rerun: failed`: the files that have run again take the place of their results in the previous attempt.

/** Why nothing of the previous attempt can stand, worded to follow "since". */
export function whyAllAgain(earlier: StoredResult, now: { asked: string; tree: string }): string | undefined {
  const { attempt_of: then, tree, whole, shard } = earlier.job;
  const cause = earlier.problems.find(isError);
  if (cause) return `more than tests failed in the previous attempt (${cause.message})`;
  if (!then) return 'no test failed in the previous attempt';
  if (!whole) return 'a failure may have kept other tests from running in the previous attempt';
  if (now.tree !== tree && now.tree !== then.tree) return 'files have changed';
  if (now.asked !== then.asked) return 'the options have changed';
  const isWaived = earlier.guards?.some(({ state }) => state === 'waived') || shard?.guards?.waivers.length;
  return isWaived ? 'a guard was waived, and the waiver may have changed' : undefined;
}

/** A stored record, with what the judge asks of a run. */
export function asEvidence(stored: RunRecord): RunRecord {
  const files = new Map<string, string>();
  for (const { file } of stored.tests.rows()) if (file) files.set(file, stored.framework);
  const unmarked = stored.flaky_tests.map((failure) => ({ ...failure, flaked: undefined }));
  return { ...stored, flaky_tests: unmarked, evidence: { ...NO_EVIDENCE, runners: [stored.framework], files } };
}

/** How often the tests of one name have ended in each way. */
type Tally = Pick<TestRow, 'file' | 'name'> & Record<'executed' | 'failed' | 'skipped', number>;

function talliesOf(rows: Iterable<TestRow>, counts: (row: TestRow) => boolean = () => true): Map<string, Tally> {
  const tallies = new Map<string, Tally>();
  for (const row of rows) {
    if (!counts(row)) continue;
    const tally = tallies.get(keyInSuite(row)) ?? {
      file: row.file,
      name: row.name,
      executed: 0,
      failed: 0,
      skipped: 0,
    };
    tallies.set(keyInSuite(row), tally);
    tally[row.status === 'skipped' ? 'skipped' : 'executed'] += 1;
    tally.failed += Number(row.status === 'failed');
  }
  return tallies;
}

/**
 * Each test that failed has to be executed again. It is `tests-not-run` if one certainly was not, and `no-match` if names
 * cannot tell, as where a title holds the time.
 */
function mismatchOf(before: ReadonlyMap<string, Tally>, now: ReadonlyMap<string, Tally>): Problem[] {
  // A name shows nothing in a file that has new names, or that could not be run alone.
  const comparable = new Set([...now.values()].map(({ file }) => file));
  for (const [key, { file, executed }] of now) if (executed > 0 && !before.has(key)) comparable.delete(file);
  const [absent, unsure] = [[] as Tally[], [] as Tally[]];
  for (const [key, then] of before) {
    if (then.failed === 0) continue;
    const { executed = 0, skipped = 0 } = now.get(key) ?? {};
    if (executed < then.executed && (skipped > then.skipped || comparable.has(then.file))) absent.push(then);
    // Of several tests with one name, the skipped one may be that which failed.
    else if (executed < then.executed || skipped > 0) unsure.push(then);
  }
  const executedIn = (tallies: typeof now): number =>
    [...tallies.values()].reduce((sum, each) => sum + each.executed, 0);
  const fewer = executedIn(before) - executedIn(now);
  const failed = (tests: readonly Tally[]): string =>
    `${listOf(tests.map(({ name }) => `"${name}"`))} failed in the previous attempt`;
  const again = 'Run the job once more, which then runs every test.';
  if (absent.length > 0) {
    const message = `${failed(absent)}, and did not run in this one.`;
    return [
      error('tests-not-run', message, `Find what skips it or leaves it out. ${again}`, { file: absent[0]?.file }),
    ];
  }
  if (unsure.length > 0)
    return [error('no-match', `${failed(unsure)}, and cannot be found by name in this one.`, again)];
  return fewer > 0
    ? [error('no-match', `${plural(fewer, 'test')} ran in the previous attempt, and not in this one.`, again)]
    : [];
}

/** One record of both attempts. The fresh tests come first, so that their places stay. */
export function joined(earlier: RunRecord, fresh: RunRecord): RunRecord {
  const { ran, evidence } = fresh;
  const asked = new Set(ran?.suite.isPart ? ran.suite.files : earlier.evidence.files.keys());
  const stands = ({ file }: Pick<TestRow, 'file'>): boolean =>
    ran?.suite.isPart === true && !asked.has(file) && !evidence.files.has(file);
  const counts = { ...NO_COUNTS, ...countsOf(fresh) };
  for (const row of earlier.tests.rows())
    if (stands(row))
      for (const key of ['total', row.status, ...(row.status === 'flaky' ? (['passed'] as const) : [])] as const)
        counts[key] += 1;
  const replaced = talliesOf(earlier.tests.rows(), (row) => !stands(row));
  // Any other ending is an error by itself.
  const hasExited = ran?.execution.ending.kind === 'exited';
  // The project's own minimum has held for all tests, and says nothing about a few.
  const isForgiven = hasExited && ran.suite.isPart && fresh.failures.length === 0 && missesOwnMinimum(fresh);
  return {
    ...fresh,
    summary: summaryOf(counts, earlier.summary.duration_ms),
    browser: earlier.browser && {
      ...earlier.browser,
      passed: Math.max(0, earlier.browser.total - counts.failed - counts.skipped),
    },
    flaky_tests: [
      ...fresh.flaky_tests,
      ...earlier.flaky_tests.filter(({ file_path }) => stands({ file: file_path ?? '' })),
    ],
    problems: [...fresh.problems, ...(hasExited ? mismatchOf(replaced, talliesOf(fresh.tests.rows())) : [])],
    tests: {
      *rows() {
        yield* fresh.tests.rows();
        for (const row of earlier.tests.rows()) if (stands(row)) yield row;
      },
    },
    evidence: { ...evidence, files: new Map([...earlier.evidence.files, ...evidence.files]) },
    ran: isForgiven ? { ...ran, execution: { ...ran.execution, ending: { kind: 'exited', code: 0 } } } : ran,
  };
}
