import { parseArgs } from 'node:util';
import { UsageError } from '../model/problem.js';
import { choice } from '../model/value-types.js';
import type { Layer } from './layer.js';
import { allowedNames, nearMiss } from './suggest.js';
import { type NamedOption, OPTIONS } from './table.js';

/** The operands of each, and what it does. */
export const COMMANDS = {
  run: ['[files…]', 'Find the tests, run them, and say PASS or FAIL. The default.'],
  plan: ['[files…]', 'Show the commands that would run, and why. Runs nothing.'],
  init: ['', 'Print the workflow to use, and a config that keeps the test commands of your workflows.'],
  hunt: ['[files…]', 'Run the tests many times, in changing orders, to find flaky ones and their causes.'],
  report: ['[globs…]', 'Read existing result files, such as JUnit XML, and say PASS or FAIL. Runs nothing.'],
  fix: [
    '[files…]',
    'Try to fix simple failures, such as an outdated snapshot, at most three times each. It edits files.',
  ],
  merge: ['<folders…>', 'Join the results that several runs or shards wrote with --output-dir.'],
  check: ['', 'Exit 0 only if .test-gate.md records a full PASS of the files as they are now.'],
} as const;

const FORMAT = choice(['terminal', 'report', 'results', 'summary']);

/** Flags that choose how the CLI answers, and so are not options of a run. */
export const OUTPUT_FLAGS = {
  format: `What to print after a run: ${FORMAT.allowed}. The default is \`terminal\`.`,
  json: 'Print one JSON document on standard output, and all else on standard error.',
  write: 'With `init`, write the config. An existing one is never replaced.',
  help: 'Print this help.',
  version: 'Print the version.',
} as const;

export type Format = NonNullable<ReturnType<typeof FORMAT.parse>>;

export interface CommandLine {
  command: keyof typeof COMMANDS | 'help' | 'version';
  /** The command that help is wanted for. */
  topic?: keyof typeof COMMANDS;
  format: Format;
  given: Layer;
}

export const CLI_OPTIONS = OPTIONS.filter((option) => !option.actionOnly);
const FLAG_NAMES = [...CLI_OPTIONS.map(({ name }) => name), ...Object.keys(OUTPUT_FLAGS)];
const SWITCHES = ['json', 'write', 'help', 'version'];

const isCommand = (word: string): word is keyof typeof COMMANDS => Object.hasOwn(COMMANDS, word);
const optionNamed = (name: string): NamedOption | undefined => CLI_OPTIONS.find((option) => option.name === name);

/** Lets a yes-or-no flag stand alone: `--coverage` is `--coverage=true` unless a value follows. */
function withImpliedValues(argv: readonly string[]): string[] {
  return argv.map((word, index) => {
    const type = word.startsWith('--') ? optionNamed(word.slice(2))?.type : undefined;
    if (word === '--coverage' && /^\d+(\.\d+)?%?$/.test(argv[index + 1] ?? ''))
      throw new UsageError('--coverage takes no number.', `Did you mean \`--coverage-threshold ${argv[index + 1]}\`?`);
    const standsAlone = type?.allowed.includes('`true`') && type.parse(argv[index + 1] ?? '') === undefined;
    return standsAlone ? `${word}=true` : word;
  });
}

function tokenize(argv: readonly string[]): { values: Record<string, string>; positionals: string[] } {
  const options = Object.fromEntries(
    FLAG_NAMES.map((name) => [name, { type: SWITCHES.includes(name) ? ('boolean' as const) : ('string' as const) }]),
  );
  const { tokens, positionals } = parseArgs({ args: withImpliedValues(argv), options, strict: false, tokens: true });
  const values: Record<string, string> = {};
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    const name = token.rawName === '-h' ? 'help' : token.name;
    if (!FLAG_NAMES.includes(name))
      throw new UsageError(`There is no option ${token.rawName}.`, allowedNames(name, FLAG_NAMES, '--'));
    const tookAFlag = !token.inlineValue && token.value?.startsWith('--') && name !== 'args';
    if (!SWITCHES.includes(name) && (token.value === undefined || tookAFlag))
      throw new UsageError(`--${name} needs a value.`, `Allowed: ${(optionNamed(name)?.type ?? FORMAT).allowed}.`);
    const addsUp = optionNamed(name)?.type.isList || name === 'args' || name === 'coverage-threshold';
    if (!addsUp && name in values && values[name] !== (token.value ?? ''))
      throw new UsageError(
        `--${name} is given twice, and takes one value.`,
        'Keep one. For several, run once for each, or list `suites` in the config file.',
      );
    values[name] = addsUp && name in values ? `${values[name]}\n${token.value}` : (token.value ?? '');
  }
  return { values, positionals };
}

function commandOf(first: string, exists: (path: string) => boolean): keyof typeof COMMANDS | undefined {
  if (isCommand(first)) return first;
  if (exists(first) || !nearMiss(first, Object.keys(COMMANDS))) return undefined;
  throw new UsageError(`There is no command "${first}".`, allowedNames(first, Object.keys(COMMANDS)));
}

export function parseCommandLine(argv: readonly string[], exists: (path: string) => boolean): CommandLine {
  const { values, positionals } = tokenize(argv);
  const format = FORMAT.parse(values.format ?? 'terminal');
  if (!format)
    throw new UsageError(`"${values.format}" is not a valid value for --format.`, `Allowed: ${FORMAT.allowed}.`);
  const given = { values };
  if ('help' in values || positionals[0] === 'help')
    return { command: 'help', topic: positionals.find(isCommand), format, given };
  if ('version' in values) return { command: 'version', format, given };

  const named = commandOf(positionals[0] ?? '', exists);
  const command = named ?? 'run';
  const operands = positionals.slice(named ? 1 : 0);
  if ((command === 'check' || command === 'init') && operands.length > 0)
    throw new UsageError(`\`${command}\` takes no paths.`, 'Use --working-directory for another folder.');
  if ('write' in values && command !== 'init') throw new UsageError('--write works only with `init`.', 'Remove it.');
  if (command === 'fix' && ('output-dir' in values || /^(report|merge|hunt)/i.test(values.mode ?? '')))
    throw new UsageError(
      '`fix` runs the tests, and writes no result files.',
      'Remove `--mode` and `--output-dir`. `--json` gives its result, with the patches.',
    );
  if (/^failed/i.test(values.rerun ?? '') && !('output-dir' in values))
    throw new UsageError(
      '`--rerun failed` reads the previous attempt from `--output-dir`.',
      'Give the same `--output-dir` to both attempts.',
    );
  if (command === 'report' || command === 'merge' || command === 'hunt') values.mode = command;
  const list = command === 'report' ? 'reports' : command === 'merge' ? 'results' : 'files';
  values[list] = [values[list] ?? '', ...operands].join('\n');
  return { command, format, given };
}
