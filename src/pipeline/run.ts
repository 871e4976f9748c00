import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { type Evidence, judge } from '../gate/verdict.js';
import { isNarrowed } from '../model/options.js';
import type { Invocation, Plan } from '../model/plan.js';
import { type Problem, problemOf, UsageError } from '../model/problem.js';
import { type RunResult, type SuiteResult, sumCounts } from '../model/result.js';
import { redactResult } from '../publish/redact.js';
import { Reader } from '../read/reader.js';
import type { Host } from './host.js';
import { detectFor, type Job, planFor } from './prepare.js';
import { RunRecords, type Written } from './records.js';
import { SuiteRunner } from './suites.js';

export interface Outcome {
  result: RunResult;
  written: Written;
}

const now = (): string => new Date().toISOString().replace(/\.\d+/, '');

/** The result of a job that ended before it had one. */
export function failedResult(problem: Problem, job?: Job): RunResult {
  const { mode = 'full-suite', name } = job?.options ?? {};
  return {
    status: 'FAIL',
    reason: problem.message,
    problems: [problem],
    mode,
    name,
    date: now(),
    durationMs: 0,
    failures: [],
    flakes: [],
    suites: [],
    thresholds: {},
  };
}

function resultOf(evidence: Evidence, { options }: Job, wallMs: number): RunResult {
  const suites = [...evidence.suites];
  return {
    ...judge(evidence),
    mode: options.mode,
    isNarrowed: isNarrowed(options),
    isWebProject: evidence.plan?.isWebProject,
    name: options.name,
    date: now(),
    counts: sumCounts(suites),
    durationMs: options.mode === 'report' ? (suites[0]?.findings.statedMs ?? 0) : wallMs,
    failures: suites.flatMap(({ findings }) => findings.failures),
    flakes: suites.flatMap(({ findings }) => findings.flakes),
    suites,
    coverage: evidence.coverage,
    thresholds: options.coverageThreshold,
  };
}

async function readExisting({ options, directory }: Job, reader: Reader): Promise<SuiteResult[]> {
  const name = 'reports';
  return [{ name, framework: options.framework ?? 'unknown', directory, findings: await reader.readExisting(name) }];
}

async function gather(job: Job, records: RunRecords, scratch: string, host: Host): Promise<Evidence> {
  const { options, checkout, directory } = job;
  const plan: Plan | undefined = options.mode === 'report' ? undefined : planFor(job);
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
  const reader = new Reader({
    repository: checkout,
    options,
    directory,
    redactor: host.redactor,
    invocations,
    ownFiles: records.ownFiles,
    onTest: (...test) => records.addTest(...test),
  });
  const suites = plan
    ? await new SuiteRunner(plan, checkout, reader, scratch, host).runAll()
    : await readExisting(job, reader);
  return { options, plan, suites, coverage: reader.coverage() };
}

function removeScratch(scratch: string): void {
  try {
    rmSync(scratch, { recursive: true, force: true, maxRetries: 2 });
  } catch {
    // On Windows a process that a suite left behind can still hold a file. The system clears its temporary folder.
  }
}

/** From options to a recorded verdict: plan, run, read, judge, write. Only a usage error is thrown. */
export async function runJob(job: Job, host: Host): Promise<Outcome> {
  const startedAt = performance.now();
  const scratch = realpathSync.native(mkdtempSync(path.join(host.env.RUNNER_TEMP || tmpdir(), 'test-runner-')));
  try {
    const records = new RunRecords(job, scratch, host.redactor);
    const judged = await gather(job, records, scratch, host)
      .then((evidence) => resultOf(evidence, job, performance.now() - startedAt))
      .catch((thrown) => {
        if (thrown instanceof UsageError) throw thrown;
        return failedResult(problemOf(thrown), job);
      });
    const { commit = host.env.GITHUB_SHA, branch = host.env.GITHUB_HEAD_REF || host.env.GITHUB_REF_NAME } =
      job.checkout;
    const result = redactResult({ ...judged, commit, branch }, host.redactor);
    const written = records.write(result, host.sourceUrl?.(commit));
    return { result: { ...result, problems: [...result.problems, ...written.problems] }, written };
  } finally {
    removeScratch(scratch);
  }
}
