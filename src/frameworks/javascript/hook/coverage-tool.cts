import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { flagValues, hasFlag, setArguments, withoutSwitches } from '../../hooks/arguments.cjs';
import { announce } from '../../hooks/events.cjs';
import { detach, isPartial, outputPath, settings } from '../../hooks/settings.cjs';
import { handOverMinimum } from '../../hooks/shard.cjs';

/** The flags that decide what c8 or nyc counts. The rest comes from the project's configuration. */
const SCOPE = ['--include', '-n', '--exclude', '-x', '--extension', '-e', '--src', '--config', '--nycrc-path'];
const SUBCOMMANDS = ['report', 'check-coverage', 'instrument', 'merge'];

function configurationOf(tool: 'c8' | 'nyc'): Record<string, unknown> {
  const read = (file: string) => (existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {});
  const files = [...(tool === 'c8' ? ['.c8rc', '.c8rc.json'] : []), '.nycrc', '.nycrc.json'];
  return { ...read('package.json')[tool], ...read(files.find(existsSync) ?? '') };
}

/** Turns off the minimum of c8 or nyc, where its flags or a JSON configuration show one. Any other stays in force. */
function deferMinimum(entry: string, words: readonly string[]): void {
  const config = configurationOf(/c8\.js$/.test(entry) ? 'c8' : 'nyc');
  const isOn = (name: string): boolean => hasFlag(words, `--${name}`) || config[name] === true;
  const onlyChecks = words[0] === 'check-coverage';
  if (!onlyChecks && !isOn('check-coverage') && !isOn('100')) return;
  const minimumOf = (metric: string) =>
    flagValues(words, `--${metric}`)[0] ?? config[metric] ?? (metric === 'lines' ? 90 : 0);
  handOverMinimum((metric) => (isOn('100') ? 100 : minimumOf(metric)), isOn('per-file'));
  if (onlyChecks) process.exit(0);
  const rest = withoutSwitches(words, '--check-coverage', '--100');
  rest.splice(Number(rest[0] === 'report'), 0, '--check-coverage=false', ...(config[100] ? ['--100=false'] : []));
  setArguments(rest);
}

function writeReport(tool: string, words: readonly string[]): void {
  const nyc = process.env.NYC_CONFIG && JSON.parse(process.env.NYC_CONFIG);
  const rawData = nyc ? (nyc.tempDirectory ?? nyc.tempDir) : process.env.NODE_V8_COVERAGE;
  const folder = outputPath('.coverage');
  if (!rawData) return;
  const scope = SCOPE.flatMap((flag) => flagValues(words, flag).flatMap((value) => [flag, value]));
  const all = words.includes('--all') ? ['--all'] : [];
  const output = ['--reporter=json', `--report-dir=${folder}`, `--temp-directory=${rawData}`, '--check-coverage=false'];
  detach();
  const options = { env: { ...process.env, NODE_V8_COVERAGE: '' }, stdio: 'ignore' } as const;
  const { status } = spawnSync(process.execPath, [tool, 'report', ...scope, ...all, ...output], options);
  if (status === 0) announce({ event: 'report', holds: 'coverage', path: path.join(folder, 'coverage-final.json') });
}

/** c8 and nyc keep their raw data, so a report for us can be made afterwards and the project's reports stay as set. */
export function attach(tool: string): void {
  const words = process.argv.slice(2);
  if (isPartial) deferMinimum(tool, words);
  if (SUBCOMMANDS.includes(words[0] ?? '')) return;
  // nyc rewrites the source, and without a map every frame in it is at a wrong line.
  if (/nyc\.js$/.test(tool) && words.length > 0 && !hasFlag(words, '--produce-source-map'))
    setArguments(['--produce-source-map=true', ...process.argv.slice(2)]);
  if (settings.coverage !== 'off') process.on('exit', () => writeReport(tool, words));
}
