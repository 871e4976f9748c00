import { createHash } from 'node:crypto';
import { lstatSync, readFileSync, readlinkSync } from 'node:fs';
import path from 'node:path';
import { FILE_LIST, GATE_FILE, HISTORY_FILE, OUTPUT_FILES, SESSION_RESULTS } from '../model/stored.js';
import { storedIds } from './line-ends.js';
import { type Listing, listByWalking, listWithGit } from './listing.js';

const OUTPUT_NAMES: readonly string[] = Object.values(OUTPUT_FILES);
/** A larger file that git has no id for is known by its size and time. */
const LARGEST_HASHED = 8 << 20;

export interface TreeHash {
  /** Of the tracked files alone. Undefined without git. */
  tracked(): string | undefined;
  /** Of those of them that are source code. */
  source(): string;
  finish(): string;
}

/** Whether a file is one of those in an `output-dir`. */
function isOutput(file: string, listing: Listing): boolean {
  const [, folder = '', name = ''] = /^(.*?\/|)(attachments\/.*|[^/]*)$/.exec(file) ?? [];
  const isNamedSo = OUTPUT_NAMES.includes(name) || name.startsWith('attachments/');
  return (
    isNamedSo &&
    [OUTPUT_FILES.result, OUTPUT_FILES.summary, OUTPUT_FILES.junit].every((each) => listing.has(folder + each))
  );
}

/**
 * What a run writes about itself cannot be part of what it vouches for. A project's own files may have the names of
 * those in an `output-dir`, so these count once git tracks them.
 */
const isOwn = (file: string, listing: Listing): boolean =>
  [GATE_FILE, FILE_LIST, SESSION_RESULTS].some((name) => `/${file}`.endsWith(`/${name}`)) ||
  HISTORY_FILE.test(file) ||
  (!listing.get(file)?.tracked && isOutput(file, listing));

export type Fingerprints = Map<string, string>;

/** Equal to git's id where git stores the file unchanged, so that committing it leaves the tree's hash alone. */
function fingerprint(file: string, onCrlf: () => void): string | undefined {
  try {
    const stats = lstatSync(file);
    if (stats.isDirectory()) return hashOf(fingerprints(file, listNested(file)));
    if (!stats.isSymbolicLink() && (!stats.isFile() || stats.size > LARGEST_HASHED))
      return `${stats.size}@${stats.mtimeMs}`;
    const content = stats.isSymbolicLink() ? readlinkSync(file, 'buffer') : readFileSync(file);
    if (stats.isFile() && content.includes('\r\n')) onCrlf();
    return createHash('sha1').update(`blob ${content.length}\0`).update(content).digest('hex');
  } catch {
    return undefined;
  }
}

function isExecutableOnDisk(file: string): boolean {
  const stats = lstatSync(file, { throwIfNoEntry: false });
  return stats?.isFile() === true && (stats.mode & 0o100) !== 0;
}

function listNested(folder: string): Listing {
  const isCheckedOut = lstatSync(path.join(folder, '.git'), { throwIfNoEntry: false });
  return (isCheckedOut && listWithGit(folder)) || listByWalking(folder);
}

export function fingerprints(root: string, listing: Listing): Fingerprints {
  const prints: Fingerprints = new Map();
  const withCrlf: string[] = [];
  for (const [file, { blob, isWalked }] of listing) {
    const onCrlf = (): unknown => isWalked || withCrlf.push(file);
    const print = isOwn(file, listing) ? undefined : (blob ?? fingerprint(path.join(root, file), onCrlf));
    if (print) prints.set(file, print);
  }
  for (const [file, id] of storedIds(root, withCrlf)) prints.set(file, id);
  for (const [file, print] of prints) {
    const { blob, isExecutable } = listing.get(file) ?? {};
    const mayRun = blob || process.platform === 'win32' ? isExecutable : isExecutableOnDisk(path.join(root, file));
    if (mayRun) prints.set(file, `${print} x`);
  }
  return prints;
}

export function hashOf(prints: Fingerprints): string {
  const lines = [...prints].map(([file, print]) => `${file}\0${print}\0`).sort();
  return createHash('sha256').update(lines.join('')).digest('hex');
}
