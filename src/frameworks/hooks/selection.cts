import { realpathSync } from 'node:fs';
import path from 'node:path';
import { settings } from './settings.cjs';
import { isInShard } from './shard.cjs';
import { filesBelow } from './walk.cjs';

export const escapeRegExp = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

export function realPath(file: string): string {
  try {
    return realpathSync.native(file);
  } catch {
    return path.resolve(file);
  }
}

const requested = new Set(settings.files.map(realPath));

export const isRequested = (file: string): boolean =>
  (requested.size === 0 || requested.has(realPath(file))) && (!settings.shard || isInShard(realPath(file)));

export function isInside(folder: string, file: string): boolean {
  const relative = path.relative(realPath(folder), file);
  return relative.split(path.sep)[0] !== '..' && !path.isAbsolute(relative);
}

export function covers(pattern: string, file: string): boolean {
  const [fixedPart = ''] = pattern.split(/[^/\\]*[*?{[]/);
  const { matchesGlob } = path as { matchesGlob?(file: string, glob: string): boolean };
  if (fixedPart === pattern || !matchesGlob) return isInside(fixedPart || '.', file);
  return matchesGlob(path.relative('.', file), path.normalize(pattern));
}

/** Of the files asked for, those for the call with these paths to run. A suite's only call runs them all. */
export function filesWithin(patterns: readonly string[]): string[] {
  const scope = settings.soleRunner || patterns.length === 0 ? ['.'] : patterns;
  return settings.files.filter((file) => scope.some((pattern) => covers(pattern, realPath(file))));
}

/** For a runner that has to be given its files: those that were asked for, else the shard's among those that it would find. */
export function chosenFiles(testFile: RegExp): string[] {
  if (settings.files.length > 0 || !settings.shard) return settings.files.filter(isInShard);
  const isHidden = (file: string) => /(^|[\\/])\./.test(path.relative('.', file));
  return filesBelow(process.cwd()).filter((file) => testFile.test(file) && !isHidden(file) && isInShard(file));
}

/** The parts of a filter, which may name a test through its groups: `cart › totals`. */
export const titlesOf = (filter: string): string[] => filter.split(/ [›>] |::/);

const sourceOf = (titles: readonly string[]): string => titles.map(escapeRegExp).join('(?: [›>] | |::)');

/**
 * A pattern for the full names that the filters and tags ask for, and that the project's own pattern allows.
 * A JavaScript test has a tag when its name holds `@tag`.
 */
export function namePattern(
  own?: string,
  { tags = settings.tags, filters = settings.filters, toSource = sourceOf } = {},
): RegExp | undefined {
  const whole = (source: string): string => (settings.order?.isExact ? `^\\s*${source}$` : source);
  const names = filters.map((filter) => whole(toSource(titlesOf(filter))));
  const demands = [names, tags.map((tag) => `@${escapeRegExp(tag)}(?![\\w-])`)].filter((any) => any.length > 0);
  if (demands.length === 0) return undefined;
  if (own) demands.push([own]);
  return new RegExp(`^${demands.map((any) => `(?=[\\s\\S]*(?:${any.join('|')}))`).join('')}`, 'i');
}

const wanted = namePattern();

/** Some runners report the tests that a filter leaves out as skipped. Those are not counted. */
export const isFilteredOut = (titles: readonly string[]): boolean => wanted?.test(titles.join(' ')) === false;
