import type { TestType } from './feature.js';
import type { Quarantined } from './guards.js';
import type { optionTable } from './option-table.js';

type Table = ReturnType<typeof optionTable>;
type Values = { [Key in keyof Table]: NonNullable<ReturnType<Table[Key]['type']['parse']>> };
type HasFallback = { default: string } | { type: { isList: true } };
type AlwaysSet = { [Key in keyof Table]: Table[Key] extends HasFallback ? Key : never }[keyof Table];

/** What the user asked for, validated and with defaults filled in. Times are in milliseconds. */
export type Options = Partial<Values> &
  Pick<Values, AlwaysSet | 'args' | 'coverageThreshold'> &
  Partial<Pick<Configuration, 'quarantine'>>;
export type OptionKey = keyof Table;
export type Mode = Options['mode'];
export type Diagnostic = Options['diagnostics'][number];

export const isFeatureGate = ({ feature, testTypes }: Options): boolean =>
  feature !== undefined || testTypes.length > 0;

/** Whether a run may pass in spite of a failure, other than one that it expects. */
export const mayExcuse = ({ retries, rerun, failOn, quarantine = [] }: Options): boolean =>
  retries > 0 || rerun === 'failed' || failOn === 'new' || quarantine.some(({ daysLeft }) => daysLeft >= 0);

/** A narrowed run says nothing about the tests that it left out. With `expect: green`, all run, and the selection is only checked. */
export const isNarrowed = (options: Options): boolean =>
  options.expect !== 'green' &&
  (options.mode === 'targeted' ||
    isFeatureGate(options) ||
    options.files.length + options.filter.length + options.tag.length > 0);

const SELECTING_FLAGS = [
  // By name.
  /^--?(t|g|run|skip|f?grep|grep-invert|filter(-\w+)?|(plain-)?name|tests|example|deselect)(=|$)|^-k|^-Dtest=/,
  // By tag.
  /^(-m(?!od|em|san|utex)|-short$|--(exclude-)?(tags?|group)(=|$))/,
  // By file or project.
  /^--(ignore(-glob)?|exclude|spec|dir|lib|package|project|testsuite|(select|ignore)-?projects)(=|$)/i,
  /^--test-?(name|skip|path)-?(ignore-?)?patterns?(=|$)/i,
  // By what has happened before.
  /^--(shard|changed(-?since)?|only-?(changed|failures)|lf|last-failed|sw|stepwise)(=|$)/i,
];
/** A flag whose value is a path that has no say in which tests run. */
const TAKES_A_PATH = /^--?(cov|[\w.-]*(file|profile|pkg|xml|html|config|report|reporter|directory|output-?dir))$/i;
const TEST_PATH = /.[._/](test|spec)s?\b|^(\.\/)?(test|spec)s?[_/]/i;

/** Whether `args` looks as if it chose among the tests, which only the runner could tell for sure. */
export const selectsByArgs = ({ args }: Pick<Options, 'args'>): boolean =>
  args.some((word, place) => {
    if (word.startsWith('-')) return SELECTING_FLAGS.some((flag) => flag.test(word));
    const before = args[place - 1] ?? '';
    const mayBeValue = /^-[^=]*$/.test(before) && !word.includes('/') && !TEST_PATH.test(word);
    return !mayBeValue && !TAKES_A_PATH.test(before);
  });

/** A gate file vouches for the whole repository, or says that it only read reports. */
export const writesGateFile = (options: Options): boolean =>
  ['full-suite', 'report', 'merge'].includes(options.mode) && !isNarrowed(options) && !options.shard;

export interface ConfiguredSuite {
  name: string;
  directory: string;
  build?: string;
  env: Record<string, string>;
  /** The options that it sets for itself. Its paths start from its folder. */
  own: Partial<Options>;
}

/** The options as they hold for one suite. Its `args` come before those of the run, and its selection gives way to the run's. */
export function optionsOf({ own }: Partial<Pick<ConfiguredSuite, 'own'>>, options: Options): Options {
  if (!own) return options;
  const orOwn = (key: 'filter' | 'tag'): string[] => (options[key].length > 0 ? options[key] : (own[key] ?? []));
  return {
    ...options,
    ...own,
    args: [...(own.args ?? []), ...options.args],
    filter: orOwn('filter'),
    tag: orOwn('tag'),
  };
}

/** What the config file says, beyond options. */
export interface Configuration {
  suites: ConfiguredSuite[];
  /** Globs of the folders in which nothing is detected, and of the files whose tests need not run. */
  exclude: string[];
  /** `{feature}` in them stands for the feature's name. */
  types: TestType[];
  quarantine: Quarantined[];
}
