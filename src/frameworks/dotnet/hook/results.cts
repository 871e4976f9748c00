import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import type { StartedTest } from '../../../model/hook-protocol.js';
import type { EventStream } from '../../hooks/events.cjs';
import { isNarrowed, settings } from '../../hooks/settings.cjs';
import { filesBelow } from '../../hooks/walk.cjs';
import { readPlatformLog, runningUnderVstest, targetOfReport } from './logs.cjs';

/** Where one call of `dotnet` has written. */
export interface Traces {
  resultsFolder: string;
  /** Every log's path starts with this. */
  logPrefix: string;
  startedAt: number;
  /** The runner has been asked for a TRX report in `resultsFolder`, on Microsoft.Testing.Platform. */
  hasPlatformReport: boolean;
  keepsLogs: boolean;
  /** The mode that the command was made for. None for a command of the user's. */
  mode?: string;
}

/** A report without a test is smaller than this. */
const EMPTY_REPORT_BYTES = 1 << 16;

function resultsIn(folder: string): string[] {
  // VSTest copies each attachment once more, into a folder called In.
  const isCopy = (file: string): boolean => /[\\/]In[\\/]/.test(file.slice(folder.length));
  return existsSync(folder) ? filesBelow(folder).filter((file) => !isCopy(file)) : [];
}

const logsOf = (prefix: string): string[] =>
  readdirSync(path.dirname(prefix))
    .map((name) => path.join(path.dirname(prefix), name))
    .filter((file) => file.startsWith(prefix));

const matching = (files: string[], pattern: RegExp): string[] => files.filter((file) => pattern.test(file));

/** Tells of everything that the call has left. TRX reports are believed where they are whole, and logs stand in for the rest. */
export async function announceResults(traces: Traces, events: EventStream, wasStopped: boolean): Promise<void> {
  const { resultsFolder, logPrefix, startedAt, mode } = traces;
  const logs = logsOf(logPrefix);
  const written = resultsIn(resultsFolder).filter((file) => statSync(file).mtimeMs >= startedAt);
  const sessions = await Promise.all(matching(logs, /\.diag$/).map((file) => readPlatformLog(file)));
  const active = sessions.filter(({ hasTests }) => hasTests);
  const allReports = matching(written, /\.trx$/);
  const isWhole = allReports.length >= active.length && active.every(({ hasEnded }) => hasEnded) && !wasStopped;
  const reports = traces.hasPlatformReport && !isWhole ? [] : allReports;
  const fromLogs = traces.hasPlatformReport && isWhole ? [] : active;
  const targets = await Promise.all(reports.map(targetOfReport));
  const areSeveral = new Set([...targets, ...fromLogs.map(({ target }) => target)].filter(Boolean)).size > 1;

  for (const [index, file] of reports.entries())
    events.write({ event: 'report', holds: 'results', path: file, group: areSeveral ? targets[index] : undefined });
  for (const { file, target, running, hasEnded } of fromLogs) {
    const labelled = <T extends StartedTest>(test: T): T =>
      areSeveral && target ? { ...test, titles: [target, ...test.titles] } : test;
    await readPlatformLog(file, (test) => events.finish(undefined, labelled(test)));
    for (const [id, test] of running) events.start(`${file} ${id}`, labelled(test));
    const names = [...running.values()].map(({ titles }) => `"${titles.join(' › ')}"`).slice(0, 3);
    const message = `The test host crashed${names.length > 0 ? ` while ${names.join(', ')} was running` : ''}.`;
    if (!hasEnded) events.error('aborted', { message });
  }
  const sequences = matching(written, /[\\/]Sequence_\w+\.xml$/);
  for (const file of matching(logs, /\.datacollector\./))
    for (const [id, test] of await runningUnderVstest(file, sequences)) events.start(`${file} ${id}`, test);

  for (const file of matching(written, /cobertura[^\\/]*\.xml$/))
    events.write({ event: 'report', holds: 'coverage', path: file });
  const kept = matching(written, /[\\/]Sequence_\w+\.xml$|\.dmp$|_(hang|crash)[^\\/]*\.log$/);
  for (const file of traces.keepsLogs ? [...kept, ...logs] : kept) events.write({ event: 'attachment', path: file });

  // Each platform passes over the other's filter without a word, and a report need not show tags.
  const ranAsPlanned =
    mode && (mode === 'vstest' ? sessions.length === 0 : sessions.length > 0 || reports.length === 0);
  if (settings.tags.length > 0 && !ranAsPlanned) events.write({ event: 'selection-ignored' });
}

/** `dotnet test` exits with 0 for a project that it cannot test, just as for one in which a filter has matched nothing. */
export function whyNothingRan({ resultsFolder, logPrefix }: Traces): string | undefined {
  const reports = matching(resultsIn(resultsFolder), /\.trx$/);
  if (reports.length === 0 && matching(logsOf(logPrefix), /\.diag$/).length === 0)
    return 'The project was not restored, so no test host started. Build it first, or drop `no-build`.';
  const lacksAdapter = (file: string): boolean =>
    statSync(file).size < EMPTY_REPORT_BYTES && readFileSync(file, 'utf8').includes('No test is available in ');
  return isNarrowed && reports.some(lacksAdapter)
    ? "No test is available in the project. Check that it references its framework's adapter, such as xunit.runner.visualstudio."
    : undefined;
}
