import { ReportFiles } from '../../formats/report-reader.js';
import type { Facts } from '../../judge/facts.js';
import { withPatch } from '../../model/coverage.js';
import type { Invocation, Plan } from '../../model/plan.js';
import type { RecordTools } from '../../record/builder.js';
import { CoverageStore } from '../../record/coverage-store.js';
import { Reproducer } from '../../record/failure/reproduce.js';
import { Locator } from '../../record/locate/locator.js';
import { PathResolver } from '../../record/locate/paths.js';
import type { RunRecord } from '../../record/record.js';
import { redactRecord } from '../../record/redact.js';
import type { Job } from './job.js';
import { detectFor } from './planning.js';

/** What a job has recorded. Coverage belongs to source files, so that of all records is merged as it is read. */
export type Recorded = Pick<Facts, 'records' | 'coverage' | 'changed'> & { measurements: Iterable<string> };

/** Gives `work` what it takes to make records, and completes those that it has made. */
export async function recording(
  job: Job,
  plan: Plan | undefined,
  work: (reports: ReportFiles, tools: RecordTools) => Promise<RunRecord[]>,
): Promise<Recorded> {
  const { options, checkout, changes } = job;
  const { redactor } = job.host;
  let known = plan?.suites.flatMap((suite) => suite.invocations) ?? [];
  let hasLooked = known.length > 0;
  // For a command that we cannot read, or no command at all, detection still knows how to rerun a test.
  const invocations = (): Invocation[] => {
    if (!hasLooked)
      known = detectFor({ ...job, options: { ...options, command: undefined } }).candidates.flatMap(
        (each) => each.invocations,
      );
    hasLooked = true;
    return known;
  };
  const [paths, reproducer] = [new PathResolver(checkout), new Reproducer(checkout, invocations)];
  const [store, secrets] = [new CoverageStore(paths), redactor.size];

  const records = await work(new ReportFiles(checkout, options, store, job.host.cancelled), {
    locator: new Locator(paths),
    redactor,
    testTimeoutMs: options.testTimeout,
    reproduce: (...about) => reproducer.lineFor(...about),
  });

  const measured = store.finish();
  const changed = measured && (await changes.lines());
  return {
    // A suite may have masked a value that an earlier one has shown.
    records: redactor.size > secrets ? records.map((record) => redactRecord(record, redactor)) : records,
    coverage: measured && changed && !options.shard ? withPatch(measured, changed) : measured,
    changed,
    measurements: store.storedLines(),
  };
}
