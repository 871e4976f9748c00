import { spawnSync } from 'node:child_process';
import { closeSync, openSync, readFileSync } from 'node:fs';
import { stripVTControlCharacters } from 'node:util';
import { flagValues, hasFlag } from '../../hooks/arguments.cjs';
import { ask } from '../../hooks/programs.cjs';
import { realPath, titlesOf } from '../../hooks/selection.cjs';
import { outputPath, settings } from '../../hooks/settings.cjs';
import { isInShard } from '../../hooks/shard.cjs';
import { sourceOf, type Target, targetFlags, type Workspace } from './targets.cjs';
import { announced, listedTest } from './transcript.cjs';

export const TARGET_FLAGS = [
  '--lib',
  '--bin',
  '--bins',
  '--test',
  '--tests',
  '--example',
  '--examples',
  '--bench',
  '--benches',
  '--all-targets',
  '--doc',
];

/** The flags that nextest shares with `cargo test`. */
const BUILD_SWITCH =
  /^(-r|--(workspace|all|lib|bins|tests|examples|benches|all-targets|all-features|no-default-features|release|locked|frozen|offline))$/;
const BUILD_OPTIONS =
  '-p --package --exclude -F --features --bin --test --example --bench --target --target-dir --manifest-path'.split(
    ' ',
  );

/** Rust has no tags, so a module of that name stands for one. */
function isWanted(name: string, target: Target | undefined): boolean {
  const { filters, tags, files } = settings;
  const groups = [...name.split('::').slice(0, -1), target?.kind === 'test' && target.name];
  return (
    (filters.length === 0 ||
      filters.some((filter) => name.toLowerCase().includes(titlesOf(filter).join('::').toLowerCase()))) &&
    (tags.length === 0 || tags.some((tag) => groups.includes(tag))) &&
    (files.length === 0 || (target !== undefined && files.map(realPath).includes(realPath(sourceOf(target, name)))))
  );
}

/** Builds the tests and lists them. Undefined if the build fails. */
function list(command: readonly string[]): string[] | undefined {
  const file = outputPath('.log');
  const descriptor = openSync(file, 'a');
  const { status } = spawnSync('cargo', [...command, '--list'], { stdio: ['inherit', descriptor, descriptor] });
  closeSync(descriptor);
  return status === 0 ? stripVTControlCharacters(readFileSync(file, 'utf8')).split(/\r?\n/) : undefined;
}

export interface Arguments {
  /** Up to and with the subcommand. */
  command: string[];
  cargo: string[];
  harness: string[];
}

export const usesNextest = ({ command }: Arguments): boolean => command.includes('nextest');
export const toolchainOf = ({ command }: Arguments): string[] => command.filter((word) => word.startsWith('+'));

/** The call of `cargo test` that builds the same tests. */
export function forCargoTest(given: Arguments): Arguments {
  if (!usesNextest(given)) return given;
  const cargo = [
    ...given.cargo.filter((word) => BUILD_SWITCH.test(word)),
    ...BUILD_OPTIONS.flatMap((flag) => flagValues(given.cargo, flag).flatMap((value) => [flag, value])),
  ];
  return { command: [...toolchainOf(given), 'test'], cargo, harness: [] };
}

/** Narrows to the exact names of the tests that were asked for. Undefined if there are none. */
export function narrow(given: Arguments, workspace: Workspace): Arguments | undefined {
  const choosesTargets = hasFlag(given.cargo, ...TARGET_FLAGS);
  const { command, cargo } = forCargoTest(given);
  const listed = list([...command, ...cargo, ...(choosesTargets ? [] : ['--tests']), '--', ...given.harness]);
  // The real run will show the same build error, and report it.
  if (!listed) return given;
  const [names, targets] = [new Set<string>(), new Set<Target | undefined>()];
  let target: Target | undefined;
  for (const line of listed) {
    const binary = announced(workspace, line);
    if (binary) target = binary.target;
    const name = listedTest(line);
    if (name === undefined || !isWanted(name, target)) continue;
    names.add(name);
    targets.add(target);
  }
  if (names.size === 0) return undefined;
  const flags = [...targets].map((each) => (each ? targetFlags(each).slice(2) : ['--tests']).join('\n'));
  const chosen = choosesTargets ? [] : [...new Set(flags)].flatMap((flag) => flag.split('\n'));
  return { ...given, cargo: [...given.cargo, ...chosen], harness: [...given.harness, '--exact', ...names] };
}

/** Each feature that is on in a package, as `package/feature`. Undefined if Cargo rejects the flags. */
function featuresOn(given: Arguments, more: readonly string[]): string[] | undefined {
  const flags = [
    ...given.cargo.filter((word) => /^--(all-features|no-default-features|locked|frozen|offline)$/.test(word)),
    ...['--exclude', '-F', '--features', '--target', '--manifest-path'].flatMap((flag) =>
      flagValues(given.cargo, flag).flatMap((value) => [flag, value]),
    ),
  ];
  const shape = ['--workspace', '--depth=0', '--prefix=none', '--color=never', '--format={f} {p}'];
  const lines = ask('cargo', [...toolchainOf(given), 'tree', ...shape, ...flags, ...more])?.split('\n');
  return lines?.flatMap((line) => {
    const [features = '', name = ''] = line.split(' ');
    return features ? features.split(',').map((each) => `${name}/${each}`) : [];
  });
}

/** In a whole workspace, one package turns on features of another, and with them the tests that need those. */
function lostFeatures(given: Arguments, packages: readonly string[], excluded: readonly string[]): string[] {
  const kept = featuresOn(given, excluded) ?? [];
  return (featuresOn(given, []) ?? []).flatMap((qualified) => {
    const [name = '', feature] = qualified.split('/');
    if (!packages.includes(name) || kept.includes(qualified)) return [];
    // Resolver 1 knows a feature of the root package only by its bare name.
    return `--features=${featuresOn(given, [...excluded, `--features=${qualified}`]) ? qualified : feature}`;
  });
}

/** The arguments with only this shard's packages. Undefined if it has none. A call for less than the workspace is not split. */
export function inShard(given: Arguments, { targets }: Workspace): Arguments | undefined {
  if (!settings.shard) return given;
  if (!hasFlag(given.cargo, '--workspace', '--all'))
    return settings.shard.sharers[0] === settings.shard.index ? given : undefined;
  const others = targets.filter(({ packageFolder }) => !isInShard(realPath(packageFolder)));
  const excluded = [...new Set(others.map(({ packageName }) => `--exclude=${packageName}`))];
  if (others.length === 0) return given;
  const own = targets.filter((target) => !others.includes(target)).map(({ packageName }) => packageName);
  return own.length > 0
    ? { ...given, cargo: [...given.cargo, ...excluded, ...lostFeatures(given, own, excluded)] }
    : undefined;
}
