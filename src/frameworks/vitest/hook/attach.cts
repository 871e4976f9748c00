import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { flagValues, hasFlag, setArguments, splitAt, withoutSwitches } from '../../hooks/arguments.cjs';
import { ask } from '../../hooks/programs.cjs';
import { detach, outputPath, selectsFiles, settings } from '../../hooks/settings.cjs';
import { coverageTools } from '../../javascript/hook/packages.cjs';

const RUNS_NO_TESTS = ['--version', '-v', '--help', '-h', '--merge-reports', '--mergeReports'];
const DISPLACED = ['--watch', '-w', '--no-watch', '--run', '--ui', '--standalone', '--includeTaskLocation'];

function collectsCoverage(entry: string, words: readonly string[]): boolean {
  if (words.some((word) => /^--coverage(\.enabled)?(=true)?$/.test(word))) return true;
  const api = pathToFileURL(path.join(entry, '../dist/node.js')).href;
  const options = { config: flagValues(words, '--config', '-c')[0], root: flagValues(words, '--root', '-r')[0] };
  const args = [path.join(__dirname, 'collects-coverage.mjs'), api, JSON.stringify(options)];
  return ask(process.execPath, args, { env: { NODE_ENV: 'test', ...process.env, VITEST: 'true' } }) !== undefined;
}

function coverageFlags(entry: string, words: readonly string[]): string[] {
  if (settings.coverage !== 'on' || collectsCoverage(entry, words)) return [];
  const [tool, other] = coverageTools('@vitest/coverage-v8', '@vitest/coverage-istanbul');
  if (!tool) return [];
  const flags = ['--coverage.enabled', `--coverage.reportsDirectory=${outputPath('.coverage')}`];
  if (!other) flags.push(`--coverage.provider=${tool.replace('@vitest/coverage-', '')}`);
  // Vitest refuses a flag that is given twice.
  return flags.filter((flag) => !hasFlag(words, flag.split('=')[0] ?? ''));
}

export function attach(entry: string): void {
  const [given, passedOn] = splitAt([...process.argv.slice(2), ...settings.args], '--');
  if (['bench', 'list', 'init'].includes(given[0] ?? '') || hasFlag(given, ...RUNS_NO_TESTS)) return;
  detach();
  const words = withoutSwitches(given, ...DISPLACED);
  if (words[0] === 'watch' || words[0] === 'dev') words[0] = 'run';
  if (selectsFiles && !hasFlag(words, '--passWithNoTests', '--pass-with-no-tests')) words.push('--passWithNoTests');
  const seed = settings.order?.seed;
  if (seed !== undefined && !words.some((word) => word.startsWith('--sequence.s')))
    words.push('--sequence.shuffle', `--sequence.seed=${seed}`);
  const reporter = `--reporter=${path.join(__dirname, 'reporter.cjs')}`;
  setArguments([...words, ...coverageFlags(entry, words), '--run', reporter, ...passedOn]);
}
