import { readdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import type { StartedTest } from '../../../model/hook-protocol.js';
import type { EventStream } from '../../hooks/events.cjs';
import { isNarrowed, settings } from '../../hooks/settings.cjs';
import { linesOf } from './lines.cjs';
import { targetIn } from './names.cjs';
import { readPlatformLog } from './platform-log.cjs';
import { runningUnderVstest } from './vstest-log.cjs';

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

function filesIn(folder: string): string[] {
  const entries = statSync(folder, { throwIfNoEntry: false }) ? readdirSync(folder, { withFileTypes: true }) : [];
  // VSTest copies each attachment once more, into a folder called In.
  return entries.flatMap((entry) =>
    !entry.isDirectory()
      ? path.join(folder, entry.name)
      : entry.name === 'In'
        ? []
        : filesIn(path.join(folder, entry.name)),
  );
}

const logsOf = (prefix: string): string[] =>
  readdirSync(path.dirname(prefix))
    .map((name) => path.join(path.dirname(prefix), name))
    .filter((file) => file.startsWith(prefix));

/** A report without a test is smaller than this. */
const EMPTY_REPORT_BYTES = 1 << 16;

const isSequence = (file: string): boolean => /[\\/]Sequence_\w+\.xml$/.test(file);

function targetOfReport(file: string): string | undefined {
  for (const line of linesOf(file)) {
    const assembly = /<TestMethod [^>]*codeBase="([^"]*)"/.exec(line)?.[1];
    if (assembly) return targetIn(assembly);
  }
  return undefined;
}

const labelled = <T extends StartedTest>(test: T, target: string | undefined): T =>
  target ? { ...test, titles: [target, ...test.titles] } : test;

/** Tells of everything that the call has left. TRX reports are believed where they are whole, and logs stand in for the rest. */
export function announceResults(traces: Traces, events: EventStream, wasStopped: boolean): void {
  const { resultsFolder, logPrefix, startedAt, mode } = traces;
  const logs = logsOf(logPrefix);
  const written = filesIn(resultsFolder).filter((file) => statSync(file).mtimeMs >= startedAt);
  const sessions = logs.filter((file) => file.endsWith('.diag')).map((file) => ({ file, ...readPlatformLog(file) }));
  const active = sessions.filter(({ hasTests }) => hasTests);
  const allReports = written.filter((file) => file.endsWith('.trx'));
  const isWhole = allReports.length >= active.length && active.every(({ hasEnded }) => hasEnded) && !wasStopped;
  const reports = traces.hasPlatformReport && !isWhole ? [] : allReports;
  const fromLogs = traces.hasPlatformReport && isWhole ? [] : active;
  const targets = reports.map(targetOfReport);
  const areSeveral = new Set([...targets, ...fromLogs.map(({ target }) => target)].filter(Boolean)).size > 1;
  const label = (target: string | undefined): string | undefined => (areSeveral ? target : undefined);

  for (const [index, file] of reports.entries())
    events.write({ event: 'report', holds: 'results', path: file, group: label(targets[index]) });
  for (const { file, target, running, hasEnded } of fromLogs) {
    readPlatformLog(file, (test) => events.finish(undefined, labelled(test, label(target))));
    for (const [id, test] of running) events.start(`${file} ${id}`, labelled(test, label(target)));
    const names = [...running.values()].map(({ titles }) => `"${titles.join(' › ')}"`).slice(0, 3);
    if (!hasEnded)
      events.error('aborted', {
        message: `The test host crashed${names.length > 0 ? ` while ${names.join(', ')} was running` : ''}.`,
      });
  }
  for (const file of logs.filter((each) => each.includes('.datacollector.')))
    for (const [id, test] of runningUnderVstest(file, written.filter(isSequence))) events.start(`${file} ${id}`, test);

  const isCoverage = (file: string): boolean => /cobertura[^\\/]*\.xml$/.test(file);
  for (const file of written.filter(isCoverage)) events.write({ event: 'report', holds: 'coverage', path: file });
  const kept = [
    ...written.filter((file) => isSequence(file) || /\.dmp$|_(hang|crash)[^\\/]*\.log$/.test(file)),
    ...(traces.keepsLogs ? logs : []),
  ];
  for (const file of kept) events.write({ event: 'attachment', path: file });

  // Each platform passes over the other's filter without a word, and a report need not show tags.
  const ranAsPlanned =
    mode !== undefined && (mode === 'vstest' ? sessions.length === 0 : sessions.length > 0 || reports.length === 0);
  if (settings.tags.length > 0 && !ranAsPlanned) events.write({ event: 'selection-ignored' });
}

/** `dotnet test` exits with 0 for a project that it cannot test, just as for one in which a filter has matched nothing. */
export function whyNothingRan({ resultsFolder, logPrefix, mode }: Traces): string | undefined {
  if (!mode) return undefined;
  const reports = filesIn(resultsFolder).filter((file) => file.endsWith('.trx'));
  if (reports.length === 0 && !logsOf(logPrefix).some((file) => file.endsWith('.diag')))
    return 'The project was not restored, so no test host started. Build it first, or drop `no-build`.';
  const lacksAdapter = (file: string): boolean =>
    statSync(file).size < EMPTY_REPORT_BYTES && readFileSync(file, 'utf8').includes('<Text>No test is available in ');
  return isNarrowed && reports.some(lacksAdapter)
    ? "No test is available in the project. Check that it references its framework's adapter, such as xunit.runner.visualstudio."
    : undefined;
}
