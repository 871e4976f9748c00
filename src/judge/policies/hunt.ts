import type { Options } from '../../model/options.js';
import type { Plan } from '../../model/plan.js';
import { error, isError, type Problem } from '../../model/problem.js';
import { countsOf, failureFinder, type RunRecord, sumCounts } from '../../record/record.js';
import type { Failure, Flake } from '../../record/schema.js';
import { keyInRun, type TestRow, viewOf } from '../../record/table.js';
import { groupBy } from '../../support/collections.js';
import { firstLine, plural } from '../../support/text.js';
import { type Judgement, verdictOf } from '../facts.js';
import { recordProblems } from '../rules/suite.js';
import { intendedTestProblems } from '../rules/tests-ran.js';

// A hunt passes if each test passes in each of its runs.

/** One run of all suites. */
export interface Round {
  /** Absent for the usual order. */
  seed?: number;
  records: readonly RunRecord[];
}

/** A test that has both passed and failed. */
export interface Varying {
  row: TestRow;
  failure?: Failure;
  runs: number;
  failedIn: Round[];
  passedIn: Round[];
}

/** A varying test, with what is known of why. `needsIt` if it fails without the culprit, and not after it. */
export type Explained = Varying & Pick<Flake, 'cause' | 'reproduce'> & { culprit?: TestRow; needsIt?: boolean };

/** Namesakes count as one, which has failed if any has. A runner's own retry is a failure and a pass. */
export function varyingIn(rounds: readonly Round[]): Varying[] {
  const found = new Map<string, Varying>();
  for (const round of rounds)
    for (const record of round.records.filter(({ summary }) => summary.failed || summary.flaky)) {
      const failureOf = failureFinder(record);
      for (const row of record.tests.rows()) {
        const failure = failureOf(row);
        if ((row.status !== 'failed' && row.status !== 'flaky') || failure?.unfinished) continue;
        const test = found.get(keyInRun(row)) ?? { row, failure, runs: 0, failedIn: [], passedIn: [] };
        found.set(keyInRun(row), test);
        if (test.failedIn.at(-1) !== round) test.failedIn.push(round);
      }
    }
  for (const round of found.size > 0 ? rounds : [])
    for (const { tests } of round.records)
      for (const row of tests.rows()) {
        const test = found.get(keyInRun(row));
        const hasPassed = row.status === 'flaky' || (row.status === 'passed' && !test?.failedIn.includes(round));
        if (test && hasPassed && test.passedIn.at(-1) !== round) test.passedIn.push(round);
      }
  return [...found.values()].flatMap((test) =>
    test.passedIn.length > 0 ? { ...test, runs: new Set([...test.failedIn, ...test.passedIn]).size } : [],
  );
}

export const problemsOfRound = ({ records }: Round, options: Options): Problem[] =>
  records.flatMap((record) => recordProblems(record, options));

function problemOf({ row, failure, runs, failedIn, cause, culprit, needsIt, reproduce }: Explained): Problem {
  const other = culprit && `"${culprit.name}"${culprit.file === row.file ? '' : ` in ${culprit.file}`}`;
  const [why, remedy] = {
    order: needsIt
      ? [`It passes only after ${other ?? 'other tests'}.`, 'Have it set up what it needs by itself.']
      : [
          `It fails after ${other ?? 'certain other tests together'}.`,
          'Tests share some state here. Have each clean up what it changes, or reset that state before each test.',
        ],
    chance: [
      'The order of the tests does not seem to be the cause.',
      'Look for time, random values, concurrency, or what an earlier run has left behind.',
    ],
    unknown: ['Its cause was not found.', 'Run `hunt` again with only its file in `files`.'],
  }[cause];
  const details = [failure && firstLine(failure.error_message), reproduce && `Reproduce: ${reproduce}`].filter(Boolean);
  return error(
    'flaky-test',
    `"${row.name}" failed in ${failedIn.length} of ${plural(runs, 'run')}. ${why}`,
    remedy ?? '',
    {
      suite: row.suite,
      file: failure?.file_path ?? row.file,
      line: failure?.line,
      details: details.join('\n') || undefined,
    },
  );
}

/** The first round's record, in which a varying test is flaky, with its first failure of any round. */
function withVarying(record: RunRecord, varying: ReadonlyMap<string, Explained>): RunRecord {
  const [known, failureOf, gone] = [countsOf(record), failureFinder(record), new Set<Failure | undefined>()];
  if (!known || varying.size === 0) return record;
  const [counts, flakes] = [{ ...known }, [] as Failure[]];
  for (const row of record.tests.rows()) {
    const [failure, test] = [failureOf(row), varying.get(keyInRun(row))];
    if (row.status === 'flaky' && failure) flakes.push(failure);
    if (!test || row.status === 'skipped' || row.status === 'flaky') continue;
    // Run alone, the test may well pass. Only the first round's screenshots are kept.
    if (test.failure)
      flakes.push({ ...test.failure, reproduce: test.reproduce ?? null, attachments: failure?.attachments });
    counts.flaky += 1;
    if (row.status === 'failed') [counts.failed, counts.passed] = [counts.failed - 1, counts.passed + 1];
    gone.add(failure);
  }
  return {
    ...record,
    summary: { ...record.summary, ...counts },
    failures: record.failures.filter((failure) => !gone.has(failure)),
    flaky_tests: flakes,
    tests: viewOf(record.tests, (row) =>
      varying.has(keyInRun(row)) && row.status !== 'skipped' ? { ...row, status: 'flaky', causes: undefined } : row,
    ),
  };
}

/** The failures of later runs that no other run explains: there the test is skipped, absent, or has another name. */
function unpairedIn(rounds: readonly Round[], varying: Iterable<string>): Problem[] {
  const known = new Set(varying);
  return rounds.flatMap((round, turn) =>
    round.records.flatMap((record) => {
      const [failureOf, problems] = [failureFinder(record), [] as Problem[]];
      for (const row of record.summary.failed ? record.tests.rows() : []) {
        const failure = failureOf(row);
        if (row.status !== 'failed' || failure?.unfinished || known.has(keyInRun(row))) continue;
        known.add(keyInRun(row));
        if (turn === 0) continue;
        problems.push(
          error(
            'flaky-test',
            `"${row.name}" failed in run ${turn + 1}. It did not run under that name in the first, and passed in none.`,
            'Find why it runs only sometimes. If its title changes from run to run, give it a fixed one and run `hunt` again.',
            {
              suite: row.suite,
              file: row.file,
              line: failure?.line,
              details: failure && firstLine(failure.error_message),
            },
          ),
        );
      }
      return problems;
    }),
  );
}

export interface Hunted {
  options: Options;
  plan: Plan;
  rounds: readonly Round[];
  varying: readonly Explained[];
  isCancelled: boolean;
}

export function judgeHunt({ options, plan, rounds, varying, isCancelled }: Hunted): Judgement {
  const [first = { records: [] }, ...later] = rounds;
  const ofFirst = [...plan.problems, ...problemsOfRound(first, options)];
  const ofLater = later.flatMap((round, turn) =>
    problemsOfRound(round, options).flatMap((problem) => (isError(problem) ? { problem, turn: turn + 2 } : [])),
  );
  const isKnown = ({ message }: Problem): boolean => ofFirst.some((problem) => problem.message === message);
  const cancelled = error(
    'cancelled',
    `The hunt was cancelled after ${rounds.length} of ${plural(options.repeat, 'run')}.`,
    'Give it more time, or lower `repeat`.',
  );
  const byKey = new Map(varying.map((test) => [keyInRun(test.row), test]));
  const problems = [
    ...varying.map(problemOf),
    ...ofFirst,
    ...(ofFirst.some(isError) ? [] : intendedTestProblems({ options, plan, records: first.records })),
    ...groupBy(
      ofLater.filter(({ problem }) => !isKnown(problem)),
      ({ problem }) => problem.message,
    ).map(([{ problem, turn }]) => ({
      ...problem,
      message: `In run ${turn}: ${problem.message}`,
    })),
    ...unpairedIn(rounds, byKey.keys()),
    ...(isCancelled && !ofFirst.some(({ code }) => code === 'cancelled') ? [cancelled] : []),
  ];
  const records = first.records.map((record) => withVarying(record, byKey));
  const counts = sumCounts(records);
  // No failure may go unsaid, such as that of a test which never ended.
  const hasFailed = later.some((round) => round.records.some(({ summary }) => summary.failed));
  const failed = counts?.failed
    ? `${plural(counts.failed, 'test')} failed, and passed in none of ${plural(rounds.length, 'run')}.`
    : hasFailed && !problems.some(isError)
      ? 'A test failed in a later run.'
      : undefined;
  const passed = (): string =>
    `${counts ? plural(counts.passed, 'test') : 'The tests'} passed in ${plural(rounds.length, 'run')}.`;
  return {
    ...verdictOf(failed, problems, passed),
    records,
    flakes: varying.map(({ row, runs, failedIn, cause, culprit, reproduce }) => ({
      test_name: row.name,
      file_path: row.file || null,
      runs,
      failed: failedIn.length,
      cause,
      because_of: culprit?.name,
      reproduce,
    })),
  };
}
