import { error, isError } from '../../model/problem.js';
import { countsOf, NO_COUNTS, NO_EVIDENCE, type RunRecord, summaryOf } from '../../record/record.js';
import type { StoredResult } from '../../record/result-folder.js';
import type { TestRow } from '../../record/table.js';
import { plural } from '../../support/text.js';
import { missesOwnMinimum } from './excuses.js';

// `rerun: failed`: the files that have run again take the place of their results in the attempt before.

/** Why nothing of the attempt before can stand, worded to follow "since". */
export function whyAllAgain(earlier: StoredResult, now: { asked: string; tree: string }): string | undefined {
  const { attempt_of: then, tree, whole, shard } = earlier.job;
  const cause = earlier.problems.find(isError);
  if (cause) return `the attempt before did not fail for its tests alone (${cause.message})`;
  if (!then) return 'no test failed in the attempt before';
  if (!whole) return 'a failure may have kept other tests from running in the attempt before';
  if (now.tree !== tree && now.tree !== then.tree) return 'files have changed';
  if (now.asked !== then.asked) return 'the options have changed';
  const isWaived = earlier.guards?.some(({ state }) => state === 'waived') || shard?.guards?.waivers.length;
  return isWaived ? 'a guard was waived, and has to be judged anew' : undefined;
}

/** A stored record, with what the judge asks of a run. */
export function asEvidence(stored: RunRecord): RunRecord {
  const files = new Map<string, string>();
  for (const { file } of stored.tests.rows()) if (file) files.set(file, stored.framework);
  const unmarked = stored.flaky_tests.map((failure) => ({ ...failure, flaked: undefined }));
  return { ...stored, flaky_tests: unmarked, evidence: { ...NO_EVIDENCE, runners: [stored.framework], files } };
}

/** One record of both attempts. The fresh tests come first, so that their places stay. */
export function joined(earlier: RunRecord, fresh: RunRecord): RunRecord {
  const { ran, evidence } = fresh;
  const asked = new Set(ran?.suite.isPart ? ran.suite.files : earlier.evidence.files.keys());
  const stands = ({ file }: Pick<TestRow, 'file'>): boolean =>
    ran?.suite.isPart === true && !asked.has(file) && !evidence.files.has(file);
  const counts = { ...NO_COUNTS, ...countsOf(fresh) };
  let missing = -(counts.passed + counts.failed);
  for (const row of earlier.tests.rows()) {
    if (!stands(row)) missing += Number(row.status !== 'skipped');
    else
      for (const key of ['total', row.status, ...(row.status === 'flaky' ? (['passed'] as const) : [])] as const)
        counts[key] += 1;
  }
  const fewer = error(
    'tests-not-run',
    `${plural(missing, 'test')} of ${fresh.name} ran in the attempt before, and did not in this one.`,
    'Run the job once more, which then runs every test.',
  );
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
    problems: [...fresh.problems, ...(missing > 0 && hasExited ? [fewer] : [])],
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
