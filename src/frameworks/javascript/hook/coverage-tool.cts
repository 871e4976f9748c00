import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { flagValues } from '../../hooks/arguments.cjs';
import { detach } from '../../hooks/environment.cjs';
import { announce } from '../../hooks/events.cjs';
import { isPartial, outputPath, settings } from '../../hooks/settings.cjs';
import { deferMinimum } from './coverage-minimum.cjs';

/** The flags that decide what c8 or nyc counts. The rest comes from the project's configuration. */
const SCOPE = ['--include', '-n', '--exclude', '-x', '--extension', '-e', '--src', '--config', '--nycrc-path'];
const SUBCOMMANDS = ['report', 'check-coverage', 'instrument', 'merge'];

function rawDataFolder(): string | undefined {
  const nyc = process.env.NYC_CONFIG && JSON.parse(process.env.NYC_CONFIG);
  return nyc ? (nyc.tempDirectory ?? nyc.tempDir) : process.env.NODE_V8_COVERAGE;
}

function writeReport(tool: string, words: readonly string[]): void {
  const [rawData, folder] = [rawDataFolder(), outputPath('.coverage')];
  if (!rawData) return;
  const scope = SCOPE.flatMap((flag) => flagValues(words, flag).flatMap((value) => [flag, value]));
  const all = words.includes('--all') ? ['--all'] : [];
  const output = ['--reporter=json', `--report-dir=${folder}`, `--temp-directory=${rawData}`, '--check-coverage=false'];
  detach();
  const env = { ...process.env, NODE_V8_COVERAGE: '' };
  const { status } = spawnSync(process.execPath, [tool, 'report', ...scope, ...all, ...output], {
    env,
    stdio: 'ignore',
  });
  if (status === 0) announce({ event: 'report', holds: 'coverage', path: path.join(folder, 'coverage-final.json') });
}

/** c8 and nyc keep their raw data, so a report for us can be made afterwards and the project's reports stay as set. */
export function attach(tool: string): void {
  const words = process.argv.slice(2);
  if (isPartial) deferMinimum(tool, words);
  if (settings.coverage === 'off' || SUBCOMMANDS.includes(words[0] ?? '')) return;
  process.on('exit', () => writeReport(tool, words));
}
