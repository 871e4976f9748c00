import { realpathSync, statSync } from 'node:fs';
import path from 'node:path';
import { isFeatureGate, type Options } from '../model/options.js';
import { UsageError } from '../model/problem.js';
import { clip, oneLine } from '../support/text.js';
import { type NamedOption, OPTIONS } from './table.js';
import { flag } from './value-types.js';

/** Option values from one source, as text, by the names that users write. */
export interface Layer {
  /** Where the values come from, if that is a file. */
  file?: string;
  values: Readonly<Record<string, string | undefined>>;
}

/** The percentage of lines that a feature gate with coverage asks for by default. */
const FEATURE_COVERAGE = 80;

const givenIn = (layer: Layer, name: string): string | undefined =>
  layer.values[name]?.trim() ? layer.values[name] : undefined;

export function chosenValue(option: NamedOption, layers: readonly Layer[]): unknown {
  const layer = layers.find((candidate) => givenIn(candidate, option.name) !== undefined);
  const text = layer ? givenIn(layer, option.name) : option.default;
  if (text === undefined) return option.type.isList ? [] : undefined;
  const value = option.type.parse(text);
  if (value !== undefined) return value;
  const where = layer?.file ? ` in ${layer.file}` : '';
  throw new UsageError(
    `"${clip(oneLine(text), 200)}" is not a valid value for \`${option.name}\`${where}.`,
    `Allowed: ${option.type.allowed}.`,
  );
}

export function workingDirectoryOf(given: Layer, cwd: string): string {
  const folder = givenIn(given, 'working-directory')?.trim() ?? '.';
  const absolute = path.resolve(cwd, folder);
  if (isFolder(absolute)) return realpathSync.native(absolute);
  throw new UsageError(
    `The \`working-directory\` "${folder}" is not a folder.`,
    `Give a path relative to ${cwd}, and check out the repository before this step.`,
  );
}

function isFolder(file: string): boolean {
  try {
    return statSync(file).isDirectory();
  } catch {
    return false;
  }
}

/** Leaves out of a file's layer what only makes sense together with something that a stronger layer has overruled. */
function withoutOverruled(layer: Layer, stronger: readonly Layer[]): Layer {
  const says = (name: string): string | undefined => stronger.map((other) => givenIn(other, name)).find(Boolean);
  const values = { ...layer.values };
  const framework = (text: string | undefined): string | undefined => text?.trim().toLowerCase();
  if (says('command')) values.framework = undefined;
  if (says('framework') && framework(says('framework')) !== framework(values.framework)) values.command = undefined;
  // A project's threshold is for its whole suite.
  if (/^\s*affected/i.test(says('mode') ?? values.mode ?? ''))
    values['coverage-threshold'] = /patch\s*[=:]\s*[\d.]+/i.exec(values['coverage-threshold'] ?? '')?.[0];
  const isPartial =
    says('files') ?? says('expect') ?? says('filter') ?? says('tag') ?? /^\s*targeted/i.exec(says('mode') ?? '');
  if (isPartial || flag.parse(says('coverage') ?? '') === false) values['coverage-threshold'] = undefined;
  return { ...layer, values };
}

/** Combines what was given directly with weaker layers, strongest first, and with the defaults. */
export function resolveOptions(given: Layer, weaker: readonly Layer[], workingDirectory: string): Options {
  const layers = [given];
  for (const layer of weaker) layers.push(withoutOverruled(layer, layers));
  const options = Object.fromEntries(
    OPTIONS.map((option) => [option.key, chosenValue(option, layers)]),
  ) as unknown as Options;
  options.workingDirectory = workingDirectory;
  options.coverageThreshold ??= {};
  options.args ??= [];
  if (typeof options.history === 'string') options.history = path.resolve(workingDirectory, options.history);
  options.outputDir &&= path.resolve(workingDirectory, options.outputDir);
  if ((givenIn(given, 'files') || options.expect) && !givenIn(given, 'mode') && options.mode === 'full-suite')
    options.mode = 'targeted';
  if (isFeatureGate(options) && options.coverage === 'true' && Object.keys(options.coverageThreshold).length === 0)
    options.coverageThreshold = { lines: FEATURE_COVERAGE };
  rejectConflicts(options, given);
  return options;
}

function rejectConflicts(options: Options, given: Layer): void {
  const isMisplaced = ({ name, runsTests, reporter, contextDefault }: NamedOption): boolean | undefined =>
    options.mode === 'merge'
      ? !reporter && !contextDefault && name !== 'mode' && name !== 'working-directory'
      : reporter === 'only' || (options.mode === 'report' && runsTests);
  const misplaced = OPTIONS.find((option) => isMisplaced(option) && givenIn(given, option.name));
  if (misplaced) {
    const runsNothing = options.mode === 'report' || options.mode === 'merge';
    throw new UsageError(
      `\`${misplaced.name}\` has no effect in ${options.mode} mode${runsNothing ? ', which runs nothing' : ''}.`,
      `Remove \`${misplaced.name}\`, or ${misplaced.reporter ? 'give it to the reporter' : 'run the tests with another mode'}.`,
    );
  }
  if (options.expect && (options.mode !== 'targeted' || options.shard))
    throw new UsageError(
      '`expect` is for a targeted run.',
      'Remove `mode` and `shard`, and name the test file or let the one that changed last be found.',
    );
  if (isFeatureGate(options) && (options.mode !== 'full-suite' || options.shard))
    throw new UsageError(
      'A feature gate chooses its own tests.',
      'Remove `mode`, `files`, `expect` and `shard`, or else `feature` and `test-types`.',
    );
  const overruled =
    options.command &&
    ['project', 'target-framework', 'no-build', 'diagnostics'].find(
      (name) => givenIn(given, name) && flag.parse(givenIn(given, name) ?? '') !== false,
    );
  if (overruled)
    throw new UsageError(
      `\`${overruled}\` has no effect on a \`command\`, which runs as it is written.`,
      `Remove one of the two. Words for the runner can go into \`args\`.`,
    );
  if (options.coverage === 'false' && Object.keys(options.coverageThreshold).length > 0) {
    throw new UsageError(
      '`coverage-threshold` cannot hold while `coverage` is false.',
      'Remove the threshold, or leave `coverage` at `auto`.',
    );
  }
}
