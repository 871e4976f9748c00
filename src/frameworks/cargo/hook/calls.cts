import { spawnSync } from 'node:child_process';
import { openSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { flagValues, hasFlag, withoutSwitches } from '../../hooks/arguments.cjs';
import type { EventStream } from '../../hooks/events.cjs';
import { ask } from '../../hooks/programs.cjs';
import { realPath, titlesOf } from '../../hooks/selection.cjs';
import { isNarrowed, outputPath, settings } from '../../hooks/settings.cjs';
import { isInShard } from '../../hooks/shard.cjs';
import { listedTest } from './results.cjs';
import { announced, type Binary, sourceOf, type Target, workspace } from './workspace.cjs';

export interface Call {
  /** Up to and with the subcommand. */
  command: string[];
  cargo: string[];
  harness: string[];
}

const TARGET_FLAG = /^--(lib|bins?|tests?|examples?|bench(es)?|all-targets|doc)(=|$)/;
/** The flags that `cargo tree` shares with `cargo test`. */
const TREE_SWITCH = /^--(all-features|no-default-features|locked|frozen|offline)$/;
const TREE_OPTIONS = ['--exclude', '-F', '--features', '--target', '--manifest-path'];
/** Those that nextest shares with it, beyond the above. */
const BUILD_SWITCH = /^(-r|--(workspace|all|lib|bins|tests|examples|benches|all-targets|release))$/;
const BUILD_OPTIONS = ['-p', '--package', '--bin', '--test', '--example', '--bench', '--target-dir'];
/** Tarpaulin gives up on a test binary after a minute. The suite's own limit should be the one that counts. */
const TARPAULIN_SECONDS = 24 * 3600;

export const usesNextest = ({ command }: Call): boolean => command.includes('nextest');
const toolchainOf = ({ command }: Call): string[] => command.filter((word) => word.startsWith('+'));
const choosesTargets = ({ cargo }: Call): boolean => cargo.some((word) => TARGET_FLAG.test(word));

const flagsAmong = ({ cargo }: Call, switches: RegExp, options: readonly string[]): string[] => [
  ...cargo.filter((word) => switches.test(word)),
  ...options.flatMap((flag) => flagValues(cargo, flag).flatMap((value) => [flag, value])),
];

/** The call of `cargo test` that builds the same tests. */
function forCargoTest(given: Call): Call {
  if (!usesNextest(given)) return given;
  const cargo = [...flagsAmong(given, BUILD_SWITCH, BUILD_OPTIONS), ...flagsAmong(given, TREE_SWITCH, TREE_OPTIONS)];
  return { command: [...toolchainOf(given), 'test'], cargo, harness: [] };
}

/** Rust has no tags, so a module of that name stands for one. */
function isWanted(name: string, target: Target | undefined): boolean {
  const { filters, tags, files } = settings;
  const groups = [...name.split('::').slice(0, -1), target?.kind === 'test' && target.name];
  const isInName = (filter: string): boolean => name.toLowerCase().includes(titlesOf(filter).join('::').toLowerCase());
  return (
    (filters.length === 0 || filters.some(isInName)) &&
    (tags.length === 0 || tags.some((tag) => groups.includes(tag))) &&
    (files.length === 0 || (target !== undefined && files.map(realPath).includes(realPath(sourceOf(target, name)))))
  );
}

/** Builds and lists the tests, and narrows to the exact names of those that were asked for. Undefined if there are none. */
function narrow(given: Call): Call | undefined {
  const { command, cargo } = forCargoTest(given);
  const words = [...command, ...cargo, ...(choosesTargets(given) ? [] : ['--tests']), '--', ...given.harness, '--list'];
  const log = outputPath('.log');
  const output = openSync(log, 'a');
  // The real run will show the same build error, and report it.
  if (spawnSync('cargo', words, { stdio: ['inherit', output, output] }).status !== 0) return given;
  const [names, flags] = [new Set<string>(), new Set<string>()];
  let binary: Binary | undefined;
  for (const line of stripVTControlCharacters(readFileSync(log, 'utf8')).split(/\r?\n/)) {
    binary = announced(line) ?? binary;
    const [name, target] = [listedTest(line), binary?.target];
    if (!name || !isWanted(name, target)) continue;
    names.add(name);
    flags.add(!target ? '--tests' : target.kind === 'lib' ? '--lib' : `--${target.kind}=${target.name}`);
  }
  if (names.size === 0) return undefined;
  const harness = [...given.harness, '--exact', ...names];
  return { ...given, cargo: choosesTargets(given) ? given.cargo : [...given.cargo, ...flags], harness };
}

/** Each feature that is on in a package, as `package/feature`. Undefined if Cargo rejects the flags. */
function featuresOn(given: Call, ...more: string[]): string[] | undefined {
  const shape = ['--workspace', '--depth=0', '--prefix=none', '--color=never', '--format={f} {p}'];
  const flags = [...shape, ...flagsAmong(given, TREE_SWITCH, TREE_OPTIONS), ...more];
  const lines = ask('cargo', [...toolchainOf(given), 'tree', ...flags])?.split('\n');
  return lines?.flatMap((line) => {
    const [features = '', name = ''] = line.split(' ');
    return features ? features.split(',').map((each) => `${name}/${each}`) : [];
  });
}

/** The call with only this shard's packages. Undefined if it has none. A call for less than the workspace is not split. */
function inShard(given: Call): Call | undefined {
  const { shard } = settings;
  if (!shard) return given;
  if (!hasFlag(given.cargo, '--workspace', '--all')) return shard.sharers[0] === shard.index ? given : undefined;
  const isOwn = new Map(workspace.targets.map((each) => [each.packageName, isInShard(realPath(each.packageFolder))]));
  const excluded = [...isOwn].flatMap(([name, own]) => (own ? [] : `--exclude=${name}`));
  if (excluded.length === 0) return given;
  if (excluded.length === isOwn.size) return undefined;
  // In a whole workspace, one package turns on features of another, and with them the tests that need those.
  const kept = featuresOn(given, ...excluded) ?? [];
  const lost = (featuresOn(given) ?? []).flatMap((qualified) => {
    const [name = '', feature] = qualified.split('/');
    if (!isOwn.get(name) || kept.includes(qualified)) return [];
    // Resolver 1 knows a feature of the root package only by its bare name.
    return `--features=${featuresOn(given, ...excluded, `--features=${qualified}`) ? qualified : feature}`;
  });
  return { ...given, cargo: [...given.cargo, ...excluded, ...lost] };
}

/** The call that runs the same tests under a coverage tool, if one is installed. */
function measured(given: Call, events: EventStream): Call {
  const has = (tool: string): boolean => ask('cargo', [...toolchainOf(given), tool, '--version']) !== undefined;
  const call = (command: string[], flags: string[], report: string): Call => {
    events.write({ event: 'report', holds: 'coverage', path: report });
    // With `--no-fail-fast` a failing run writes no report. The failures still fail the run, through their results.
    const cargo = [...withoutSwitches(given.cargo, '--no-fail-fast'), ...flags];
    return { ...given, command: [...toolchainOf(given), ...command], cargo };
  };
  const output = outputPath('.lcov');
  const llvmCov = usesNextest(given) ? ['llvm-cov', 'nextest'] : ['llvm-cov'];
  if (has('llvm-cov')) return call(llvmCov, ['--ignore-run-fail', '--lcov', `--output-path=${output}`], output);
  if (!usesNextest(given) && has('tarpaulin')) {
    const flags = ['--engine=llvm', '--skip-clean', '--no-fail-fast', `--timeout=${TARPAULIN_SECONDS}`, '--out=Lcov'];
    return call(['tarpaulin'], [...flags, `--output-dir=${output}`], path.join(output, 'lcov.info'));
  }
  events.write({ event: 'coverage-tool-missing', tool: 'cargo-llvm-cov' });
  return given;
}

/** What to run in place of the call that was made. */
export function callsFor(given: Call, events: EventStream): Call[] {
  const share = inShard(given);
  const chosen = share && isNarrowed ? narrow(share) : share;
  if (!chosen) return [];
  const call = settings.coverage === 'on' ? measured(chosen, events) : chosen;
  // Coverage tools and nextest leave out the documentation tests, so those get a call of their own.
  // A script that calls nextest has made its own choice.
  const leavesThemOut = usesNextest(chosen) ? process.env.TEST_RUNNER_CARGO_DOC_TESTS : call !== chosen;
  const hasThem = !choosesTargets(chosen) && workspace.targets.some(({ kind }) => kind === 'lib');
  const plain = forCargoTest(chosen);
  return leavesThemOut && hasThem ? [call, { ...plain, cargo: [...plain.cargo, '--doc'] }] : [call];
}
