import { createHash } from 'node:crypto';
import { frameworkNamed } from '../frameworks/index.js';
import { Project } from '../frameworks/project.js';
import type { Timings } from '../model/history.js';
import type { Shard } from '../model/job.js';
import { type Plan, type Split, type Suite, unitsOf } from '../model/plan.js';
import { UsageError, warning } from '../model/problem.js';
import type { Repository } from '../model/repository.js';
import type { Share } from '../record/schema.js';
import { indexBy, unique } from '../support/collections.js';

import { balance } from './balance.js';
import { type Owns, ownership, testFilesOf } from './files.js';

/** Starting a file takes about as long as this many bytes of tests. */
const BYTES_OF_OVERHEAD = 500;

interface TestFile {
  suite: Suite;
  unit: string;
  size: number;
  ms?: number;
}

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

function refuseUnlessShardable(suite: Suite): void {
  const { invocations, command } = suite;
  if (canBeSplit(suite)) return;
  throw new UsageError(
    `\`shard\` cannot be applied to "${command}", which ${invocations.length > 0 ? 'runs as it is written' : 'calls no runner that is known'}.`,
    'Let the suite be detected, or split it with its own flag in each job and leave `shard` out. The reporter merges those jobs too.',
  );
}

function filesOf(suite: Suite, owns: Owns, recorded: Timings[string], repository: Repository): TestFile[] {
  const own = testFilesOf(suite, repository).filter((file) => owns(suite, file));
  const files =
    suite.files ?? unique([...own, ...Object.keys(recorded).filter((file) => repository.holds(file))]).sort();
  return files
    .map((file) => ({
      suite,
      unit: unitOf(file, suite, repository),
      size: (repository.read(file)?.length ?? 0) + BYTES_OF_OVERHEAD,
      ms: recorded[file],
    }))
    .filter(({ unit }) => suite.split?.owners[unit] !== 0);
}

/** A file without a recorded time is taken to need as long, for its size, as the others. */
function weighedUnits(files: readonly TestFile[]): { suite: Suite; unit: string; weight: number }[] {
  const sum = (key: 'ms' | 'size'): number =>
    files.reduce((total, file) => total + (file.ms === undefined ? 0 : (file[key] ?? 0)), 0);
  const msPerByte = sum('ms') / sum('size') || 1;
  const units = new Map<string, { suite: Suite; unit: string; weight: number }>();
  for (const { suite, unit, size, ms } of files) {
    const key = `${suite.name}\0${unit}`;
    units.set(key, { suite, unit, weight: (units.get(key)?.weight ?? 0) + Math.max(1, ms ?? size * msPerByte) });
  }
  return [...units.values()];
}

function shareOf(suite: string, split: Split): Share {
  const hash = createHash('sha256').update(JSON.stringify(split.owners)).digest('hex').slice(0, 16);
  return { suite, units: unitsOf(split), of: Object.values(split.owners).filter(Boolean).length, split: hash };
}

/** One shard's part of a plan. */
export function shardOf(plan: Plan, { index, total }: Shard, timings: Timings, repository: Repository): Plan {
  plan.suites.forEach(refuseUnlessShardable);
  const owns = ownership(plan.suites, repository);
  const units = weighedUnits(
    plan.suites.flatMap((suite) => filesOf(suite, owns, timings[suite.name] ?? {}, repository)),
  );
  const owners = balance(
    units.map(({ weight }) => weight),
    total,
  );
  const bySuite = indexBy([...units.entries()], ([, { suite }]) => suite.name);
  const suites = plan.suites.map((suite) => {
    const own = bySuite.get(suite.name)?.map(([place, { unit }]) => [unit, owners[place] ?? 1] as const) ?? [];
    const sharers = own.length > 0 ? unique(own.map(([, owner]) => owner)).sort((a, b) => a - b) : [1];
    return { ...suite, split: { index, owners: { ...suite.split?.owners, ...Object.fromEntries(own) }, sharers } };
  });
  const message = `There are more shards (${total}) than test files or packages (${units.length}).`;
  const isUneven = index === 1 && suites.length > 0 && units.length < total;
  return {
    ...plan,
    suites: suites.filter(({ split }) => split.sharers.includes(index)),
    shares: suites.map(({ name, split }) => shareOf(name, split)),
    problems: [
      ...plan.problems,
      ...(isUneven
        ? [warning('shard-uneven', message, 'Use fewer shards, or split the tests into more files or packages.')]
        : []),
    ],
  };
}
