import { BrokenReport } from '../../formats/limits.js';
import type { Facts } from '../../judge/facts.js';
import { asEvidence, joined, whyAllAgain } from '../../judge/policies/rerun.js';
import { isNarrowed } from '../../model/options.js';
import type { Plan, Suite } from '../../model/plan.js';
import { OUTPUT_FILES } from '../../model/stored.js';
import { companyOf, repeatOf } from '../../plan/retry.js';
import type { CoverageStore } from '../../record/coverage-store.js';
import type { RunRecord } from '../../record/record.js';
import { redactRecord } from '../../record/redact.js';
import { forEachLine, readResult, readTables, recordsOf, type StoredResult } from '../../record/result-folder.js';
import type { TestRow } from '../../record/table.js';
import { unique } from '../../support/collections.js';
import { plural } from '../../support/text.js';
import { askedOf } from './attempt.js';
import type { Job } from './job.js';

/** How a run goes on from the previous attempt. */
export interface Rerun {
  /** The hash of the files before this run. */
  tree: string;
  note?: string;
  /** Absent if everything runs. */
  resumed?: {
    plan: Plan;
    /** Gives the records of both attempts together, and adds the earlier one's coverage. */
    complete(fresh: readonly RunRecord[], coverage: CoverageStore): RunRecord[];
    /** What the previous attempt has shown of the same files. */
    facts: Pick<Facts, 'earlierFailures' | 'notRun' | 'changePolicy'>;
  };
}

function* failedIn({ tests }: RunRecord): Generator<TestRow> {
  for (const row of tests.rows()) if (row.status === 'failed') yield row;
}

/** The files of a suite's failed tests, with those that share a process with them. */
function partOf(suite: Suite, earlier: RunRecord, { options, checkout }: Job): Suite {
  const [runner, other] = unique(suite.invocations.map(({ framework }) => framework));
  let isPlaced = runner !== undefined && !suite.own?.reports;
  for (const { file } of earlier.tests.rows()) isPlaced &&= file !== '';
  const ran = new Map([...earlier.evidence.files.keys()].map((file) => [file, other ? 'script' : (runner ?? '')]));
  const files = isPlaced ? companyOf([...failedIn(earlier)], ran, suite, checkout) : undefined;
  return files ? { ...repeatOf(suite, files, options, checkout, options.noBuild), isPart: true } : suite;
}

async function whyNotFor(job: Job, earlier: StoredResult, records: readonly RunRecord[]): Promise<string | undefined> {
  const { options, changes } = job;
  if (isNarrowed(options)) return '`rerun: failed` does not apply to a run of chosen files or tests';
  if (options.reports.length + options.coverageFiles.length > 0)
    return 'the files of `reports` and `coverage-files` have to cover all tests';
  const changed = earlier.guards || earlier.job.shard?.guards ? await changes.lines() : {};
  const isNew = ({ file }: TestRow): boolean => !changed || !file || file in changed;
  const isGuarded =
    (earlier.guards ?? earlier.job.shard?.guards) && records.some((each) => [...failedIn(each)].some(isNew));
  return isGuarded ? 'the guards have to check a failed test that this change has touched' : undefined;
}

function resuming(job: Job, plan: Plan, earlier: StoredResult, records: readonly RunRecord[]): Rerun['resumed'] {
  const { guards, proof, test_changes, not_run, failures, job: facts } = earlier;
  const byName = new Map(records.map((record) => [record.name, record]));
  const suites = plan.suites.flatMap((suite) => {
    const record = byName.get(suite.name);
    return record?.summary.failed ? partOf(suite, record, job) : [];
  });
  return {
    plan: { ...plan, suites },
    complete(fresh, coverage) {
      forEachLine(earlier.folder, OUTPUT_FILES.measurements, (line) => coverage.addStored(line));
      return records.map((record) => {
        const again = fresh.find(({ name }) => name === record.name);
        const whole = again ? joined(record, again) : record;
        return { ...whole, evidence: { ...whole.evidence, coverageGates: facts.shard?.coverage_gates ?? [] } };
      });
    },
    facts: {
      earlierFailures: failures,
      notRun: not_run,
      changePolicy: () => ({ guards, proof, test_changes, deferred: facts.shard?.guards, problems: [] }),
    },
  };
}

/** Call it before the tests run. With `whyAll`, nothing of the previous attempt is kept. */
export async function rerunOf(job: Job, plan: Plan, whyAll?: string): Promise<Rerun> {
  const { checkout, host } = job;
  const tree = checkout.treeHash();
  const everything = (why: string): Rerun => ({ tree, note: `Every test has run again, since ${why}.` });
  if (whyAll) return everything(whyAll);
  const folder = await host.earlierFolder?.();
  if (!folder)
    return (host.step?.attempt ?? 1) > 1 ? everything('the artifact of the previous attempt was not found') : { tree };
  try {
    const earlier = readResult(folder);
    const unlike = earlier
      ? whyAllAgain(earlier, { asked: askedOf(job, plan), tree })
      : 'the result that was found is that of a merge, not of this job';
    if (!earlier || unlike) return everything(unlike ?? '');
    const records = recordsOf(earlier, readTables(earlier)).map((each) =>
      asEvidence(redactRecord(each, host.redactor)),
    );
    const why = await whyNotFor(job, earlier, records);
    if (why) return everything(why);
    const failed = plural(earlier.summary.failed ?? 0, 'test');
    return {
      tree,
      resumed: resuming(job, plan, earlier, records),
      note: `${failed} failed in the previous attempt. Only the files or packages with a failure have run again. All other results are from that attempt.`,
    };
  } catch (cause) {
    if (!(cause instanceof BrokenReport || (cause instanceof Error && 'syscall' in cause))) throw cause;
    return everything('the result of the previous attempt cannot be read');
  }
}
