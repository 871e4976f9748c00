import { existsSync, realpathSync, statSync } from 'node:fs';
import path from 'node:path';
import { isFeatureGate, type Options } from '../model/options.js';
import { UsageError } from '../model/problem.js';
import { flag } from '../model/value-types.js';
import { clip, oneLine } from '../support/text.js';
import { rejectConflicts } from './conflicts.js';
import { givenIn, type Layer } from './layer.js';
import { type NamedOption, OPTIONS, optionsNamed } from './table.js';

/** The percentage of lines that a feature gate with coverage asks for by default. */
const FEATURE_COVERAGE = 80;

function chosenValue(option: NamedOption, layers: readonly Layer[]): unknown {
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

export const chosenValues = (options: readonly NamedOption[], layers: readonly Layer[]): Partial<Options> =>
  Object.fromEntries(options.map((option) => [option.key, chosenValue(option, layers)]));

export function workingDirectoryOf(given: Layer, cwd: string): string {
  const folder = givenIn(given, 'working-directory')?.trim() ?? '.';
  const absolute = path.resolve(cwd, folder);
  if (existsSync(absolute) && statSync(absolute).isDirectory()) return realpathSync.native(absolute);
  throw new UsageError(
    `The \`working-directory\` "${folder}" is not a folder.`,
    `Give a path relative to ${cwd}. In a workflow, check out the repository first.`,
  );
}

/** Leaves out of a file's layer what only makes sense together with something that a stronger layer has overruled. */
function withoutOverruled(layer: Layer, stronger: readonly Layer[]): Layer {
  const says = (name: string): string | undefined => stronger.map((other) => givenIn(other, name)).find(Boolean);
  const values = { ...layer.values };
  const framework = (text: string | undefined): string | undefined => text?.trim().toLowerCase();
  if (says('command')) values.framework = undefined;
  if (says('framework') && framework(says('framework')) !== framework(values.framework)) values.command = undefined;
  if (says('expect')) values['fail-on'] = undefined;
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
  const options = chosenValues(OPTIONS, layers) as Options;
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

const CHOOSE_SUITES = optionsNamed('command', 'framework', 'project', 'target-framework', 'browser-tests');

/** The options that choose among the suites, as the weaker layers have them. Undefined if none of them was given. */
export function usualChoice(given: Layer, weaker: readonly Layer[]): Partial<Options> | undefined {
  const overruled = CHOOSE_SUITES.filter(({ name }) => givenIn(given, name) !== undefined);
  return overruled.length > 0 ? chosenValues(overruled, weaker) : undefined;
}
