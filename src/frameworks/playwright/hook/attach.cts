import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import type { JSONReport } from '@playwright/test/reporter';
import { flagValues, hasFlag, setArguments, splitOperands, withoutOptions } from '../../hooks/arguments.cjs';
import { Checks } from '../../hooks/checks.cjs';
import { ask } from '../../hooks/programs.cjs';
import { escapeRegExp, isRequested, namePattern } from '../../hooks/selection.cjs';
import { detach, isNarrowed, keepsSelectionByChange, outputPath, settings } from '../../hooks/settings.cjs';

const SWITCH =
  /^(-x|--(headed|quiet|debug|forbid-only|fully-parallel|pass-with-no-tests|no-deps|last-failed|ignore-snapshots|fail-on-flaky-tests))$/;

/** The files that these words would run. Undefined if one cannot be loaded, which the run itself then reports. */
function listFiles(entry: string, words: readonly string[]): string[] | undefined {
  const file = outputPath('.json');
  const env = { ...process.env, PW_TEST_REPORTER: '', PLAYWRIGHT_JSON_OUTPUT_FILE: file };
  const flags = ['--list', '--reporter=json', '--pass-with-no-tests'];
  const args = [entry, 'test', ...withoutOptions(words, '--reporter'), ...flags];
  if (ask(process.execPath, args, { env }) === undefined) return undefined;
  const { config, suites }: JSONReport = JSON.parse(readFileSync(file, 'utf8'));
  return suites.map((suite) => path.resolve(config.rootDir, suite.file));
}

/** Playwright matches the project, the file and the titles, each with its tags. We show the project as `[name]`. */
function toSource(titles: readonly string[]): string {
  const [first = '', ...rest] = titles.map(escapeRegExp);
  const project = /^\\\[(.+)\\\]$/.exec(first)?.[1];
  return [project ? `(?:${first}|^\\s*${project}(?: .*)?)` : first, ...rest].join('(?: @\\S+)*(?: [›>] | |::)');
}

const countStreams = () => readdirSync(settings.eventsDirectory).filter((name) => name.endsWith('.events')).length;

/** The variable adds a reporter, where `--reporter` would displace the project's. It is not a documented one. */
function addReporter(): void {
  process.env.PW_TEST_REPORTER = path.join(__dirname, 'reporter.cjs');
  const before = countStreams();
  process.on('exit', (code) => {
    if (code === 0 && countStreams() === before) new Checks('Playwright').missing('`PW_TEST_REPORTER`', 'verdict');
  });
}

export function attach(entry: string): void {
  const [subcommand, ...given] = process.argv.slice(2);
  if (subcommand !== 'test' || hasFlag(given, '--list', '--help', '-h')) return;
  detach();
  addReporter();
  process.env.PLAYWRIGHT_HTML_OPEN = 'never';
  process.execArgv.push('--require', path.join(__dirname, 'console-errors.cjs'));
  let words = [...given, ...settings.args].filter((word) => !hasFlag([word], '--ui'));
  if (!keepsSelectionByChange)
    words = words.filter((word) => word !== '--last-failed' && !word.startsWith('--only-changed='));
  const pattern = namePattern(flagValues(words, '--grep', '-g')[0], { toSource });
  if (pattern) words = [...withoutOptions(words, '--grep', '-g'), `--grep=${pattern}`];
  if (settings.testTimeoutMs) words = [...withoutOptions(words, '--timeout'), `--timeout=${settings.testTimeoutMs}`];
  const listed = settings.shard && listFiles(entry, words);
  if (listed) [, words] = splitOperands(words, SWITCH);
  const chosen = listed ? listed.filter(isRequested) : settings.files;
  const files = chosen.map((file) => `${escapeRegExp(file.replaceAll('\\', '/'))}$`);
  // No path is matched by this, where no pattern at all would mean every file.
  if (listed && files.length === 0) files.push('^$');
  const flags = [...(isNarrowed || listed ? ['--pass-with-no-tests'] : []), ...(isNarrowed ? [] : ['--forbid-only'])];
  setArguments(['test', ...files, ...words, ...flags]);
}
