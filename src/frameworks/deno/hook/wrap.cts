import { existsSync } from 'node:fs';
import path from 'node:path';
import { flagValues, hasFlag, splitAt, splitOperands, withoutOptions } from '../../hooks/arguments.cjs';
import { runReadingStderr } from '../../hooks/console.cjs';
import { splitStack } from '../../hooks/errors.cjs';
import { EventStream } from '../../hooks/events.cjs';
import { ask } from '../../hooks/programs.cjs';
import { chosenFiles, covers, escapeRegExp, filesWithin, namePattern, titlesOf } from '../../hooks/selection.cjs';
import { outputPath, settings } from '../../hooks/settings.cjs';
import { isInShard } from '../../hooks/shard.cjs';
import { inTurns, partsFor } from '../../hooks/turns.cjs';

const KEPT_TEXT = 1 << 15;
const KEPT_ERRORS = 100;
const TEST_FILE = /([\\/._]test|[\\/]__tests__[\\/].*)\.(tsx?|jsx?|m[jt]s)$/;
const SWITCH =
  /^(?!(-c|--(config|filter|junit-path|reporter|import-map|cert|location|seed|ext|conditions|preload|import|require))$)/;

/** Deno's JUnit report leaves out an error that no test has caught. Only its closing summary has it. */
class Summary {
  private readonly started = new Set<string>();
  private errors: { file: string; text: string }[] = [];
  private open?: { text: string };
  private isWhole = false;

  read(line: string): void {
    const started = /^running [1-9]\d* tests? from (.+)$/.exec(line)?.[1];
    const file = /^(.+) \(uncaught error\)$/.exec(line)?.[1];
    if (started) this.started.add(started);
    // An earlier summary is that of a run which a test has started.
    else if (line === ' ERRORS ') [this.errors, this.open] = [[], undefined];
    else if (/^FAILED \| \d+ passed/.test(line)) this.isWhole = true;
    else if (line.startsWith('This error was not caught from a test') || line === ' FAILURES ') this.open = undefined;
    else if (file && this.errors.length < KEPT_ERRORS && !this.errors.some((known) => known.file === file))
      this.open = this.errors[this.errors.push({ file, text: '' }) - 1];
    else if (this.open) this.open.text = `${this.open.text}${line}\n`.slice(0, KEPT_TEXT);
  }

  /** For a run that has failed. */
  announce(events: EventStream): void {
    for (const { file, text } of this.errors) {
      const error = splitStack(text.replace(/^error: (\(in promise\) )?/, '').trim());
      events.error(this.started.has(file) ? 'unhandled' : 'load', error, path.resolve(file));
    }
    if (!this.isWhole)
      events.write({ event: 'inexcusable', why: "Deno's `--reporter` does not show errors outside of tests" });
  }
}

/** Deno selects among top-level tests only, and its patterns cannot look ahead. */
function filterFlags(): string[] {
  const filters = settings.filters.map((filter) => escapeRegExp(titlesOf(filter)[0] ?? '')).join('|');
  const tags = settings.tags.map((tag) => `@${escapeRegExp(tag)}\\b`).join('|');
  const pattern = filters && tags ? `(${filters}).*(${tags})|(${tags}).*(${filters})` : filters || tags;
  return pattern ? [`--filter=/(?i)${pattern}/`] : [];
}

function ofOtherShards(): string[] {
  const { owners = {}, root = '' } = settings.shard ?? {};
  const files = Object.keys(owners).map((unit) => path.join(root, unit));
  return files.filter((file) => !isInShard(file)).map((file) => path.relative('.', file));
}

/** Deno finds its own files, less those of the other shards. */
function shardFlags(given: readonly string[], others: readonly string[]): string[] {
  if (!settings.shard) return [];
  const own = flagValues(given, '--ignore').join(',') || process.env.TEST_RUNNER_DENO_EXCLUDED;
  const ignored = [...(own ? [own] : []), ...others];
  return ['--permit-no-files', ...(ignored.length > 0 ? [`--ignore=${ignored.join(',')}`] : [])];
}

async function runTests(
  given: readonly string[],
  passedOn: readonly string[],
  others: readonly string[],
): Promise<number> {
  const events = new EventStream('deno');
  const selection = filterFlags();
  const report = flagValues(given, '--junit-path')[0] ?? outputPath('.xml');
  const rawData = settings.coverage === 'on' && !hasFlag(given, '--coverage') ? outputPath('.raw') : undefined;
  const displaced = ['--junit-path', ...(selection.length > 0 ? ['--filter'] : [])];
  const words = withoutOptions(given, ...displaced).filter(
    (word) => !hasFlag([word], '--watch', ...(settings.shard ? ['--ignore'] : [])),
  );
  const args = [...words, ...selection, `--junit-path=${report}`, ...shardFlags(given, others)];
  if (rawData) args.push(`--coverage=${rawData}`);
  let said = '';
  const summary = new Summary();
  const onError = (line: string): void => {
    if (line.startsWith('error: Test failed because the "only" option')) events.write({ event: 'only' });
    if (said || /^(error: |TS\d+ )/.test(line)) said = `${said}${line}\n`.slice(0, KEPT_TEXT);
  };
  const code = await runReadingStderr('deno', ['test', ...args, ...passedOn], onError, (line) => summary.read(line));
  if (existsSync(report)) {
    events.write({ event: 'report', holds: 'results', path: report, selected: namePattern()?.source, nesting: ' > ' });
    if (code !== 0) summary.announce(events);
  } else if (!said.includes('No test modules found')) {
    const kind = /could not be parsed|Type checking failed|SyntaxError/.test(said) ? 'compile' : 'load';
    events.error(kind, splitStack(said.trim()));
  }
  const lcov = outputPath('.lcov');
  if (rawData && ask('deno', ['coverage', rawData, '--lcov', `--output=${lcov}`]) !== undefined)
    events.write({ event: 'report', holds: 'coverage', path: lcov });
  events.end();
  return code;
}

export function wrap([subcommand, ...rest]: string[]): boolean {
  if (subcommand !== 'test' || hasFlag(rest, '--help', '-h', '--no-run')) return false;
  const [given, passedOn] = splitAt(rest, '--');
  const words = [...given, ...settings.args];
  const [paths, flags] = splitOperands(words, SWITCH);
  const others = ofOtherShards();
  if (settings.files.length === 0 && partsFor('deno', others).length === 1) {
    void inTurns('deno', [], () => runTests(words, passedOn, others));
    return true;
  }
  // Where the others are too many to name, a shard names its own.
  const isGiven = (file: string): boolean => paths.length === 0 || paths.some((given) => covers(given, file));
  const files =
    settings.files.length > 0 ? filesWithin(paths).filter(isInShard) : chosenFiles(TEST_FILE).filter(isGiven);
  if (files.length === 0) new EventStream('deno').end();
  else
    void inTurns('deno', files, (part, isFirst) =>
      runTests([...(isFirst ? flags : withoutOptions(flags, '--junit-path')), ...part], passedOn, []),
    );
  return true;
}
