import { statSync } from 'node:fs';
import path from 'node:path';
import type { Repository } from '../model/repository.js';
import { git } from './git.js';

/** Clocks differ, and a hook may format files while they are being committed. */
const SLACK_MS = 60_000;
/** Reproducible builds and archives stamp their files with 1970 or 1980, which says nothing. */
const NO_TIME = Date.UTC(1981, 0);
const NOT_TESTED = /\.(md|mdx|rst|adoc|svg|png)$|(^|\/)(CHANGELOG|NEWS)[^/]*$/i;

const writtenAt = (file: string): number => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;

function committedAt(root: string): number {
  const at = Number(git(root, ['log', '-1', '--no-merges', '--no-show-signature', '--format=%ct']) ?? 0) * 1000;
  return at > Date.now() + SLACK_MS ? 0 : at;
}

function editedAt(repository: Repository): number {
  const sources = repository.files().filter((file) => repository.isTracked(file) && !NOT_TESTED.test(file));
  return sources.reduce((last, file) => Math.max(last, writtenAt(path.join(repository.root, file))), 0);
}

/**
 * Tells whether a file was written before the code under test existed. It must be older than the commit, since a
 * checkout may be younger than an artifact; and older than the sources, since people commit after they have tested.
 */
export function predatesChange(repository: Repository): (file: string) => boolean {
  let [committed, edited]: (number | undefined)[] = [];
  return (file) => {
    const at = repository.commit ? writtenAt(file) + SLACK_MS : 0;
    if (at < NO_TIME || at > Date.now()) return false;
    committed ??= committedAt(repository.root);
    if (at >= committed) return false;
    edited ??= editedAt(repository);
    return at < edited;
  };
}
