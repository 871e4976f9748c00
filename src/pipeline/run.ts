import { randomUUID } from 'node:crypto';
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type { JobFacts } from '../model/job.js';
import { isNarrowed } from '../model/options.js';
import { type Problem, problemOf, UsageError } from '../model/problem.js';
import type { RunResult } from '../model/result.js';
import { redactResult } from '../publish/redact.js';
import { type Gathered, now } from './gathered.js';
import type { Host } from './host.js';
import { identityOf } from './identity.js';
import { gatherMerge } from './merge.js';
import type { Job } from './prepare.js';
import { RunRecords, type Written } from './records.js';
import { gatherTests } from './tests.js';

export interface Outcome {
  result: RunResult;
  written: Written;
}

/** The result of a job that ended before it had one. */
export function failedResult(problem: Problem): RunResult {
  return {
    status: 'FAIL',
    reason: problem.message,
    problems: [problem],
    mode: 'full-suite',
    date: now(),
    durationMs: 0,
    failures: [],
    flakes: [],
    suites: [],
    thresholds: {},
  };
}

function factsOf({ options, directory }: Job, { step, redactor }: Host): JobFacts {
  const identity = identityOf(options, directory, step);
  const [key, label, leg] = [
    redactor.redact(identity.key),
    redactor.redact(identity.label),
    identity.leg && redactor.redact(identity.leg),
  ];
  const shard = options.shard && { ...options.shard, shares: [], coverageGates: [], asked: [], matched: [] };
  return { ...identity, key, label, leg, id: randomUUID(), isNarrowed: isNarrowed(options), shard };
}

function removeScratch(scratch: string): void {
  try {
    rmSync(scratch, { recursive: true, force: true, maxRetries: 2 });
  } catch {
    // On Windows a process that a suite left behind can still hold a file. The system clears its temporary folder.
  }
}

/** From options to a recorded verdict. Only a usage error is thrown. */
export async function runJob(job: Job, host: Host): Promise<Outcome> {
  const { mode, name, coverageThreshold: thresholds } = job.options;
  const scratch = realpathSync.native(mkdtempSync(path.join(host.env.RUNNER_TEMP || tmpdir(), 'test-runner-')));
  try {
    const records = new RunRecords(job, scratch, host.redactor);
    const facts = mode === 'merge' ? undefined : factsOf(job, host);
    const gathering = facts
      ? gatherTests(job, facts, records, scratch, host)
      : gatherMerge(job, records, scratch, host);
    const gathered = await gathering.catch((thrown): Gathered => {
      if (thrown instanceof UsageError) throw thrown;
      return { result: { ...failedResult(problemOf(thrown)), job: facts }, measurements: [] };
    });
    const commit = gathered.result.commit ?? job.checkout.commit ?? host.env.GITHUB_SHA;
    const branch = job.checkout.branch ?? (host.env.GITHUB_HEAD_REF || host.env.GITHUB_REF_NAME);
    const result = redactResult(
      { ...gathered.result, mode, name, thresholds, date: now(), commit, branch },
      host.redactor,
    );
    const written = records.write(result, host.sourceUrl?.(commit), gathered.measurements);
    return { result: { ...result, problems: [...result.problems, ...written.problems] }, written };
  } finally {
    removeScratch(scratch);
  }
}
