import path from 'node:path';
import { frameworkNamed } from '../../frameworks/index.js';
import { culpritAmong, type Trial } from '../../judge/culprit.js';
import type { Explained, Varying } from '../../judge/policies/hunt.js';
import type { Suite } from '../../model/plan.js';
import { TITLE_SEPARATOR } from '../../model/reported-test.js';
import { alreadyBuilt, inOrder, isShuffled } from '../../plan/order.js';
import { companyOf, repeatOf } from '../../plan/retry.js';
import { Reproducer } from '../../record/failure/reproduce.js';
import type { RunRecord } from '../../record/record.js';
import { keyInRun, type TestRow } from '../../record/table.js';
import { groupBy, unique } from '../../support/collections.js';
import { shellLine } from '../../support/quote.js';
import { plural } from '../../support/text.js';
import type { Job } from './job.js';

// Runs a hunt's varying tests with fewer and fewer others, to find why they vary.

const MOST_SEARCHES = 20;

interface Search {
  job: Job;
  suites: readonly Suite[];
  /** The hunt's own. */
  seed: number;
  run(suite: Suite): Promise<RunRecord | undefined>;
}

/** The tests that a runner can be told to run or not: for Go, those at the top. */
function unitsIn({ tests }: RunRecord, isByTopLevel: boolean | undefined): TestRow[] {
  const rows = [...tests.rows()].filter(({ file, status }) => file && status !== 'skipped');
  const units = rows.map((row) => (isByTopLevel ? topOf(row) : row));
  return groupBy(units, keyInRun).map(([first]) => first);
}

const topOf = (row: TestRow): TestRow => ({ ...row, name: row.name.split(TITLE_SEPARATOR)[0] ?? '' });

/** A hunt of just these tests, for a runner whose own command cannot run them in a given order. */
function huntOf(tests: readonly TestRow[], { job, seed }: Search): string {
  const place = job.directory === '.' ? [] : ['--working-directory', job.directory];
  const files = unique(tests.map(({ file }) => path.posix.relative(job.directory, file)));
  const filters = tests.flatMap(({ name }) => ['--filter', name]);
  return shellLine(['test-runner', 'hunt', ...place, '--seed', String(seed), ...filters, ...files]);
}

async function explain(test: Varying, known: readonly TestRow[], search: Search): Promise<Explained> {
  const { job } = search;
  const { row, failure, failedIn, passedIn } = test;
  const suite = search.suites.find(({ name }) => name === row.suite);
  const record = failedIn[0]?.records.find(({ name }) => name === row.suite);
  const runner = record?.evidence.files.get(row.file) ?? '';
  if (!suite || !record || !isShuffled(suite, runner) || row.status === 'flaky') return { ...test, cause: 'chance' };

  const { isByTopLevel } = frameworkNamed(runner)?.shuffles ?? {};
  const own = isByTopLevel ? topOf(row) : row;
  const others = unitsIn(record, isByTopLevel).filter((other) => keyInRun(other) !== keyInRun(own));
  const company = new Set(companyOf([row], record.evidence.files, suite, job.checkout) ?? record.evidence.files.keys());
  const circles = [
    others.filter((other) => known.some((each) => keyInRun(each) === keyInRun(other))),
    others.filter(({ file }) => file === row.file),
    others.filter(({ file }) => company.has(file)),
    others,
  ].filter(({ length }, at, all) => at < 2 || length > (all[at - 1]?.length ?? 0));
  // Some runners shuffle by themselves, so an order without a seed cannot be had again.
  const [failed, passed] = [failedIn, passedIn].map((rounds) => rounds.at(-1)?.seed);

  let runs = 0;
  const trial: Trial<TestRow> = async (chosen, order) => {
    if (job.host.cancelled.aborted) return undefined;
    const tests = [own, ...chosen];
    const part = repeatOf(
      { ...suite, filters: unique(tests.map(({ name }) => name)) },
      unique(tests.map(({ file }) => file)),
      job.options,
      job.checkout,
    );
    const result = await search.run(
      inOrder({ ...alreadyBuilt(part), order: { isExact: true } }, order === 'failed' ? failed : passed),
    );
    runs += 1;
    // Whatever else has run may be the cause.
    const asked = new Set(tests.map(({ name }) => name));
    if (result && unitsIn(result, isByTopLevel).some(({ name }) => !asked.has(name))) return undefined;
    const statuses = [...(result?.tests.rows() ?? [])].flatMap((each) =>
      keyInRun(each) === keyInRun(row) ? each.status : [],
    );
    return statuses.includes('failed') ? 'failed' : statuses.includes('passed') ? 'passed' : undefined;
  };
  job.host.log.show([`Running "${row.name}" with fewer and fewer other tests, to find why it fails only sometimes…`]);
  const found = await culpritAmong(circles, trial);
  job.host.log.show([`That took ${plural(runs, 'run')}.`]);
  if (job.host.cancelled.aborted) return { ...test, cause: 'unknown' };
  if (found.cause !== 'order') return { ...test, ...found };

  const { culprit, needsIt } = found;
  if (needsIt) return { ...test, ...found, reproduce: failure?.reproduce ?? undefined };
  if (!culprit) return { ...test, ...found };
  const placed = ({ file, name }: TestRow) => ({ file, titles: name.split(TITLE_SEPARATOR) });
  const reproducer = new Reproducer(job.checkout, () => suite.invocations);
  const line = reproducer.lineForPair([placed(culprit), placed(own)], failed, runner, suite.invocations);
  // With a secret taken out of it, a command would show nothing.
  const reproduce = line ?? huntOf([culprit, own], search);
  return { ...test, ...found, reproduce: job.host.redactor.redact(reproduce) === reproduce ? reproduce : undefined };
}

/** One culprit often has many victims, so those that are known are tried first. */
export async function withCauses(varying: readonly Varying[], search: Search): Promise<Explained[]> {
  const explained: Explained[] = [];
  for (const test of varying) {
    const known = explained.flatMap(({ culprit }) => culprit ?? []);
    const isOver = explained.length >= MOST_SEARCHES || search.job.host.cancelled.aborted;
    explained.push(isOver ? { ...test, cause: 'unknown' } : await explain(test, known, search));
  }
  return explained;
}
