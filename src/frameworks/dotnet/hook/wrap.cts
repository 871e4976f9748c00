import { once } from 'node:events';
import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { flagValues, hasFlag, splitAt, withoutOptions, withoutSwitches } from '../../hooks/arguments.cjs';
import { EventStream } from '../../hooks/events.cjs';
import { exitOf, startProgram } from '../../hooks/programs.cjs';
import { outputPath, settings } from '../../hooks/settings.cjs';
import { announceResults, type Traces, whyNothingRan } from './results.cjs';

/** After a signal, the runner gets this long to write what it has. The supervisor allows twice as much. */
const GRACE_MS = 1000;

function isNative(folder: string): boolean {
  const file = path.join(folder, 'global.json');
  if (existsSync(file)) return /"runner"\s*:\s*"Microsoft\.Testing\.Platform"/i.test(readFileSync(file, 'utf8'));
  return path.dirname(folder) !== folder && isNative(path.dirname(folder));
}

/** The logs say which test is running. They lie among the events, where each new line counts as a sign of life. */
const logVariables = ({ logPrefix, keepsLogs }: Traces): NodeJS.ProcessEnv => ({
  TESTINGPLATFORM_DIAGNOSTIC: '1',
  TESTINGPLATFORM_DIAGNOSTIC_VERBOSITY: 'Trace',
  TESTINGPLATFORM_DIAGNOSTIC_OUTPUT_DIRECTORY: path.dirname(logPrefix),
  // Versions 1 and 2 of the platform have different names for the next two settings.
  TESTINGPLATFORM_DIAGNOSTIC_OUTPUT_FILEPREFIX: path.basename(logPrefix),
  TESTINGPLATFORM_DIAGNOSTIC_FILE_PREFIX: path.basename(logPrefix),
  TESTINGPLATFORM_DIAGNOSTIC_FILELOGGER_SYNCHRONOUSWRITE: '1',
  TESTINGPLATFORM_DIAGNOSTIC_SYNCHRONOUS_WRITE: '1',
  VSTEST_DIAG: `${logPrefix}.log`,
  // A verbose log grows while nothing happens.
  VSTEST_DIAG_VERBOSITY: keepsLogs ? 'Verbose' : 'Info',
});

/** The words with which results go to `resultsFolder`. A command of the user's keeps its own reports and folder. */
function withResults(given: string[], { mode, resultsFolder }: Traces): string[] {
  const folder = hasFlag(given, '--results-directory') ? [] : ['--results-directory', resultsFolder];
  if (mode && mode !== 'vstest') return [...withoutSwitches(given, '--diagnostic'), ...folder];
  if (!mode && isNative(process.cwd())) return given;
  const [own, passedOn] = splitAt(mode ? withoutOptions(given, '--diag') : given, '--');
  const report = flagValues(own, '--logger', '-l').some((logger) => /^trx\b/i.test(logger)) ? [] : ['--logger', 'trx'];
  const blame = hasFlag(own, '--blame') ? [] : ['--blame'];
  const coverlet = mode && own.includes('-p:CollectCoverage=true') ? [`-p:CoverletOutput=${resultsFolder}/`] : [];
  return [...own, ...report, ...folder, ...blame, ...coverlet, ...passedOn];
}

async function runTests(given: string[], mode: string | undefined): Promise<never> {
  const [folder] = flagValues(given, '--results-directory');
  const stamp = outputPath('.stamp');
  writeFileSync(stamp, '');
  const traces: Traces = {
    resultsFolder: path.resolve(folder ?? outputPath('.results')),
    logPrefix: outputPath('-log'),
    mode,
    startedAt: statSync(stamp).mtimeMs,
    hasPlatformReport: hasFlag(given, '--report-trx', '--report-xunit-trx') && (mode ?? folder) !== undefined,
    keepsLogs: mode !== undefined && hasFlag(given, '--diag', '--diagnostic'),
  };
  const events = new EventStream('dotnet');
  const env = { ...process.env, ...logVariables(traces) };
  const child = startProgram('dotnet', withResults(given, traces), { stdio: 'inherit', env });
  let wasStopped = false;
  const graceEnded = once(process, 'SIGINT').then(() => {
    wasStopped = true;
    return setTimeout(GRACE_MS, 130);
  });
  const code = await Promise.race([exitOf(child), graceEnded]);
  await announceResults(traces, events, wasStopped);
  const cause = mode && code === 0 && whyNothingRan(traces);
  if (cause) events.error('aborted', { message: cause });
  events.end();
  process.exit(code);
}

export function wrap(given: string[]): boolean {
  const mode = process.env.TEST_RUNNER_DOTNET_MODE || undefined;
  delete process.env.TEST_RUNNER_DOTNET_MODE;
  const isTestRun = given[0] === 'test' || (given[0] === 'run' && mode === 'mtp-executable');
  if (!isTestRun || hasFlag(given, '--help', '-h', '--list-tests', '-t')) return false;
  const [[own, passedOn], [more, morePassedOn]] = [splitAt(given, '--'), splitAt(settings.args, '--')];
  void runTests([...own, ...more, ...passedOn, ...morePassedOn.slice(passedOn.length > 0 ? 1 : 0)], mode);
  return true;
}
