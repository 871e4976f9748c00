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

/** Does the work with a temporary folder. */
export async function inScratch<T>({ env }: Host, work: (scratch: string) => Promise<T>): Promise<T> {
  const scratch = realpathSync.native(mkdtempSync(path.join(env.RUNNER_TEMP || tmpdir(), 'test-runner-')));
  try {
    return await work(scratch);
  } finally {
    try {
      rmSync(scratch, { recursive: true, force: true, maxRetries: 2 });
    } catch {
      // On Windows a process that a suite left behind can still hold a file. The system clears its temporary folder.
    }
  }
}

/** Only a usage error is thrown. */
async function completed(
  gathering: Promise<Gathered>,
  job: Job,
  facts: JobFacts | undefined,
  host: Host,
): Promise<Gathered & { result: RunResult }> {
  const { mode, name, coverageThreshold: thresholds } = job.options;
  const { result, measurements } = await gathering.catch((thrown): Gathered => {
    if (thrown instanceof UsageError) throw thrown;
    return { result: { ...failedResult(problemOf(thrown)), job: facts }, measurements: [] };
  });
  const commit = result.commit ?? job.checkout.commit ?? host.env.GITHUB_SHA;
  const branch = job.checkout.branch ?? (host.env.GITHUB_HEAD_REF || host.env.GITHUB_REF_NAME);
  return {
    result: redactResult({ ...result, mode, name, thresholds, date: now(), commit, branch }, host.redactor),
    measurements,
  };
}

/** From options to a recorded verdict. Only a usage error is thrown. */
export const runJob = (job: Job, host: Host): Promise<Outcome> =>
  inScratch(host, async (scratch) => {
    const records = new RunRecords(job, scratch, host.redactor);
    const facts = job.options.mode === 'merge' ? undefined : factsOf(job, host);
    const gathering = facts
      ? gatherTests(job, facts, records, scratch, host)
      : import('./merge.js').then(({ gatherMerge }) => gatherMerge(job, records, scratch, host));
    const { result, measurements } = await completed(gathering, job, facts, host);
    const written = records.write(result, host.sourceUrl?.(result.commit), measurements);
    return { result: { ...result, problems: [...result.problems, ...written.problems] }, written };
  });

/** A run that excuses no failure, and leaves neither a gate file, nor result files, nor history. */
export const runUnrecorded = (given: Job, host: Host): Promise<RunResult> =>
  inScratch(host, async (scratch) => {
    const job: Job = {
      ...given,
      options: {
        ...given.options,
        history: false,
        outputDir: undefined,
        failOn: 'any',
        expect: undefined,
        generateCommand: undefined,
      },
    };
    const facts = factsOf(job, host);
    return (
      await completed(
        gatherTests(job, facts, undefined, scratch, { ...host, earlierResult: undefined }),
        job,
        facts,
        host,
      )
    ).result;
  });
