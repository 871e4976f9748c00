import path from 'node:path';
import { parseDocument } from 'yaml';
import type { TestType } from '../model/feature.js';
import type { Quarantined } from '../model/guards.js';
import type { Configuration, ConfiguredSuite } from '../model/options.js';
import { UsageError } from '../model/problem.js';
import type { Repository } from '../model/repository.js';
import { entriesIn } from '../support/files.js';
import { toPosix } from '../support/paths.js';
import { quote } from '../support/quote.js';
import { firstLine, messageOf } from '../support/text.js';
import { type Fields, isFields } from '../support/values.js';
import { FOR_OUR_COMMAND } from './conflicts.js';
import { givenIn, type Layer } from './layer.js';
import { chosenValues } from './resolve.js';
import { allowedNames } from './suggest.js';
import { OPTIONS, optionsNamed } from './table.js';

export const CONFIG_FILES = ['.github/test-runner.yml', '.github/test-runner.yaml'];

const NEAR_NAME = /^(\.github\/)?\.?test[-_. ]?runner(rc|\.config)?(\.(ya?ml|json|toml))+$/i;

/** The config file, if there is one. One under a near name is refused, since its gates would be passed over. */
export function configFileIn(repository: Repository): string | undefined {
  const names = ['', '.github/'].flatMap((folder) =>
    entriesIn(path.join(repository.root, folder)).map(({ name }) => folder + name),
  );
  const [file, twin] = CONFIG_FILES.filter((name) => repository.exists(name));
  const near = file ? undefined : names.find((name) => NEAR_NAME.test(name));
  if (twin) refuse(twin, `and ${file} both exist, but only one is read`, `Move its keys into ${file}.`);
  if (near)
    refuse(
      near,
      'looks like a config file, but is not read under that name',
      `Write it as YAML in ${CONFIG_FILES[0]}. If it is another tool's, add an empty file of that name.`,
    );
  return file;
}

/** The file is found from the working directory, and so cannot choose it. */
export const CONFIG_OPTIONS = OPTIONS.filter(
  ({ name, contextDefault, reporter }) => name !== 'working-directory' && !contextDefault && reporter !== 'only',
);

/** The keys of a suite, beside the options in `SUITE_OPTIONS`. */
export const SUITE_KEYS = {
  name: 'Shown in every output. Each suite needs its own.',
  directory: "Relative to the repository's root, which is the default.",
  build: 'A shell line to run first, within ten minutes. If it fails, the suite is not run.',
  env: 'More variables for the build step and the tests.',
};
export const SUITE_OPTIONS = optionsNamed(
  ...[
    'command',
    'shell',
    'framework',
    'args',
    'files',
    'filter',
    'tag',
    'timeout',
    'test-timeout',
    'retries',
    'min-tests',
  ],
  ...['reports', 'coverage', 'coverage-files', 'server', 'server-url', 'container'],
  ...['project', 'target-framework', 'no-build', 'diagnostics'],
);

/** The keys of a type of tests. In each, `{feature}` stands for the feature's name. */
export const TYPE_KEYS = {
  name: 'As `test-types` gives it.',
  title: 'Its heading in the results.',
  paths: "Folders or globs of its test files, from the repository's root.",
  expected: 'The files to name if it has no tests.',
  when: 'Folders or globs. It runs only if one of them or of its tests has changed, or the change is not known.',
  build: "A shell line to run first, in the repository's root. If it fails it is tried once more.",
};

export const QUARANTINE_KEYS = {
  test: "The test's name, as a failure shows it.",
  file: "Its file, from the repository's root.",
  until: 'The last day, in UTC, on which its failure does not block. Required.',
  reason: 'Why, for those who read the file.',
};

const SUITE_NAMES = [...Object.keys(SUITE_KEYS), ...SUITE_OPTIONS.map(({ name }) => name)];
const TOP_NAMES = [...CONFIG_OPTIONS.map(({ name }) => name), 'exclude', 'quarantine', 'suites', 'types'];

function refuse(file: string, what: string, suggestion: string): never {
  throw new UsageError(`${file} ${what}.`, suggestion);
}

function fieldsOf(value: unknown, known: readonly string[], file: string, what: string): Fields {
  if (!isFields(value)) refuse(file, `has ${what} that is not a mapping`, 'Write it as lines of `key: value`.');
  const unknown = Object.keys(value).find((key) => !known.includes(key));
  return unknown === undefined ? value : refuse(file, `has no key \`${unknown}\``, allowedNames(unknown, known));
}

function listAt(fields: Fields, noun: 'suite' | 'type', file: string): readonly unknown[] {
  const list = fields[`${noun}s`] || [];
  if (Array.isArray(list)) return list;
  refuse(file, `has \`${noun}s\` that are not a list`, `Start each ${noun} with \`- name:\`.`);
}

/** A value as it would be typed as an input. */
function typed(value: unknown): string | undefined {
  if (Array.isArray(value)) return value.map(typed).join('\n');
  if (isFields(value)) return typed(Object.entries(value).map(([key, inner]) => `${key}=${typed(inner)}`));
  return value === undefined ? undefined : String(value);
}

/** An item of a list is one argument, unless it starts with a flag and a space, or has quotes of its own. */
const asWords = (item: unknown): string | undefined =>
  typeof item === 'string' && /\s/.test(item) && !/^(-[^\s=]*\s|["'])|^\S*=["']/.test(item) ? quote(item) : typed(item);

const layerOf = (fields: Fields, file: string): Layer => ({
  file,
  values: Object.fromEntries(
    Object.entries(fields).map(([key, value]) => [
      key,
      typed(key === 'args' && Array.isArray(value) ? value.map(asWords) : value),
    ]),
  ),
});

function suiteOf(entry: unknown, file: string): ConfiguredSuite {
  const fields = fieldsOf(entry, SUITE_NAMES, file, 'a suite');
  const layer = layerOf(fields, file);
  const { name, directory = '.', build } = layer.values;
  if (!name) refuse(file, 'has a suite without a name', 'Give each suite a `name`.');
  const folder = path.posix.normalize(toPosix(directory)).replace(/(.)\/$/, '$1');
  const remedy = "Give its `directory` relative to the repository's root.";
  if (/^(\/|\.\.(\/|$)|\w:)/.test(folder)) refuse(file, `puts the suite "${name}" outside of the repository`, remedy);
  if (fields.env && !isFields(fields.env))
    refuse(file, `has an \`env\` in "${name}" that is not a mapping`, 'Write it as lines of `NAME: value`.');
  const env = Object.fromEntries(Object.entries(fields.env || {}).map(([key, value]) => [key, typed(value) ?? '']));
  const given = SUITE_OPTIONS.filter((option) => givenIn(layer, option.name) !== undefined);
  const overruled = layer.values.command && given.find((option) => FOR_OUR_COMMAND.includes(option.name));
  if (overruled)
    refuse(
      file,
      `gives "${name}" a \`command\`, on which \`${overruled.name}\` has no effect`,
      'Remove one of the two.',
    );
  return { name, directory: folder, build: build || undefined, env, own: chosenValues(given, [layer]) };
}

const pathsIn = (value: unknown): string[] =>
  (typed(value) ?? '')
    .split('\n')
    .map((line) => toPosix(line.trim()).replace(/^\.\/|\/(\*\*)?$/g, ''))
    .filter(Boolean);

function typeOf(given: unknown, file: string): TestType {
  const fields = fieldsOf(given, Object.keys(TYPE_KEYS), file, 'a type');
  const [name, command, paths] = [typed(fields.name), typed(fields.build), pathsIn(fields.paths)];
  if (!name || paths.length === 0)
    refuse(file, 'has a type without a name or paths', 'Give each type a `name`, and the `paths` of its tests.');
  return {
    name,
    title: typed(fields.title) || name,
    paths,
    expected: pathsIn(fields.expected),
    when: pathsIn(fields.when),
    build: command ? [{ directory: '.', command }] : [],
  };
}

const DAY_MS = 86_400_000;

function quarantinedOf(given: unknown, file: string): Quarantined {
  const {
    test,
    file: place,
    until = '',
    reason,
  } = layerOf(fieldsOf(given, Object.keys(QUARANTINE_KEYS), file, 'an entry of `quarantine`'), file).values;
  if (!test)
    refuse(file, 'has an entry of `quarantine` without a `test`', "Give the test's name, as a failure shows it.");
  const parts = /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)$/.exec(until.trim())?.slice(1);
  const day = parts?.map((part) => part.padStart(2, '0')).join('-') ?? '';
  if (new Date(day).toJSON()?.slice(0, 10) !== day)
    refuse(
      file,
      `quarantines "${test}" ${until ? `with an \`until\` that is no date, "${until}"` : 'without an `until`'}`,
      'Give the last day of the quarantine with its year first, as in `until: 2027-03-31`.',
    );
  const daysLeft = (Date.parse(day) + DAY_MS - Date.now()) / DAY_MS;
  return { test, file: pathsIn(place)[0], until: day, reason, daysLeft };
}

function parseYaml(file: string, text: string): unknown {
  try {
    // With this schema every value stays the text that was typed: `1.10` and `off` alike.
    const document = parseDocument(text.replace(/\r\n?/g, '\n'), { schema: 'failsafe', merge: true });
    const [fault] = [...document.errors, ...document.warnings];
    if (fault) throw fault;
    return document.toJS();
  } catch (cause) {
    const remedy = 'Fix the file. A glob that starts with `*` or `!`, or has a `{`, needs quotes.';
    refuse(file, `is not valid YAML: ${firstLine(messageOf(cause)).replace(/:$/, '')}`, remedy);
  }
}

export function readConfigFile(file: string, text: string): { layer: Layer; configuration: Configuration } {
  const fields = fieldsOf(parseYaml(file, text) || {}, TOP_NAMES, file, 'a content');
  const suites = listAt(fields, 'suite', file).map((suite) => suiteOf(suite, file));
  const twice = suites.find(({ name }, index) => suites.findIndex((other) => other.name === name) < index);
  if (twice) refuse(file, `has two suites named "${twice.name}"`, 'Give each suite a name of its own.');
  const types = listAt(fields, 'type', file).map((type) => typeOf(type, file));
  const quarantine = [fields.quarantine || []].flat().map((entry) => quarantinedOf(entry, file));
  return {
    layer: layerOf(fields, file),
    configuration: { suites, exclude: pathsIn(fields.exclude), types, quarantine },
  };
}
