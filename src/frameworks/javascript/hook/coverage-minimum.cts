import { existsSync, readFileSync } from 'node:fs';
import { flagValues, hasFlag, setArguments, withoutSwitches } from '../../hooks/arguments.cjs';
import { ALL_COVERED, handOverMinimum } from '../../hooks/shard.cjs';

function configurationOf(tool: 'c8' | 'nyc'): Record<string, unknown> {
  const read = (file: string): Record<string, unknown> =>
    existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {};
  const files = [...(tool === 'c8' ? ['.c8rc', '.c8rc.json'] : []), '.nycrc', '.nycrc.json'];
  return { ...(read('package.json')[tool] as object), ...read(files.find(existsSync) ?? '') };
}

/** Turns off the minimum of c8 or nyc, where its flags or a JSON configuration show one. Any other stays in force. */
export function deferMinimum(entry: string, words: readonly string[]): void {
  const config = configurationOf(/c8\.js$/.test(entry) ? 'c8' : 'nyc');
  const isOn = (name: string): boolean => hasFlag(words, `--${name}`) || config[name] === true;
  const onlyChecks = words[0] === 'check-coverage';
  if (!onlyChecks && !isOn('check-coverage') && !isOn('100')) return;
  const given = Object.keys(ALL_COVERED).map((metric) => [
    metric,
    flagValues(words, `--${metric}`)[0] ?? config[metric] ?? (metric === 'lines' ? 90 : 0),
  ]);
  handOverMinimum(isOn('100') ? ALL_COVERED : Object.fromEntries(given), isOn('per-file'));
  if (onlyChecks) process.exit(0);
  const rest = withoutSwitches(words, '--check-coverage', '--100');
  rest.splice(Number(rest[0] === 'report'), 0, '--check-coverage=false', ...(config[100] ? ['--100=false'] : []));
  setArguments(rest);
}
