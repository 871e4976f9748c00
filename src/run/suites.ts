import { statSync } from 'node:fs';
import path from 'node:path';
import type { ReportFiles } from '../formats/report-reader.js';
import { succeeded } from '../model/execution.js';
import type { Plan, Selection, Suite } from '../model/plan.js';
import { error, type Problem } from '../model/problem.js';
import { NO_SELECTION, type RecordTools } from '../record/builder.js';
import type { RunRecord } from '../record/record.js';
import { formatSeconds } from '../support/duration.js';
import { scratchFolder } from '../support/scratch.js';
import { messageOf } from '../support/text.js';
import { prepareLaunch } from './launch.js';
import { keepReports } from './own-reports.js';
import { SetUp } from './set-up.js';
import type { Shell } from './shell.js';
import { recordOfSuite, recordOfUnstarted } from './suite-record.js';

/** The end of a suite's command, which a failed test has kept from running. */
export interface Rest {
  /** Absent if the suite's package manager would never have run it. */
  command?: string;
  env: Record<string, string>;
  /** The suite's `steps` without it. */
  before: string;
}

export interface Runner {
  shell: Shell;
  reports: ReportFiles;
  tools: RecordTools;
  /** What has to run before the failures of a suite can be excused. */
  restOf?(suite: Suite, record: RunRecord): Rest | undefined;
  /** The narrower suite to run next, while the server of this one still runs. */
  nextRetry?(suite: Suite, record: RunRecord): Suite | undefined;
  /** Likewise, after those, for tests that have passed. */
  nextRepeat?(suite: Suite, record: RunRecord): Suite | undefined;
  /** Whether the suites before it have run its tests. */
  hasRun?(suite: Suite, earlier: readonly RunRecord[]): boolean;
}

/** Gives a record for each suite. After one has failed the others still run; after a cancellation they do not. */
export async function runSuites(
  plan: Plan,
  { shell, reports, tools, restOf, nextRetry, nextRepeat, hasRun }: Runner,
): Promise<RunRecord[]> {
  const { totalMs = Number.POSITIVE_INFINITY } = plan;
  const { cancelled, log } = shell.host;
  const setUp = new SetUp(shell);
  let spentMs = 0;

  async function run(suite: Suite, selection: Selection, files: ReportFiles): Promise<RunRecord> {
    log.show([`▶ ${suite.name}: ${suite.command}`]);
    const launch = prepareLaunch(scratchFolder(), suite, shell.around(suite));
    const startedAt = statSync(launch.directory).mtimeMs;
    const limits = { ...suite.limits, totalMs: Math.min(suite.limits.totalMs, Math.ceil(totalMs - spentMs)) };
    const execution = await shell.test({ ...suite, limits }, launch);
    spentMs += execution.durationMs;
    return recordOfSuite(
      { suite, selection, launch, execution, startedAt, isLast: suite === plan.suites.at(-1) },
      files,
      tools,
    );
  }

  async function withRest(suite: Suite, record: RunRecord): Promise<RunRecord> {
    const { ran, evidence } = record;
    const rest = restOf?.(suite, record);
    if (!rest || !ran) return record;
    const { command, env, before: steps } = rest;
    const limit = { totalMs: Math.max(1, Math.min(suite.limits.totalMs, Math.ceil(totalMs - spentMs))) };
    const execution = command
      ? await shell.plain({ ...suite, env: { ...suite.env, ...env } }, command, { ...limit, isOurs: true })
      : undefined;
    spentMs += execution?.durationMs ?? 0;
    return execution && !succeeded(execution.ending)
      ? { ...record, evidence: { ...evidence, secondCause: `"${command}" has failed too` } }
      : { ...record, ran: { ...ran, suite: { ...ran.suite, steps } } };
  }

  /** The verdict does not rest on the project's own reports of a suite that has been read. */
  function orSay<T>(work: () => T): T | undefined {
    try {
      return work();
    } catch (cause) {
      if (!(cause instanceof Error && 'syscall' in cause)) throw cause;
      log.show([`The project's own reports may show only the retry: ${messageOf(cause)}`]);
      return undefined;
    }
  }

  async function runWithRetries(suite: Suite): Promise<RunRecord> {
    const problem = cancelled.aborted
      ? undefined
      : (suite.blocker ?? outOfTime(spentMs, totalMs) ?? (await setUp.begin(suite)));
    const files = reports.forSuite(suite);
    await files.noteExisting();
    if (cancelled.aborted || problem) return recordOfUnstarted(suite, cancelled.aborted ? undefined : problem, tools);
    const startedAt = statSync(scratchFolder()).mtimeMs;
    let record = await withRest(suite, await run(suite, plan.selection, files));
    let restore: (() => void) | undefined;
    for (const [list, next] of [
      ['retries', nextRetry],
      ['repeats', nextRepeat],
    ] as const)
      for (let again = next?.(suite, record); again; again = next?.(suite, record)) {
        restore ??= orSay(() => keepReports(files.repository.root, namedBy(suite, files), startedAt)) ?? (() => {});
        record = { ...record, [list]: [...(record[list] ?? []), await run(again, NO_SELECTION, files.forRetry())] };
      }
    if (restore) orSay(restore);
    return record;
  }

  const records: RunRecord[] = [];
  for (const suite of plan.suites) {
    if (hasRun?.(suite, records)) log.show([`▶ ${suite.name}: its tests have run already`]);
    else records.push(await runWithRetries(suite).finally(() => setUp.end()));
  }
  return records;
}

/** The files that may be a suite's reports whatever they are called, and wherever they are. */
function namedBy(
  { directory, command, invocations, askedArgs }: Suite,
  { repository, options }: ReportFiles,
): string[] {
  const words = [command, ...askedArgs, ...invocations.flatMap(({ args }) => args)].flatMap((text) =>
    text.split(/[\s='">]+/),
  );
  return [
    ...words.map((word) => path.resolve(repository.root, directory, word)),
    ...[...options.reports, ...options.coverageFiles].map((name) => path.resolve(options.workingDirectory, name)),
  ];
}

function outOfTime(spentMs: number, totalMs: number): Problem | undefined {
  if (spentMs < totalMs) return undefined;
  return error(
    'timeout',
    `The ${formatSeconds(totalMs)} for all suites were used up before this one.`,
    'Find what hangs, or set `timeout`.',
  );
}
