import { CLI_OPTIONS, COMMANDS, OUTPUT_FLAGS } from './flags.js';

type Command = keyof typeof COMMANDS;

const INDENT = 24;
const WRAP = /\S.{0,73}(?=\s|$)|\S+/g;

const GROUPS = {
  'Which tests':
    'working-directory mode files filter tag framework command args browser-tests shard base affected-ignore',
  'How they run': 'timeout test-timeout parallel shell container server server-url',
  'Flaky tests': 'retries rerun repeat seed',
  'What fails the run': 'min-tests if-no-tests fail-on guard expect outcome allowed-skips needs',
  'Reports and coverage': 'reports results coverage coverage-files coverage-threshold',
  '.NET': 'project target-framework no-build diagnostics',
  'Features and fixes': 'feature test-types require-tests generate-command fix-command',
  Output: 'output-dir history name format json write',
};

const SELECTING = 'working-directory files filter tag framework command args browser-tests project target-framework';
const RUNNING = `${SELECTING} timeout test-timeout parallel shell container server server-url no-build reports format json`;

/** For each command an example, and the options that it is mostly given. `run` has all but those that only others take. */
const PAGES: Record<Command, [example: string, options?: string]> = {
  run: ['test-runner test/cart.test.js --filter discount'],
  plan: [
    'test-runner plan --mode affected --base main',
    `${SELECTING} mode base affected-ignore shard history feature test-types json`,
  ],
  init: ['test-runner init --write', 'working-directory write json'],
  hunt: ['test-runner hunt --repeat 20', `${RUNNING} repeat seed min-tests output-dir name`],
  report: [
    "test-runner report 'build/test-results/**/*.xml'",
    'working-directory reports outcome test-timeout min-tests fail-on base coverage coverage-files coverage-threshold output-dir history name format json',
  ],
  fix: ['test-runner fix test/cart.test.js', `${RUNNING} feature test-types fix-command`],
  merge: [
    'test-runner merge out/shard-1 out/shard-2',
    'working-directory results needs allowed-skips min-tests guard coverage-threshold output-dir history name format json',
  ],
  check: ['test-runner check', 'working-directory json'],
};
const NOT_FOR_RUN = ['repeat', 'seed', 'allowed-skips', 'needs', 'results', 'write', 'fix-command'];

function entry(term: string, text: string): string {
  const lines = text.replaceAll('`', '').match(WRAP) ?? [];
  return `  ${term}`.padEnd(INDENT) + lines.join(`\n${' '.repeat(INDENT)}`);
}

const DESCRIPTIONS = new Map<string, string>([
  ...CLI_OPTIONS.map(({ name, description, type, default: fallback }) => {
    const allowed = type.isList ? 'May be repeated.' : `Takes ${type.allowed}.`;
    return [name, `${description} ${allowed}${fallback ? ` Default: ${fallback}` : ''}`] as const;
  }),
  ...Object.entries(OUTPUT_FLAGS),
]);

const EXIT_CODES = 'Exit codes: 0 for PASS or NOT_CONFIGURED, 1 for FAIL, 2 for a usage error.';

function pageOf(command: Command): string[] {
  const [[operands, description], [example, options]] = [COMMANDS[command], PAGES[command]];
  const isTaken = (name: string): boolean => options?.split(' ').includes(name) ?? !NOT_FOR_RUN.includes(name);
  const groups = Object.entries(GROUPS).flatMap(([title, names]) => {
    const own = names.split(' ').filter(isTaken);
    return own.length > 0
      ? ['', `${title}:`, ...own.map((name) => entry(`--${name}`, DESCRIPTIONS.get(name) ?? ''))]
      : [];
  });
  return [
    `Usage: test-runner ${command} ${operands}`.trimEnd(),
    '',
    description,
    '',
    'Example:',
    `  ${example}`,
    ...groups,
    '',
    'Messages name an option without its dashes: `working-directory` is --working-directory.',
  ];
}

const overview = (): string[] => [
  'Usage: test-runner [command] [options]',
  '',
  'Commands:',
  ...Object.entries(COMMANDS).map(([name, [operands, description]]) => entry(`${name} ${operands}`, description)),
  '',
  'Options:',
  entry('--help', 'Print this help. After a command, as in `test-runner run --help`, its options.'),
  entry('--version', OUTPUT_FLAGS.version),
];

/** Without a command, the list of them. */
export const helpText = (command: Command | undefined): string =>
  [...(command ? pageOf(command) : overview()), '', EXIT_CODES].join('\n');
