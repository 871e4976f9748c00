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

/** A selection by change or by cache is for a developer's loop, and is turned off unless the run's `args` ask for one. */
export const keepsSelectionByChange = settings.askedArgs.some((word) => /changed|fail|commit|^-[of]$/i.test(word));

let made = 0;

/** A new path for a file that this process hands back. */
export function outputPath(ending: string): string {
  const unique = `${Date.now()}-${process.pid}-${++made}-${Math.random().toString(36).slice(2, 8)}`;
  return path.join(settings.eventsDirectory, unique + ending);
}

export const PRELOAD_OPTION = `--require ${JSON.stringify(path.join(HOOKS_DIRECTORY, 'preload.cjs'))}`;

function assign(name: string, value: string): void {
  if (value) process.env[name] = value;
  else delete process.env[name];
}

/**
 * Takes the hooks out of this process's environment, once it has turned out to be a runner. Tests then see what they
 * would see without us, and a runner that a test starts, perhaps to watch it fail, is not recorded.
 */
export function detach(): void {
  assign('NODE_OPTIONS', (process.env.NODE_OPTIONS ?? '').replaceAll(PRELOAD_OPTION, '').trim());
  for (const name of ['PATH', 'PYTHONPATH']) {
    const entries = process.env[name]?.split(path.delimiter);
    if (entries) assign(name, entries.filter((entry) => !entry.startsWith(HOOKS_DIRECTORY)).join(path.delimiter));
  }
}
