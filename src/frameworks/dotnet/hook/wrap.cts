import { spawn } from 'node:child_process';
import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { flagValues, hasFlag, splitAt, withoutOptions, withoutSwitches } from '../../hooks/arguments.cjs';
import { EventStream } from '../../hooks/events.cjs';
import { exitOf } from '../../hooks/programs.cjs';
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
function logVariables({ logPrefix, keepsLogs }: Traces): NodeJS.ProcessEnv {
  const [folder, prefix] = [path.dirname(logPrefix), path.basename(logPrefix)];
  // Versions 1 and 2 of the platform have different names for two of these.
  const platform = {
    '': '1',
    _VERBOSITY: 'Trace',
    _OUTPUT_DIRECTORY: folder,
    _OUTPUT_FILEPREFIX: prefix,
    _FILE_PREFIX: prefix,
    _FILELOGGER_SYNCHRONOUSWRITE: '1',
    _SYNCHRONOUS_WRITE: '1',
  };
  return {
    ...Object.fromEntries(
      Object.entries(platform).map(([name, value]) => [`TESTINGPLATFORM_DIAGNOSTIC${name}`, value]),
    ),
    VSTEST_DIAG: `${logPrefix}.log`,
    // A verbose log grows while nothing happens.
    VSTEST_DIAG_VERBOSITY: keepsLogs ? 'Verbose' : 'Info',
  };
}

/** The words with which results go to `resultsFolder`. A command of the user's keeps its own reports and folder. */
function withResults(given: readonly string[], { mode, resultsFolder }: Traces): string[] {
  const folder = hasFlag(given, '--results-directory') ? [] : ['--results-directory', resultsFolder];
  if (mode && mode !== 'vstest') return [...withoutSwitches(given, '--diagnostic'), ...folder];
  if (!mode && isNative(process.cwd())) return [...given];
  const [own, passedOn] = splitAt(mode ? withoutOptions(given, '--diag') : given, '--');
  const hasReport = flagValues(own, '--logger', '-l').some((logger) => /^trx\b/i.test(logger));
  const coverlet = mode && own.includes('-p:CollectCoverage=true') ? [`-p:CoverletOutput=${resultsFolder}/`] : [];
  return [
    ...own,
    ...(hasReport ? [] : ['--logger', 'trx']),
    ...folder,
    ...(hasFlag(own, '--blame') ? [] : ['--blame']),
    ...coverlet,
    ...passedOn,
  ];
}

function runTests(given: readonly string[], mode: string | undefined): void {
  const resultsFolder = path.resolve(flagValues(given, '--results-directory')[0] ?? outputPath('.results'));
  const logPrefix = outputPath('-log');
  const stamp = outputPath('.stamp');
  writeFileSync(stamp, '');
  const traces: Traces = {
    resultsFolder,
    logPrefix,
    mode,
    startedAt: statSync(stamp).mtimeMs,
    hasPlatformReport:
      hasFlag(given, '--report-trx', '--report-xunit-trx') &&
      (mode !== undefined || hasFlag(given, '--results-directory')),
    keepsLogs: mode !== undefined && hasFlag(given, '--diag', '--diagnostic'),
  };
  const events = new EventStream('dotnet');
  const child = spawn('dotnet', withResults(given, traces), {
    stdio: 'inherit',
    env: { ...process.env, ...logVariables(traces) },
  });
  let wasStopped = false;
  const finish = (code: number): never => {
    announceResults(traces, events, wasStopped);
    const cause = code === 0 ? whyNothingRan(traces) : undefined;
    if (cause) events.error('aborted', { message: cause });
    events.end();
    process.exit(code);
  };
  process.on('SIGINT', () => {
    wasStopped = true;
    setTimeout(() => finish(130), GRACE_MS);
  });
  void exitOf(child).then(finish);
}

export function wrap(given: string[]): boolean {
  const mode = process.env.TEST_RUNNER_DOTNET_MODE || undefined;
  delete process.env.TEST_RUNNER_DOTNET_MODE;
  const isTestRun = given[0] === 'test' || (given[0] === 'run' && mode === 'mtp-executable');
  if (!isTestRun || hasFlag(given, '--help', '-h', '--list-tests', '-t')) return false;
  const [[own, passedOn], [more, morePassedOn]] = [splitAt(given, '--'), splitAt(settings.args, '--')];
  runTests([...own, ...more, ...passedOn, ...morePassedOn.slice(passedOn.length > 0 ? 1 : 0)], mode);
  return true;
}
