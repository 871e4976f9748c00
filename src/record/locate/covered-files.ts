import path from 'node:path';
import type { DraftFile } from '../../formats/coverage/draft.js';
import { groupBy, indexBy } from '../../support/collections.js';
import { toPosix } from '../../support/paths.js';
import { sole } from './lookup.js';
import { comparable, isAbsolute, type PathResolver, tidyPath } from './paths.js';

// A path in a coverage report may end like a file of the repository, and be a dependency's or a copy.

/** The file of the repository that a path seems to mean. */
export interface Match {
  held: string;
  /** The folders that the path has before what it shares with `held`: for a path that leads there, the checkout. */
  root: string;
  /** All of the path leads to it. */
  isExact: boolean;
  /** The path has all of `held`, so `root` stands for the top of the repository. */
  isWhole: boolean;
}

export const lastName = (folder: string): string => comparable(path.posix.basename(toPosix(folder)));

function matchOf(written: string, paths: PathResolver, bases: readonly string[], module?: string): Match | undefined {
  const held = paths.resolve(written, bases, module);
  if (held === undefined) return undefined;
  if (paths.leadsTo(written, bases, held))
    return { held, root: toPosix(paths.repository.root), isExact: true, isWhole: true };
  const [theirs, ours] = [tidyPath(written).split('/'), comparable(held).split('/')];
  while (ours.length > 0 && comparable(theirs.at(-1) ?? '') === ours.at(-1))
    for (const parts of [theirs, ours]) parts.pop();
  return { held, root: theirs.filter((part) => part !== '..').join('/'), isExact: false, isWhole: ours.length === 0 };
}

/** A path may be below several of the report's roots, where the file must at least have the lines. */
function bestMatch(
  { path: written, roots, module, measurements }: DraftFile,
  paths: PathResolver,
  bases: readonly string[],
): Match | undefined {
  const spellings = isAbsolute(written) ? [] : roots.map((root) => `${root}/${written}`);
  const found = spellings.flatMap((spelling) => matchOf(spelling, paths, bases, module) ?? []);
  if (found.length === 0) return matchOf(written, paths, bases, module);
  const depth = ({ root, isExact }: Match): number => (isExact ? 0 : 1 + root.split('/').length);
  const least = Math.min(...found.map(depth));
  const rivals = groupBy(
    found.filter((match) => depth(match) === least),
    ({ held }) => held,
  ).map(([match]) => match);
  if (rivals.length === 1) return rivals[0];
  const last = [...measurements.lines.keys()].reduce((a, b) => Math.max(a, b), 0);
  const fitting = rivals.filter(({ held }) => (paths.repository.read(held) ?? '').trimEnd().split('\n').length >= last);
  // Of such namesakes, coverage.py keeps the last.
  return written.endsWith('.py') ? fitting.at(-1) : sole(fitting);
}

/** One checkout, as two machines have it. */
const isSameCheckout = (a: string, b: string): boolean =>
  a === b ||
  (isAbsolute(a) &&
    isAbsolute(b) &&
    !b.startsWith(`${a}/`) &&
    (lastName(a) === lastName(b) || a.startsWith('/') !== b.startsWith('/')));

/** The matches of one report's files. Two paths in it are two files, unless something shows that they are one. */
export function matchesOf(
  files: readonly DraftFile[],
  paths: PathResolver,
  bases: readonly string[],
): Map<DraftFile, Match> {
  const all = files.flatMap((file) => {
    const match = bestMatch(file, paths, bases);
    return match ? { file, ...match } : [];
  });
  // Where relative paths start from our folders, one with further folders in front is not ours.
  const startsHere = all.some(({ file, isExact }) => isExact && !isAbsolute(file.path));
  const likely = all.filter(({ root, isExact }) => isExact || !startsHere || !root || isAbsolute(root));

  const byRoot = indexBy(likely, ({ root }) => root);
  const ownName = lastName(paths.repository.root);
  // GitHub's runners name the checkout and the folder above it alike.
  const isNamedAsCheckout = (root: string): boolean =>
    [ownName, lastName(path.posix.dirname(root))].includes(lastName(root));
  const merits = ({ file: { module }, held, root, isExact }: (typeof all)[number]): number[] => [
    Number(isExact),
    Number(module !== undefined && `/${held}`.includes(`/${module}/`)),
    Number(!root || isNamedAsCheckout(root)),
    byRoot.get(root)?.length ?? 0,
    -root.length,
  ];
  const kept = groupBy(likely, ({ held }) => held).flatMap((rivals) => {
    const [best] = rivals.sort(
      (a, b) =>
        merits(b)
          .map((merit, at) => merit - (merits(a)[at] ?? 0))
          .find(Boolean) ?? 0,
    );
    return rivals.filter(
      (other) =>
        other === best ||
        other.isExact ||
        (other.root
          ? isSameCheckout(best.root, other.root)
          : other.file.module === best.file.module && other.file.measurements.hasLinesOf(best.file.measurements)),
    );
  });
  return new Map(kept.map((match) => [match.file, match]));
}

/** The folders that the paths of all reports take for the checkout. */
export class Checkouts {
  private readonly votes = new Map<string, number>();

  note({ root, isExact, isWhole }: Match): void {
    if (isWhole && isAbsolute(root))
      this.votes.set(root, isExact ? Number.POSITIVE_INFINITY : (this.votes.get(root) ?? 0) + 1);
  }

  /** A folder within a checkout is not that checkout, whatever its files are called. */
  isInsideOne(root: string): boolean {
    const parts = root.split('/');
    const own = this.votes.get(root) ?? 1;
    return parts.some((_, end) => (this.votes.get(parts.slice(0, end).join('/')) ?? 0) >= own);
  }
}
