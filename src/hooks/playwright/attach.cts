import path from 'node:path';
import { flagValues, hasFlag, setArguments, withoutOptions, withoutSwitches } from '../shared/arguments.cjs';
import { detach } from '../shared/environment.cjs';
import { escapeRegExp, namePattern } from '../shared/selection.cjs';
import { isNarrowed, settings } from '../shared/settings.cjs';

export function attach(): void {
  const [subcommand, ...given] = process.argv.slice(2);
  if (subcommand !== 'test' || hasFlag(given, '--list', '--help', '-h')) return;
  detach();
  // This adds a reporter, where `--reporter` would displace the project's.
  process.env.PW_TEST_REPORTER = path.join(__dirname, 'reporter.cjs');
  process.env.PLAYWRIGHT_HTML_OPEN = 'never';
  process.execArgv.push('--require', path.join(__dirname, 'console-errors.cjs'));
  let words = withoutSwitches([...given, ...settings.args], '--ui');
  const pattern = namePattern(flagValues(words, '--grep', '-g')[0]);
  if (pattern) words = [...withoutOptions(words, '--grep', '-g'), `--grep=${pattern}`];
  if (settings.testTimeoutMs) words = [...withoutOptions(words, '--timeout'), `--timeout=${settings.testTimeoutMs}`];
  const files = settings.files.map((file) => `${escapeRegExp(file.replaceAll('\\', '/'))}$`);
  setArguments(['test', ...files, ...words, isNarrowed ? '--pass-with-no-tests' : '--forbid-only']);
}
