import { createHash } from 'node:crypto';
import { frameworkNamed } from '../frameworks/index.js';
import { Project } from '../frameworks/project.js';
import type { Timings } from '../model/history.js';
import type { Shard } from '../model/job.js';
import { type Plan, type Split, type Suite, unitsOf } from '../model/plan.js';
import { UsageError, warning } from '../model/problem.js';
import type { Repository } from '../model/repository.js';
import type { Share } from '../record/schema.js';
import { groupBy, indexBy, unique } from '../support/collections.js';
import { listOf } from '../support/text.js';
import { type Owns, ownership, testFilesOf } from './files.js';

/** Starting a file takes about as long as this many bytes of tests. */
const BYTES_OF_OVERHEAD = 500;

const canBeSplit = ({ invocations, origin }: Suite): boolean =>
  invocations.some(({ framework }) => {
    const shards = frameworkNamed(framework)?.shards;
    return shards && (origin === 'detected' || !shards.needsOurCommand);
  });

/** What a test file is given to a shard as. */
export function unitOf(file: string, { invocations, directory }: Suite, repository: Repository): string {
  const framework = invocations
    .map((each) => frameworkNamed(each.framework))
    .find((each) => each?.language.isSource(file));
  return framework?.shards?.unitOf?.(file, new Project(repository, directory)) ?? file;
}

/** Keeps these test files from running. A test file that is not known here still runs. */
export function without(suite: Suite, files: readonly string[], repository: Repository): Suite {
  const owners = Object.fromEntries(files.map((file) => [unitOf(file, suite, repository), 0]));
  return files.length > 0 && canBeSplit(suite) ? { ...suite, split: { index: 1, sharers: [1], owners } } : suite;
}

function unshardable(suite: Suite): UsageError {
  const { invocations, command, origin } = suite;
  const frameworks = listOf(unique(invocations.map(({ framework }) => framework)));
  const needsOwnCommand = canBeSplit({ ...suite, origin: 'detected' });
  const why = needsOwnCommand
    ? `test-runner can split the tests of ${frameworks} only if it writes the command itself`
    : frameworks
      ? `test-runner cannot split the tests of ${frameworks}`
      : 'it starts no test framework that test-runner knows';
  const remove = needsOwnCommand && origin === 'command' ? 'Remove `command`. Or remove' : 'Remove';
  return new UsageError(
    `\`shard\` cannot be applied to "${command}": ${why}.`,
    `${remove} \`shard\`, and give each job a \`command\` that runs a part of the tests. The report action, or \`test-runner merge\`, joins their results.`,
  );
}

function filesOf(suite: Suite, owns: Owns, recorded: Timings[string], repository: Repository) {
  const own = testFilesOf(suite, repository).filter((file) => owns(suite, file));
  const timed = Object.keys(recorded).filter((file) => repository.holds(file));
  return (suite.files ?? unique([...own, ...timed]).sort()).flatMap((file) => {
    const unit = unitOf(file, suite, repository);
    const size = (repository.read(file)?.length ?? 0) + BYTES_OF_OVERHEAD;
    return suite.split?.owners[unit] === 0 ? [] : { suite, unit, size, ms: recorded[file] };
  });
}

const sum = (numbers: readonly number[]): number => numbers.reduce((total, each) => total + each, 0);

/** A file without a recorded time is taken to need as long, for its size, as the others. */
function weighedUnits(files: ReturnType<typeof filesOf>): { suite: Suite; unit: string; weight: number }[] {
  const timed = files.filter(({ ms }) => ms !== undefined);
  const msPerByte = sum(timed.map(({ ms = 0 }) => ms)) / sum(timed.map(({ size }) => size)) || 1;
  return groupBy(files, ({ suite, unit }) => `${suite.name}\0${unit}`).map((group) => ({
    ...group[0],
    weight: sum(group.map(({ size, ms }) => Math.max(1, ms ?? size * msPerByte))),
  }));
}

/**
 * Gives each item, the heaviest first, to the shard that has the least so far. The answer depends on nothing but the
 * weights and their order, so every shard works out the same one. Shards count from 1.
 */
export function balance(weights: readonly number[], total: number): number[] {
  const loads = Array.from({ length: total }, () => 0);
  const owners = weights.map(() => 0);
  for (const [item, weight] of [...weights.entries()].sort(([a, x], [b, y]) => y - x || a - b)) {
    const lightest = loads.indexOf(Math.min(...loads));
    loads[lightest] = (loads[lightest] ?? 0) + weight;
    owners[item] = lightest + 1;
  }
  return owners;
}

function shareOf(suite: string, split: Split): Share {
  const hash = createHash('sha256').update(JSON.stringify(split.owners)).digest('hex').slice(0, 16);
  return { suite, units: unitsOf(split), of: Object.values(split.owners).filter(Boolean).length, split: hash };
}

/** One shard's part of a plan. */
export function shardOf(plan: Plan, { index, total }: Shard, timings: Timings, repository: Repository): Plan {
  for (const suite of plan.suites) if (!canBeSplit(suite)) throw unshardable(suite);
  const counted = plan.suites.find(({ own }) => own?.minTests);
  if (counted)
    throw new UsageError(
      `The \`min-tests\` of the suite "${counted.name}" cannot be checked in a shard.`,
      'Give `min-tests` to the report action or `test-runner merge`, which counts the tests of all shards.',
    );
  const owns = ownership(plan.suites, repository);
  const files = plan.suites.flatMap((suite) => filesOf(suite, owns, timings[suite.name] ?? {}, repository));
  const units = weighedUnits(files);
  const weights = units.map(({ weight }) => weight);
  const owners = balance(weights, total);
  const bySuite = indexBy([...units.entries()], ([, { suite }]) => suite.name);
  const suites = plan.suites.map((suite) => {
    const own = bySuite.get(suite.name)?.map(([place, { unit }]) => [unit, owners[place] ?? 1] as const) ?? [];
    const sharers = own.length > 0 ? unique(own.map(([, owner]) => owner)).sort((a, b) => a - b) : [1];
    return { ...suite, split: { index, owners: { ...suite.split?.owners, ...Object.fromEntries(own) }, sharers } };
  });
  const message = `There are more shards (${total}) than test files or packages (${units.length}).`;
  const suggestion = 'Use fewer shards, or split the tests into more files or packages.';
  const isUneven = index === 1 && suites.length > 0 && units.length < total;
  return {
    ...plan,
    suites: suites.filter(({ split }) => split.sharers.includes(index)),
    isOfOtherShard: (file) =>
      plan.suites.some(
        (suite, at) =>
          owns(suite, file) && (suites[at]?.split.owners[unitOf(file, suite, repository)] ?? index) !== index,
      ),
    shares: suites.map(({ name, split }) => shareOf(name, split)),
    problems: isUneven ? [...plan.problems, warning('shard-uneven', message, suggestion)] : plan.problems,
  };
}
