import { loadParsers } from '../frameworks/index.js';
import { Comparer } from '../history/comparer.js';
import { type Evidence, judge } from '../judge/verdict.js';
import { percent, withPatch } from '../model/coverage.js';
import type { JobFacts } from '../model/job.js';
import { isFeatureGate, isNarrowed, type Options, writesGateFile } from '../model/options.js';
import type { Invocation, Plan } from '../model/plan.js';
import { isCutShort } from '../model/problem.js';
import { fullName } from '../model/records.js';
import {
  type EarlierFailure,
  type Reported,
  type SuiteResult,
  selectionKey,
  suiteDurationMs,
  sumCounts,
} from '../model/result.js';
import { retryOf } from '../plan/plan.js';
import { Reader, type ReaderSetup } from '../read/reader.js';
import { failuresIn } from '../read/stored-result.js';
import { indexBy } from '../support/collections.js';
import { Changes } from './changes.js';
import { Commands } from './commands.js';
import { featureTally, withGenerated } from './feature.js';
import { type Gathered, now } from './gathered.js';
import type { Host } from './host.js';
import { Ledger } from './ledger.js';
import { Memory } from './memory.js';
import { detectFor, type Job, planFor } from './prepare.js';
import type { RunRecords } from './records.js';
import { retry } from './retry.js';
import { type Afterwards, SuiteRunner } from './suites.js';
import { testedCommit } from './tested-commit.js';

function readerSetup(job: Job, plan: Plan | undefined, { redactor }: Host): ReaderSetup {
  const { options, checkout, directory } = job;
  let known: Invocation[] | undefined;
  const invocations = (): Invocation[] => {
    const planned = plan?.suites.flatMap((suite) => suite.invocations) ?? [];
    // For a command that we cannot read, or no command at all, detection still knows how to rerun a test.
    known ??=
      planned.length > 0
        ? planned
        : detectFor({ ...job, options: { ...options, command: undefined } }).candidates.flatMap(
            (each) => each.invocations,
          );
    return known;
  };
  return { repository: checkout, options, directory, redactor, invocations };
}

function earlierErrorIn(failures: readonly EarlierFailure[]): ReaderSetup['earlierError'] {
  const byName = indexBy(failures, ({ name }) => name);
  if (byName.size === 0) return undefined;
  return (suite, record, fileOf) =>
    byName
      .get(fullName(record))
      ?.find((failure) => failure.suite === suite && (fileOf() ?? failure.file) === failure.file)?.message;
}

function retrying({ options, checkout }: Job, setup: ReaderSetup, ledger: Ledger): Afterwards {
  const forRetries: Options = { ...options, reports: [], coverageFiles: [], coverage: 'false' };
  return async (suite, first, run) => {
    await retry(first, ledger.failed(), options.expect === 'red' ? 0 : options.retries, async (tests) => {
      const reported: Reported[] = [];
      const onTest = (test: Reported): void => void reported.push(test);
      return {
        result: await run(
          retryOf(suite, tests, options, checkout),
          new Reader({ ...setup, options: forRetries, onTest }),
        ),
        reported,
      };
    });
    ledger.settle();
  };
}

/** With what a merge needs to judge it beside others. */
function factsAfter(
  facts: JobFacts,
  { options, plan, suites, coverage, changed }: Evidence & { plan?: Plan },
  commit: string | undefined,
): JobFacts {
  const changedLines =
    changed &&
    Object.fromEntries(
      coverage?.files.flatMap(({ path }) => (changed[path]?.length ? [[path, changed[path]]] : [])) ?? [],
    );
  if (!facts.shard || !plan) return { ...facts, changedLines };
  const { files, filters, tags } = plan.selection;
  const ownGate =
    Object.keys(options.coverageThreshold).length > 0
      ? [{ directory: '.', thresholds: options.coverageThreshold }]
      : [];
  const shard = {
    ...facts.shard,
    shares: plan.shares ?? [],
    coverageGates: [
      ...ownGate,
      ...(options.mode === 'affected' ? [] : suites.flatMap(({ findings }) => findings.coverageGates)),
    ],
    minTests: options.minTests,
    holdsPassRate: options.failOn === 'new',
    uncommitted: commit === undefined,
    asked: [
      ...files.map(({ asked }) => selectionKey('files', asked)),
      ...filters.map((text) => selectionKey('filter', text)),
      ...tags.map((tag) => selectionKey('tag', tag)),
    ],
    matched: suites.flatMap(({ findings }) => findings.matched),
  };
  return { ...facts, changedLines, shard };
}

/** Plans, runs or reads, and judges one job's tests, holds them against its history, and adds them to it. */
export async function gatherTests(
  job: Job,
  facts: JobFacts,
  records: RunRecords | undefined,
  scratch: string,
  host: Host,
): Promise<Gathered> {
  const startedAt = performance.now();
  const { options, directory } = job;
  const [memory, changes] = [new Memory(job, host, facts.key), new Changes(job, host)];
  const commands = new Commands(job.checkout, scratch, host);
  const makePlan = (): Promise<Plan> => planFor(job, memory, changes);
  const plan = options.mode === 'report' ? undefined : await withGenerated(await makePlan(), job, commands, makePlan);
  const feature = plan && isFeatureGate(options) ? featureTally(plan, options) : undefined;
  const remembers = memory.isKept && plan?.suites.length !== 0;
  const commit = remembers || options.shard ? testedCommit(job, host) : undefined;
  const base = remembers ? changes.base() : undefined;
  const baseline = base && (await memory.baseline(base.branch, changes.mergeBase(), commit));
  const recording =
    remembers && (writesGateFile(options) || (feature && options.filter.length + options.tag.length === 0))
      ? await memory.record()
      : undefined;
  const earlier = failuresIn((await host.earlierResult?.()) ?? '', job.checkout.commit);
  const earlierError = earlierErrorIn(earlier.length > 0 || !commit ? earlier : await memory.failuresAt(commit));

  const comparer = baseline && new Comparer(baseline);
  const ledger = new Ledger(
    {
      records: options.outputDir ? records : undefined,
      recorder: recording?.recorder,
      comparer,
      others: [feature?.count, host.onTest].filter((listener) => listener !== undefined),
    },
    host.redactor,
    options.retries > 0,
  );
  if (!plan) await loadParsers(job.checkout);
  const setup = readerSetup(job, plan, host);
  const reader = new Reader({
    ...setup,
    earlierError,
    onTest: ledger.isNeeded ? (test) => ledger.add(test) : undefined,
  });
  const suites: SuiteResult[] = plan
    ? await new SuiteRunner(plan, job.checkout, reader, commands, host).runAll(retrying(job, setup, ledger))
    : [
        {
          name: 'reports',
          framework: options.framework ?? 'unknown',
          directory,
          findings: await reader.readExisting('reports'),
        },
      ];
  ledger.settle();
  const durationMs = plan ? performance.now() - startedAt : (suites[0]?.findings.statedMs ?? 0);

  const measured = reader.store.finish();
  const changed = measured && (await changes.lines());
  const coverage = measured && changed && !options.shard ? withPatch(measured, changed) : measured;
  const evidence = { options, plan, suites, coverage, changed };
  // Whether the run was cut short decides what counts as removed, which the verdict does not depend on.
  const isWhole = writesGateFile(options) && !judge(evidence).problems.some(isCutShort);
  const comparison = comparer?.finish(isWhole ? 'whole' : options.shard && !isNarrowed(options) ? 'share' : 'part');
  const verdict = judge({ ...evidence, comparison });
  const run = {
    commit,
    date: now(),
    isComplete: !verdict.problems.some(isCutShort),
    coverage: coverage?.lines && percent(coverage.lines),
  };
  const unsaved = host.cancelled.aborted
    ? []
    : ((await recording?.save(run, Object.fromEntries(suites.map((suite) => [suite.name, suiteDurationMs(suite)])))) ??
      []);
  const result = {
    ...verdict,
    problems: [...verdict.problems, ...unsaved],
    isNarrowed: isNarrowed(options),
    isPartial: plan?.isNarrowedByFlags,
    isWebProject: plan?.isWebProject,
    counts: sumCounts(suites),
    durationMs,
    failures: suites.flatMap(({ findings }) => findings.failures),
    flakes: suites.flatMap(({ findings }) => findings.flakes),
    suites,
    coverage,
    comparison,
    feature,
    choices: plan?.choices,
    job: factsAfter(facts, evidence, commit),
  };
  return { result, measurements: reader.store.storedLines() };
}
