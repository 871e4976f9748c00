import path from 'node:path';
import { hasFlag, setArguments, withoutSwitches } from '../../hooks/arguments.cjs';
import { announce } from '../../hooks/events.cjs';
import { becomeProgram } from '../../hooks/programs.cjs';
import { detach, outputPath, settings } from '../../hooks/settings.cjs';
import { findInProject } from '../../javascript/hook/packages.cjs';

/** Mocha measures no coverage itself, so it is started again under the project's c8 or nyc. */
function restartUnderCoverageTool(): void {
  if (process.env.NODE_V8_COVERAGE || process.env.NYC_CONFIG) return;
  const tool = findInProject('c8/bin/c8.js') ?? findInProject('nyc/bin/nyc.js');
  if (!tool) {
    announce({ event: 'coverage-tool-missing', tool: 'c8' });
    return;
  }
  const [rawData, folder] = [outputPath('.raw'), outputPath('.coverage')];
  const flags = ['--reporter=text-summary', `--temp-directory=${rawData}`, `--report-dir=${folder}`];
  becomeProgram(process.execPath, [tool, ...flags, process.execPath, ...process.execArgv, ...process.argv.slice(1)]);
}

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
  const files = settings.soleRunner ? settings.files : [];
  // Mocha takes `--no-watch` for a flag of Node's, and starts a second process to apply it.
  setArguments(['--require', path.join(__dirname, 'plugin.cjs'), '--watch=false', ...words, ...files]);
}
