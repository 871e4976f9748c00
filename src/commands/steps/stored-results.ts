import path from 'node:path';
import { BrokenReport } from '../../formats/limits.js';
import { countedAmong } from '../../judge/policies/merge/counted.js';
import type { JobResult, MergeFacts, Variant } from '../../judge/policies/merge/facts.js';
import { type Coverage, withPatch } from '../../model/coverage.js';
import type { Fetched } from '../../model/job.js';
import { error, type Problem, UsageError } from '../../model/problem.js';
import { OUTPUT_FILES } from '../../model/stored.js';
import { CoverageStore } from '../../record/coverage-store.js';
import { PathResolver } from '../../record/locate/paths.js';
import { redactRecord } from '../../record/redact.js';
import {
  forEachLine,
  readResult,
  readTables,
  recordsOf,
  resultFolders,
  type StoredResult,
} from '../../record/result-folder.js';
import { groupBy } from '../../support/collections.js';
import { scratchFolder } from '../../support/scratch.js';
import type { Job } from './job.js';

/** Does the work, and notes as a problem if the result turns out to be damaged. */
function reading<T>(folder: string, problems: Problem[], work: () => T): T | undefined {
  try {
    return work();
  } catch (cause) {
    if (!(cause instanceof BrokenReport) && !(cause instanceof Error && 'syscall' in cause)) throw cause;
    const what = cause instanceof BrokenReport ? cause.message : 'cannot be read';
    problems.push(
      error(
        'report-broken',
        `The result in ${path.basename(folder)} ${what}.`,
        'Run that job again, with the same version of test-runner as this one.',
      ),
    );
    return undefined;
  }
}

async function findResults({
  options,
  host,
}: Job): Promise<Partial<Fetched> & { folders: string[]; problems: Problem[] }> {
  if (options.results.length > 0) {
    const found = options.results.map((given) => ({
      given,
      folders: resultFolders(path.resolve(options.workingDirectory, given)),
    }));
    const empty = found.filter(({ folders }) => folders.length === 0);
    const problems = empty.map(({ given }) =>
      error(
        'job-missing',
        `There is no result in ${given}.`,
        'Run each job with `output-dir`, and name those folders here. If one did, its log shows why it wrote nothing.',
      ),
    );
    return { folders: found.flatMap(({ folders }) => folders), problems };
  }
  if (!host.fetchResults)
    throw new UsageError('`merge` needs folders.', 'Name the `output-dir` of each run, or a folder that holds them.');
  const folder = scratchFolder();
  return { ...(await host.fetchResults(folder)), folders: resultFolders(folder) };
}

/** The changed lines are known only if every job that has coverage knew them. */
function withChanges(coverage: Coverage | undefined, results: readonly StoredResult[]): Coverage | undefined {
  const known = results.flatMap(({ job, coverage: own }) => (own ? [job.changed_lines] : []));
  const unloaded = Object.assign({}, ...results.map(({ job }) => job.unloaded_lines));
  return coverage && known.every(Boolean) ? withPatch(coverage, Object.assign({}, ...known), unloaded) : coverage;
}

/** Finds or fetches the results of the jobs, and reads the records and the coverage of those that count. */
export async function storedResults(job: Job): Promise<Omit<MergeFacts, 'options'>> {
  const { options, checkout, host } = job;
  const { folders, problems, needs = options.needs ?? {}, runId, sha } = await findResults(job);
  const all = folders.flatMap((folder) => reading(folder, problems, () => readResult(folder)) ?? []);
  const declared = await host.declared?.();
  const { counted, problems: uncounted } = countedAmong(all, needs, declared?.testJobs);
  const paths = new PathResolver(checkout);
  const ofAll = new CoverageStore(paths);

  function variantOf([first, ...others]: [StoredResult, ...StoredResult[]]): Variant {
    const own = first.job.shard && new CoverageStore(paths);
    const read = (result: StoredResult): JobResult => {
      const tables = reading(result.folder, problems, () => {
        forEachLine(result.folder, OUTPUT_FILES.measurements, (line) => {
          for (const store of [ofAll, own]) store?.addStored(line);
        });
        return readTables(result);
      });
      const records = recordsOf(result, tables).map((record) => redactRecord(record, host.redactor));
      return { ...result, ...result.job, job: result.job.job, records };
    };
    return { jobs: [read(first), ...others.map(read)], coverage: withChanges(own?.finish(), [first, ...others]) };
  }

  const variants = groupBy(counted, (result) => result.job.key).map(variantOf);
  return {
    ...declared,
    needs,
    variants,
    heardFrom: all.flatMap((result) => result.job.job ?? []),
    expected: { commit: host.step ? undefined : checkout.commit, runId, sha },
    problems: [...problems, ...uncounted],
    coverage: withChanges(ofAll.finish(), counted),
  };
}
