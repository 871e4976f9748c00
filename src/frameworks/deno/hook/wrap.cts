import { existsSync } from 'node:fs';
import path from 'node:path';
import {
  flagValues,
  hasFlag,
  splitAt,
  splitOperands,
  withoutOptions,
  withoutSwitches,
} from '../../hooks/arguments.cjs';
import { runReadingStderr } from '../../hooks/console.cjs';
import { splitStack } from '../../hooks/errors.cjs';
import { EventStream } from '../../hooks/events.cjs';
import { ask } from '../../hooks/programs.cjs';
import { escapeRegExp, filesWithin, namePattern, titlesOf } from '../../hooks/selection.cjs';
import { outputPath, settings } from '../../hooks/settings.cjs';
import { isInShard } from '../../hooks/shard.cjs';
import { Summary } from './summary.cjs';

const KEPT_TEXT = 1 << 15;
const SWITCH =
  /^(?!(-c|--(config|filter|junit-path|reporter|import-map|cert|location|seed|ext|conditions|preload|import|require))$)/;

/** Deno selects among top-level tests only, and its patterns cannot look ahead. */
function filterFlags(): string[] {
  const filters = settings.filters.map((filter) => escapeRegExp(titlesOf(filter)[0] ?? '')).join('|');
  const tags = settings.tags.map((tag) => `@${escapeRegExp(tag)}\\b`).join('|');
  const pattern = filters && tags ? `(${filters}).*(${tags})|(${tags}).*(${filters})` : filters || tags;
  return pattern ? [`--filter=/(?i)${pattern}/`] : [];
}

/** Deno finds its own files, less those of the other shards. */
function shardFlags(given: readonly string[]): string[] {
  const { shard } = settings;
  if (!shard) return [];
  const others = Object.keys(shard.owners)
    .map((unit) => path.join(shard.root, unit))
    .filter((file) => !isInShard(file));
  const own = flagValues(given, '--ignore').join(',') || process.env.TEST_RUNNER_DENO_EXCLUDED;
  const ignored = [...(own ? [own] : []), ...others.map((file) => path.relative('.', file))];
  return ['--permit-no-files', ...(ignored.length > 0 ? [`--ignore=${ignored.join(',')}`] : [])];
}

async function runTests(given: readonly string[], passedOn: readonly string[], events: EventStream): Promise<void> {
  const selection = filterFlags();
  const report = flagValues(given, '--junit-path')[0] ?? outputPath('.xml');
  const rawData = settings.coverage === 'on' && !hasFlag(given, '--coverage') ? outputPath('.raw') : undefined;
  const words = withoutOptions(
    withoutSwitches(given, '--watch', ...(settings.shard ? ['--ignore'] : [])),
    '--junit-path',
    ...(selection.length > 0 ? ['--filter'] : []),
  );
  const args = [
    ...words,
    ...selection,
    `--junit-path=${report}`,
    ...(rawData ? [`--coverage=${rawData}`] : []),
    ...shardFlags(given),
  ];
  let said = '';
  const summary = new Summary();
  const onError = (line: string): void => {
    if (line.startsWith('error: Test failed because the "only" option')) events.write({ event: 'only' });
    if (said || /^(error: |TS\d+ )/.test(line)) said = `${said}${line}\n`.slice(0, KEPT_TEXT);
  };
  const code = await runReadingStderr('deno', ['test', ...args, ...passedOn], onError, (line) => summary.read(line));
  process.exitCode = code;
  if (existsSync(report)) {
    events.write({ event: 'report', holds: 'results', path: report, selected: namePattern()?.source });
    if (code !== 0) summary.announce(events);
  } else if (!said.includes('No test modules found')) {
    events.error(
      /could not be parsed|Type checking failed|SyntaxError/.test(said) ? 'compile' : 'load',
      splitStack(said.trim()),
    );
  }
  const lcov = outputPath('.lcov');
  if (rawData && ask('deno', ['coverage', rawData, '--lcov', `--output=${lcov}`]) !== undefined)
    events.write({ event: 'report', holds: 'coverage', path: lcov });
  events.end();
}

export function wrap([subcommand, ...rest]: string[]): boolean {
  if (subcommand !== 'test' || hasFlag(rest, '--help', '-h', '--no-run')) return false;
  const [given, passedOn] = splitAt(rest, '--');
  const words = [...given, ...settings.args];
  const [paths, flags] = splitOperands(words, SWITCH);
  const files = filesWithin(paths);
  const events = new EventStream('deno');
  if (settings.files.length === 0) void runTests(words, passedOn, events);
  else if (files.length > 0) void runTests([...flags, ...files], passedOn, events);
  else events.end();
  return true;
}
