import path from 'node:path';
import { hasFlag, setArguments, withoutSwitches } from '../../hooks/arguments.cjs';
import { detach, settings } from '../../hooks/settings.cjs';
import { isLong } from '../../hooks/word-list.cjs';
import { restartUnderCoverageTool } from '../../javascript/hook/packages.cjs';

export function attach(entry: string): void {
  const given = process.argv.slice(2);
  if (given[0] === 'init' || hasFlag(given, '--version', '-V', '--help', '-h')) return;
  if (settings.coverage === 'on') restartUnderCoverageTool();
  detach();
  // Mocha hands `--require` on to the processes that it starts, and those need to know which Mocha is meant.
  process.env.TEST_RUNNER_MOCHA = path.join(entry, '../..');
  const words = withoutSwitches([...given, ...settings.args], '--watch', '-w');
  // What a test that timed out was waiting for would keep Mocha alive.
  if (settings.testTimeoutMs) words.push('--exit');
  // Mocha may start Node again with these words, so of a long list the plugin adds the rest.
  const files = settings.soleRunner ? settings.files.slice(0, isLong(settings.files) ? 1 : undefined) : [];
  // Mocha takes `--no-watch` for a flag of Node's, and starts a second process to apply it.
  // A `.mocharc.js` that reads the arguments would take a value in a word of its own for a test file.
  setArguments([`--require=${path.join(__dirname, 'plugin.cjs')}`, '--watch=false', ...words, ...files]);
}
