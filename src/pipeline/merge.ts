import { mkdirSync } from 'node:fs';
import path from 'node:path';
import { BrokenReport } from '../formats/limits.js';
import { Comparer } from '../history/comparer.js';
import { neededAmong, newestAttempts, unneededFailures } from '../judge/counted-results.js';
import { jobRows } from '../judge/job-rows.js';
import { judgeMerge } from '../judge/merge-rules.js';
import type { Comparison } from '../model/change.js';
import { type Coverage, percent } from '../model/coverage.js';
import { type Fetched, type JobSummary, jobLabel, type TestEntry } from '../model/job.js';
import { error, isCutShort, type Problem, UsageError } from '../model/problem.js';
import { LONGEST_NAME, TITLE_SEPARATOR } from '../model/records.js';
import { type SuiteResult, sumOf } from '../model/result.js';
import { OUTPUT_FILES } from '../model/stored.js';
import {
  forEachLine,
  forEachStoredTest,
  readStoredResult,
  resultFolders,
  type StoredResult,
} from '../read/stored-result.js';
import { CoverageStore } from '../record/coverage-store.js';
import { PathResolver } from '../record/locate/paths.js';
import { groupBy, unique } from '../support/collections.js';
import { clip } from '../support/text.js';
import { combined, distinct, modeOf, withChanges } from './combine.js';
import { type Gathered, now } from './gathered.js';
import type { Host } from './host.js';
import { Memory } from './memory.js';
import type { Job } from './prepare.js';
import type { RunRecords } from './records.js';

const suiteName = (job: JobSummary, suite: string): string => `${jobLabel(job)}: ${suite}`;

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

async function findResults(
  { options }: Job,
  scratch: string,
  host: Host,
): Promise<Partial<Fetched> & { folders: string[]; problems: Problem[] }> {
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
        'Each job must run with `output-dir`, and have got as far as writing it.',
      ),
    );
    return { folders: found.flatMap(({ folders }) => folders), problems };
  }
  if (!host.fetchResults)
    throw new UsageError('`merge` needs folders.', 'Name the `output-dir` of each run, or a folder that holds them.');
  const folder = path.join(scratch, 'results');
  mkdirSync(folder);
  return { ...(await host.fetchResults(folder)), folders: resultFolders(folder) };
}

function copyTests(
  { folder, job, failures, flakes }: StoredResult,
  records: RunRecords,
  onTest: (test: TestEntry, message?: string) => void,
): void {
  const described = new Map([...failures, ...flakes].map((failure) => [`${failure.suite}\0${failure.name}`, failure]));
  let count = 0;
  forEachStoredTest(folder, (test) => {
    const { suite, name, status, durationMs } = test;
    const failure =
      status === 'failed' || status === 'flaky'
        ? (described.get(`${suite}\0${clip(name.trim(), LONGEST_NAME)}`) ?? {
            name,
            suite,
            message: '',
            stack: '',
            kind: 'exception' as const,
          })
        : undefined;
    records.addTest(
      { ...test, suite: suiteName(job, suite) },
      { titles: name.split(TITLE_SEPARATOR), status: status === 'flaky' ? 'passed' : status, durationMs },
      failure,
    );
    onTest(test, failure?.message);
    count += 1;
  });
  if (count !== (job.counts?.total ?? 0))
    throw new BrokenReport(`lists ${count} tests, and counts ${job.counts?.total ?? 0}`);
}

const suitesOf = ({ job, suites }: StoredResult): SuiteResult[] =>
  suites.map((suite) => ({
    ...suite,
    name: suiteName(job, suite.name),
    findings: { ...suite.findings, problems: job.problems.filter((problem) => problem.suite === suite.name) },
  }));

/** One verdict from the results of several jobs. Their tests pass through, one job at a time. */
export async function gatherMerge(job: Job, records: RunRecords, scratch: string, host: Host): Promise<Gathered> {
  const { options, checkout } = job;
  const { folders, problems, needs = options.needs ?? {}, runId, sha } = await findResults(job, scratch, host);
  const stored = folders.flatMap((folder) => reading(folder, problems, () => readStoredResult(folder)) ?? []);
  const byPlace = (a: StoredResult, b: StoredResult): number =>
    a.job.label.localeCompare(b.job.label) || (a.job.shard?.index ?? 0) - (b.job.shard?.index ?? 0);
  const newest = newestAttempts(stored);
  const results = neededAmong(newest, needs).sort(byPlace);
  problems.push(...unneededFailures(newest.filter((result) => !results.includes(result))));
  const jobs = results.map((result) => result.job);
  const newStore = (): CoverageStore => new CoverageStore(new PathResolver(checkout));
  const [store, shardCoverage] = [newStore(), new Map<string, Coverage | undefined>()];
  const comparisons: Comparison[] = [];
  const saves: ((isComplete: boolean) => Promise<Problem[]>)[] = [];

  for (const group of groupBy(results, (result) => result.job.key)) {
    const { key, shard, isNarrowed, mode, comparison } = group[0].job;
    const commit = group.some((result) => result.job.shard?.uncommitted) ? undefined : (group[0].job.commit ?? '');
    const memory = new Memory(job, host, key);
    const isWhole = shard !== undefined && mode === 'full-suite' && !isNarrowed;
    const total = sumOf(group.map((result) => result.job.counts))?.total;
    // A job that is no shard has written its own history, and knows what was removed.
    const baseline = isWhole && comparison ? await memory.baselineAt(comparison) : undefined;
    const comparer = baseline && new Comparer(baseline);
    const recording = isWhole ? await memory.record(total) : undefined;
    const own = shard && newStore();
    for (const result of group) {
      reading(result.folder, problems, () => {
        copyTests(result, records, (test, message) => {
          recording?.recorder.add(test, message);
          comparer?.add(test);
        });
        forEachLine(path.join(result.folder, OUTPUT_FILES.measurements), (line) => {
          for (const each of [store, own]) each?.addStored(line);
        });
      });
    }
    const lines = shardCoverage.set(key, withChanges(own?.finish(), group)).get(key)?.lines;
    const hasAll = group.length === shard?.total && !group.some((result) => result.job.problems.some(isCutShort));
    const stated = group.flatMap((result) => result.job.comparison ?? []);
    comparisons.push(
      ...(comparer && hasAll
        ? [comparer.finish('whole')]
        : stated.map((each, place) => (shard && place > 0 ? { ...each, before: { passed: 0, failed: 0 } } : each))),
    );
    const wallMs: Record<string, number> = {};
    for (const { name, findings } of group.flatMap(({ suites }) => suites))
      wallMs[name] = (wallMs[name] ?? 0) + findings.statedMs;
    if (recording)
      saves.push((isComplete) =>
        recording.save({ commit, date: now(), isComplete, coverage: lines && percent(lines) }, wallMs),
      );
  }

  const [failures, flakes, counts] = [
    distinct(results, 'failures'),
    distinct(results, 'flakes'),
    sumOf(jobs.map((each) => each.counts)),
  ];
  const expected = { commit: host.step ? undefined : checkout.commit, runId, sha };
  const coverage = withChanges(store.finish(), results);
  const verdict = judgeMerge({
    options,
    needs,
    jobs,
    expected,
    problems,
    coverage,
    shardCoverage,
    failed: (counts?.failed ?? 0) - failures.repeats,
  });
  const isOwn = !verdict.problems.some(({ code }) => code === 'other-commit');
  for (const save of isOwn ? saves : []) verdict.problems.push(...(await save(!verdict.problems.some(isCutShort))));
  // Only a job that has tested all of this folder vouches for it.
  const [tree, otherTree] = unique(
    jobs.flatMap((each) => (each.tree && each.directory === job.directory ? [each.tree] : [])),
  );
  const result = {
    ...verdict,
    commit: jobs[0]?.commit,
    isWebProject: results.find(({ isWebProject }) => isWebProject)?.isWebProject ?? results[0]?.isWebProject,
    counts,
    durationMs: Math.max(0, ...jobs.map(({ durationMs }) => durationMs)),
    failures: failures.listed,
    flakes: flakes.listed,
    suites: results.flatMap(suitesOf),
    coverage,
    comparison: combined(comparisons),
    merged: {
      rows: jobRows({ jobs, needs }),
      mode: modeOf(jobs),
      tree: otherTree ? undefined : tree,
      repeats: failures.repeats,
    },
  };
  return { result, measurements: [] };
}
