import { TEST_CHANGES } from '../../../model/change.js';
import { GUARDS } from '../../../model/guards.js';
import { error } from '../../../model/problem.js';
import type { ChangedTest, GuardEvidence, GuardRow, TestChanges } from '../../../record/schema.js';
import { keyInRun } from '../../../record/table.js';
import { groupBy, unique } from '../../../support/collections.js';
import { type Guarded, judgeGuards } from '../guards/index.js';
import type { JobResult, MergeFacts, Variant } from './facts.js';

// A shard sees only its own tests, so its guards are judged here. Any other job has judged its own.

const distinct = <T>(items: readonly T[]): T[] =>
  groupBy(items, (item) => JSON.stringify(item)).map(([first]) => first);

/** Every shard runs the base's files that no shard has now, so a test is gone only if no shard at all has run it. */
function goneIn(jobs: readonly JobResult[], all: readonly GuardEvidence[]): ChangedTest[] {
  const lists = all.map(({ difference }) => groupBy(difference.gone, keyInRun).map((same) => ({ difference, same })));
  const byKey = groupBy(lists.flat(), ({ same }) => keyInRun(same[0]));
  const wanted = new Set(byKey.map(([{ same }]) => keyInRun(same[0])));
  const ranIn = new Map<string, GuardEvidence['difference'] | undefined>();
  for (const { records, shard } of wanted.size > 0 ? jobs : [])
    for (const { tests } of records)
      for (const row of tests.rows())
        if (wanted.has(keyInRun(row))) ranIn.set(keyInRun(row), shard?.guards?.difference);
  // The shard that has run a test's namesakes knows how many of them are left.
  return byKey.flatMap((found) => {
    const key = keyInRun(found[0].same[0]);
    return (ranIn.has(key) ? found.find(({ difference }) => difference === ranIn.get(key)) : found[0])?.same ?? [];
  });
}

function ofShards({ jobs }: Variant, messages: readonly string[]): Guarded | [] {
  const all = jobs.flatMap(({ shard }) => shard?.guards ?? []);
  const [first] = all;
  if (!first) return [];
  const asked = GUARDS.filter((guard) => all.some((each) => each.asked.includes(guard)));
  const partial = asked.filter((guard) => all.length < jobs.length || !all.every((each) => each.asked.includes(guard)));
  const runs = all.flatMap(({ repeated }) => (repeated.tests > 0 ? repeated.runs : []));
  return judgeGuards(
    {
      ...first,
      asked,
      waivers: distinct(all.flatMap((each) => each.waivers)),
      unjudged: [
        ...all.flatMap((each) => each.unjudged),
        ...partial.map((guard) => ({ guard, why: 'not every shard has it set' })),
      ],
      difference: {
        gone: goneIn(jobs, all),
        come: all.flatMap(({ difference }) => difference.come),
        skipped: all.flatMap(({ difference }) => difference.skipped),
      },
      is_compared: all.every(({ is_compared }) => is_compared),
      left_out: all.flatMap((each) => each.left_out),
      quarantined: distinct(all.flatMap((each) => each.quarantined)),
      source_files: unique(all.flatMap((each) => each.source_files)),
      proof: all.flatMap((each) => each.proof),
      unstable: all.flatMap((each) => each.unstable),
      repeated: {
        tests: all.reduce((sum, { repeated }) => sum + repeated.tests, 0),
        runs: runs.length > 0 ? Math.min(...runs) : 0,
      },
    },
    messages,
  );
}

const WORST_FIRST: readonly GuardRow['state'][] = ['failed', 'waived', 'held'];

/** A test that has changed in the same way in several jobs is named once. */
function combined(all: readonly TestChanges[]): TestChanges | undefined {
  const best = all.some(({ from }) => from === 'results') ? all.filter(({ from }) => from === 'results') : all;
  const lists = TEST_CHANGES.map((change) => {
    const tests = unique(best.flatMap((each) => each[change].tests));
    return [
      change,
      { count: Math.max(tests.length, ...best.map((each) => each[change].count)), tests: tests.slice(0, 100) },
    ];
  });
  return best[0] && { ...best[0], ...Object.fromEntries(lists) };
}

/** `isSound` says that every shard is there, and has run to its end. */
export function guardsOfMerge({ variants, options, description = [] }: MergeFacts, isSound: boolean): Guarded {
  const judged = isSound ? variants.flatMap((variant) => ofShards(variant, description)) : [];
  const all = [...judged, ...variants.flatMap(({ jobs }) => jobs)];
  const rows = all
    .flatMap(({ guards = [] }) => guards)
    .sort((a, b) => WORST_FIRST.indexOf(a.state) - WORST_FIRST.indexOf(b.state));
  const guards = GUARDS.flatMap((guard) => rows.find((row) => row.guard === guard) ?? []);
  const unjudged = options.guard.flatMap((guard) =>
    rows.some((row) => row.guard === guard)
      ? []
      : error(
          'guard-not-judged',
          `The guard \`${guard}\` could not be checked, since no test job has it set.`,
          'Give `guard` to the jobs that run the tests, or put it in .github/test-runner.yml.',
        ),
  );
  return {
    problems: distinct([...judged.flatMap(({ problems }) => problems), ...unjudged]),
    guards: guards.length > 0 ? guards : undefined,
    proof: all.some(({ proof }) => proof) ? distinct(all.flatMap(({ proof = [] }) => proof)) : undefined,
    test_changes: combined(all.flatMap(({ test_changes }) => test_changes ?? [])),
  };
}
