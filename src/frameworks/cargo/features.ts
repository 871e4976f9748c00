import path from 'node:path';
import { parseArgs } from 'node:util';
import { unique } from '../../support/collections.js';
import { asFields, asTexts, dig } from '../../support/values.js';
import type { WorkflowCall } from '../framework.js';
import { dataOf } from '../parsers.js';
import type { Project } from '../project.js';
import { after, keptFlags, wordsFrom } from '../words.js';

const OPTIONS = {
  features: { type: 'string', short: 'F', multiple: true },
  package: { type: 'string', short: 'p', multiple: true },
  'manifest-path': { type: 'string' },
} as const;

const RUNS_TESTS = /^(\+(?!nightly|beta)\S+ )?(test|t|nextest run|llvm-cov(?! (clean|report|show-env))|tarpaulin)( |$)/;

interface TestCall extends Omit<WorkflowCall, 'words'> {
  /** The words after `cargo`. */
  args: string[];
}

function testCallOf({ words, ...call }: WorkflowCall): TestCall | [] {
  const args = after(words, 'cargo')?.flatMap((word) => (word.startsWith('-') ? word.split(/(?<=^\S+) /) : word));
  return args && RUNS_TESTS.test(args.join(' ')) ? { ...call, args } : [];
}

/** The packages of a crate or workspace, by name. */
function packagesOf(crate: Project): Map<string, Project> {
  const globs = asTexts(dig(dataOf(crate, 'Cargo.toml'), 'workspace', 'members'));
  const members = crate.foldersMatching(globs, 'Cargo.toml').map((folder) => crate.at(crate.nameOf(folder)));
  return new Map(
    [crate, ...members].flatMap((each) =>
      asTexts([dig(dataOf(each, 'Cargo.toml'), 'package', 'name')]).map((name) => [name, each]),
    ),
  );
}

interface Choice extends TestCall {
  flags: string[];
  /** The packages that it tests, unless those are all. */
  only?: string[];
  /** What it turns on, each as `package/feature`. */
  turnsOn: string[];
  weight: number;
}

function choiceOf(call: TestCall, crate: Project, packages: ReadonlyMap<string, Project>): Choice | [] {
  const { project, args } = call;
  const { values } = parseArgs({ args, options: OPTIONS, strict: false });
  const folder = project.path(path.posix.dirname(String(values['manifest-path'] ?? 'Cargo.toml')));
  const features = [values.features ?? []].flat().flatMap((list) => String(list).match(/[^\s,]+/g) ?? []);
  const inFolder = [...packages].flatMap(([name, { directory }]) => (directory === folder ? name : []));
  const named = [values.package ?? []].flat().map((name) => String(name).replace(/^=|@.*/g, ''));
  if (folder !== crate.directory && inFolder.length === 0) return [];
  if (features.some((name) => /[$\u2047]/.test(name)) || !named.every((name) => packages.has(name))) return [];
  if (values['no-run'] || args.includes('--list')) return [];
  const tested = named.length > 0 ? named : folder === crate.directory ? [...packages.keys()] : inFolder;
  const [isAll, isBare] = [Boolean(values['all-features']), Boolean(values['no-default-features'])];
  const turnsOn = tested.flatMap((name) => {
    const each = packages.get(name) ?? crate;
    const known = Object.keys(asFields(dig(dataOf(each, 'Cargo.toml'), 'features')));
    const asked = features.map((feature) => feature.replace(`${name}/`, ''));
    return [...turnedOn(each, [...(isAll ? known : asked), ...(isBare ? [] : ['default'])])].flatMap((feature) =>
      tested.length === 1 || known.includes(feature) ? `${name}/${feature}` : [],
    );
  });
  return {
    ...call,
    flags: wordsFrom(
      isAll && '--all-features',
      isBare && '--no-default-features',
      features.length > 0 && `--features=${features.join()}`,
    ),
    only: new Set(tested).size < packages.size ? tested : undefined,
    turnsOn,
    weight: isAll ? 1000 : features.length - (isBare ? 1000 : 0),
  };
}

/** The flags with which a step picks what to build and test, beside those for packages and features. */
const targetsOf = ({ args }: TestCall): string[] =>
  keptFlags(
    args.slice(0, args.includes('--') ? args.indexOf('--') : undefined),
    ['--test'],
    /^--(lib|doc|tests|bins|release)$/,
  );

/**
 * The flags of the workflows' step that tests all of this crate or workspace with the most features. Features may
 * exclude each other, so a step that turns on still others gives `further` flags, for a run of their own.
 */
export function featuresOfWorkflows(crate: Project, calls: readonly WorkflowCall[]) {
  const packages = packagesOf(crate);
  const choices = calls
    .flatMap(testCallOf)
    .flatMap((call) => choiceOf(call, crate, packages))
    .sort((a, b) => b.weight - a.weight);
  const chosen = choices.find(({ only }) => !only);
  const plain = choiceOf({ project: crate, args: [], env: {}, hasServices: false }, crate, packages);
  const isOn = new Set([chosen ?? plain].flat().flatMap(({ turnsOn }) => turnsOn));
  const [further, leftOut]: [Pick<Choice, 'flags' | 'env'>[], string[]] = [[], []];
  for (const choice of chosen?.flags.includes('--all-features') ? [] : choices) {
    const { only, flags, turnsOn, env, hasServices, args } = choice;
    const more = turnsOn.filter((feature) => !isOn.has(feature) && !feature.endsWith('/default'));
    if (more.length === 0 || flags.every((flag) => flag === '--no-default-features')) continue;
    // Such a step needs what only its own job has, or picks its tests by name.
    if (hasServices || args.some((word) => /^--(target(=|$)|ignored|skip)/.test(word))) leftOut.push(...more);
    else {
      for (const feature of more) isOn.add(feature);
      const selection = only?.flatMap((name) => ['--package', name]) ?? wordsFrom(packages.size > 1 && '--workspace');
      further.push({ flags: [...selection, ...flags, ...targetsOf(choice)], env });
    }
  }
  const names = leftOut.flatMap((feature) => (isOn.has(feature) ? [] : feature.replace(/^[^/]*\//, '')));
  return {
    flags: chosen?.flags ?? [],
    env: chosen?.flags.length ? chosen.env : undefined,
    further,
    leftOut: unique(names),
  };
}

/** These features, and those that they turn on. */
function turnedOn(crate: Project, features: readonly string[]): Set<string> {
  const all = new Set(features);
  for (const name of all) for (const next of asTexts(dig(dataOf(crate, 'Cargo.toml'), 'features', name))) all.add(next);
  return all;
}
