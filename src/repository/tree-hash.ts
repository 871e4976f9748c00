import { createHash } from 'node:crypto';
import { lstatSync, readFileSync, readlinkSync } from 'node:fs';
import path from 'node:path';
import { type Listing, listByWalking, listWithGit } from './listing.js';

/** What a run writes about itself cannot be part of what it vouches for. */
const OWN_FILES = /(^|\/)(\.test-gate\.md|\.sparc-session\/test-results\.md)$/;
/** A larger file that git has no id for is known by its size and time. */
const LARGEST_HASHED = 8 << 20;

export type Fingerprints = Map<string, string>;

/** Equal to git's id where git stores the file unchanged, so that committing it leaves the tree's hash alone. */
function fingerprint(file: string): string | undefined {
  try {
    const stats = lstatSync(file);
    if (stats.isDirectory()) return hashOf(fingerprints(file, listNested(file)));
    if (!stats.isSymbolicLink() && (!stats.isFile() || stats.size > LARGEST_HASHED))
      return `${stats.size}@${stats.mtimeMs}`;
    const content = stats.isSymbolicLink() ? readlinkSync(file, 'buffer') : readFileSync(file);
    return createHash('sha1').update(`blob ${content.length}\0`).update(content).digest('hex');
  } catch {
    return undefined;
  }
}

function listNested(folder: string): Listing {
  const isCheckedOut = lstatSync(path.join(folder, '.git'), { throwIfNoEntry: false });
  return (isCheckedOut && listWithGit(folder)) || listByWalking(folder);
}

export function fingerprints(root: string, listing: Listing): Fingerprints {
  const prints: Fingerprints = new Map();
  for (const [file, { blob }] of listing) {
    const print = OWN_FILES.test(file) ? undefined : (blob ?? fingerprint(path.join(root, file)));
    if (print) prints.set(file, print);
  }
  return prints;
}

export function hashOf(prints: Fingerprints): string {
  const lines = [...prints].map(([file, print]) => `${file}\0${print}\0`).sort();
  return createHash('sha256').update(lines.join('')).digest('hex');
}
