import { existsSync, readFileSync } from 'node:fs';
import { flagValues, hasFlag, setArguments, withoutOptions, withoutSwitches } from '../../hooks/arguments.cjs';
import { settings } from '../../hooks/settings.cjs';
import { attachToBuilder } from './builder.cjs';

export function attach(): void {
  const [subcommand, ...given] = process.argv.slice(2);
  if (!['test', 't'].includes(subcommand ?? '') || hasFlag(given, '--help')) return;
  let words = withoutSwitches([...given, ...settings.args], '--watch', '--no-watch');
  const config = existsSync('angular.json') ? readFileSync('angular.json', 'utf8') : '';
  for (const [name, value] of Object.entries(attachToBuilder(config, flagValues(words, '--reporters')))) {
    const flag = `--${name}`;
    if (Array.isArray(value)) words = [...withoutOptions(words, flag), ...value.map((each) => `${flag}=${each}`)];
    else if (!hasFlag(words, flag)) words.push(flag);
  }
  setArguments(['test', ...words, '--watch=false']);
}
