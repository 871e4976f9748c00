import { type Evidence, judge } from '../gate/verdict.js';
import { percent } from '../model/coverage.js';
import type { JobFacts, TestEntry } from '../model/job.js';
import { isNarrowed, writesGateFile } from '../model/options.js';
import type { Invocation, Plan } from '../model/plan.js';
import { isCutShort } from '../model/problem.js';
import { fullName, type TestRecord } from '../model/records.js';
import { type Failure, type SuiteResult, selectionKey, suiteDurationMs, sumCounts } from '../model/result.js';
import { Reader } from '../read/reader.js';
import { plain } from '../support/text.js';
import { type Gathered, now } from './gathered.js';
import type { Host } from './host.js';
import { Memory, type Recording } from './memory.js';
import { detectFor, type Job, planFor } from './prepare.js';
import type { RunRecords } from './records.js';
import { SuiteRunner } from './suites.js';

function readerFor(
  job: Job,
  plan: Plan | undefined,
  records: RunRecords,
  recording: Recording | undefined,
  { redactor }: Host,
): Reader {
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
  const redact = (text: string): string => redactor.redact(plain(text));
  function onTest(suite: string, record: TestRecord, failure: Failure | undefined, file = ''): void {
    const status = record.status === 'passed' && record.flaky ? 'flaky' : record.status;
    const entry: TestEntry = {
      suite,
      file,
      name: redact(fullName(record)),
      status,
      durationMs: Math.round(record.durationMs ?? 0),
    };
    recording?.recorder.add(entry);
    if (options.outputDir)
      records.addTest(
        entry,
        { ...record, titles: record.titles.map(redact), className: record.className && redact(record.className) },
        failure,
      );
  }
  return new Reader({
    repository: checkout,
    options,
    directory,
    redactor,
    invocations,
    ownFiles: records.ownFiles,
    onTest: recording || options.outputDir ? onTest : undefined,
  });
}

/** With what a shard leaves to the merge. */
function withShare(facts: JobFacts, { options, plan, suites }: Evidence & { plan?: Plan }): JobFacts {
  if (!facts.shard || !plan) return facts;
  const { files, filters, tags } = plan.selection;
  const ownGate =
    Object.keys(options.coverageThreshold).length > 0
      ? [{ directory: '.', thresholds: options.coverageThreshold }]
      : [];
  const shard = {
    ...facts.shard,
    shares: plan.shares ?? [],
    coverageGates: [...ownGate, ...suites.flatMap(({ findings }) => findings.coverageGates)],
    minTests: options.minTests,
    asked: [
      ...files.map(({ asked }) => selectionKey('files', asked)),
      ...filters.map((text) => selectionKey('filter', text)),
      ...tags.map((tag) => selectionKey('tag', tag)),
    ],
    matched: suites.flatMap(({ findings }) => findings.matched),
  };
  return { ...facts, shard };
}

/** Plans, runs or reads, and judges one job's tests, and adds them to its history. */
export async function gatherTests(
  job: Job,
  facts: JobFacts,
  records: RunRecords,
  scratch: string,
  host: Host,
): Promise<Gathered> {
  const startedAt = performance.now();
  const { options, checkout, directory } = job;
  const memory = new Memory(job, host, facts.key);
  const plan = options.mode === 'report' ? undefined : await planFor(job, () => memory.timings());
  const recording = writesGateFile(options) && plan?.suites.length !== 0 ? await memory.record() : undefined;
  const reader = readerFor(job, plan, records, recording, host);
  const suites: SuiteResult[] = plan
    ? await new SuiteRunner(plan, checkout, reader, scratch, host).runAll()
    : [
        {
          name: 'reports',
          framework: options.framework ?? 'unknown',
          directory,
          findings: await reader.readExisting('reports'),
        },
      ];
  const evidence = { options, plan, suites, coverage: reader.store.finish() };
  const { coverage } = evidence;
  const verdict = judge(evidence);
  const durationMs = plan ? performance.now() - startedAt : (suites[0]?.findings.statedMs ?? 0);
  const run = {
    commit: checkout.commit ?? facts.sha ?? '',
    date: now(),
    isComplete: !verdict.problems.some(isCutShort),
    coverage: coverage?.lines && percent(coverage.lines),
  };
  const wallMs = Object.fromEntries(suites.map((suite) => [suite.name, suiteDurationMs(suite)]));
  const unsaved = host.cancelled.aborted ? [] : ((await recording?.save(run, wallMs)) ?? []);
  const result = {
    ...verdict,
    problems: [...verdict.problems, ...unsaved],
    isNarrowed: isNarrowed(options),
    isWebProject: plan?.isWebProject,
    counts: sumCounts(suites),
    durationMs,
    failures: suites.flatMap(({ findings }) => findings.failures),
    flakes: suites.flatMap(({ findings }) => findings.flakes),
    suites,
    coverage,
    job: withShare(facts, evidence),
  };
  return { result, measurements: reader.store.storedLines() };
}
