import { createHash } from 'node:crypto';
import path from 'node:path';
import type { Thresholds } from '../../model/coverage.js';
import { announce } from './events.cjs';
import { settings } from './settings.cjs';

/** Whether this shard runs a file or a package, given by its real path. */
export function isInShard(file: string): boolean {
  const { shard } = settings;
  if (!shard) return true;
  const unit = path.relative(shard.root, file).replaceAll('\\', '/') || '.';
  const byHash = () => shard.sharers[createHash('sha256').update(unit).digest().readUInt32BE() % shard.sharers.length];
  return (shard.owners[unit] ?? byHash()) === shard.index;
}

/** A shard covers only a part, so the project's own minimum is left to the merge. Anything but a percentage is lost. */
export function handOverMinimum(
  minimumOf: (metric: Exclude<keyof Thresholds, 'patch'>) => unknown,
  hasMore = false,
): void {
  const metrics = ['lines', 'branches', 'functions', 'statements'] as const;
  const given = metrics.map((metric) => [metric, Number(minimumOf(metric))] as const);
  const thresholds = Object.fromEntries(given.filter(([, minimum]) => minimum > 0));
  const isPartial = hasMore || given.some(([, minimum]) => minimum < 0);
  if (isPartial || Object.keys(thresholds).length > 0)
    announce({ event: 'coverage-gate', cwd: process.cwd(), thresholds, isPartial });
}
