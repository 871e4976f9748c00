import { readFileSync } from 'node:fs';
import path from 'node:path';
import type { HookSettings } from '../../model/hook-protocol.js';

/** The settings lie beside this copy of the hooks, not in a variable, so they survive a filtered environment. */
export const HOOKS_DIRECTORY = path.join(__dirname, '..', '..');

export const settings: HookSettings = JSON.parse(readFileSync(path.join(HOOKS_DIRECTORY, 'settings.json'), 'utf8'));

export const isNarrowed = settings.files.length + settings.filters.length + settings.tags.length > 0;

/** Some files are left out, so a runner may rightly be left with none. */
export const selectsFiles = settings.files.length > 0 || settings.shard !== undefined || settings.related !== undefined;

/** Not every test runs, so the project's own coverage minimum says nothing. */
export const isPartial = isNarrowed || selectsFiles;

/** The changed files, if this process is to run only the tests related to them. */
export const relatedTo = (): string[] | undefined =>
  settings.related?.directory === process.cwd() ? settings.related.files : undefined;

let made = 0;

/** A new path for a file that this process hands back. */
export function outputPath(ending: string): string {
  made += 1;
  const unique = `${Date.now()}-${process.pid}-${made}-${Math.random().toString(36).slice(2, 8)}`;
  return path.join(settings.eventsDirectory, unique + ending);
}
