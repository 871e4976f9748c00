import { createHash } from 'node:crypto';
import path from 'node:path';
import type { Thresholds } from '../../model/coverage.js';
import { announce } from './events.cjs';
import { settings } from './settings.cjs';
import { filesBelow } from './walk.cjs';

const { shard } = settings;

/** Whether this shard runs a file or a package, given by its real path. */
export function isInShard(file: string): boolean {
  if (!shard) return true;
  const unit = path.relative(shard.root, file).replaceAll('\\', '/') || '.';
  const byHash = (): number | undefined =>
    shard.sharers[createHash('sha256').update(unit).digest().readUInt32BE() % shard.sharers.length];
  return (shard.owners[unit] ?? byHash()) === shard.index;
}

/** For a runner that has to be given its files: those that were asked for, else the shard's among those that it would find. */
export function chosenFiles(isTestFile: (name: string) => boolean): string[] {
  const isFound = (file: string): boolean => isTestFile(file) && !/(^|[\\/])\./.test(path.relative('.', file));
  return (settings.files.length > 0 || !shard ? settings.files : filesBelow(process.cwd()).filter(isFound)).filter(
    isInShard,
  );
}

/** A shard covers only a part, so the project's own minimum is left to the merge. Anything but a percentage is lost. */
export function handOverMinimum(given: Readonly<Record<string, unknown>>, hasMore = false): void {
  const thresholds: Thresholds = {};
  const metrics = ['lines', 'branches', 'functions', 'statements'] as const;
  for (const metric of metrics) if (Number(given[metric]) > 0) thresholds[metric] = Number(given[metric]);
  const isPartial = hasMore || metrics.some((metric) => Number(given[metric]) < 0);
  if (isPartial || Object.keys(thresholds).length > 0)
    announce({ event: 'coverage-gate', cwd: process.cwd(), thresholds, isPartial });
}

export const ALL_COVERED = { lines: 100, branches: 100, functions: 100, statements: 100 };
