import { statSync } from 'node:fs';
import path from 'node:path';
import { error, type Problem, warning } from '../model/problem.js';
import { toPosix } from '../support/paths.js';
import { grouped, listOf } from '../support/text.js';
import { LIMITS } from './limits.js';

/** What is known of each matching file before a run, to tell afterwards whether the run wrote it. */
export type Snapshot = Map<string, string>;

export interface Search {
  /** `reports` or `coverage-files`. */
  option: string;
  patterns: readonly string[];
  /** Absolute. */
  directory: string;
  /** Our own result files, which are never input. */
  ownFiles: readonly string[];
}

function stamp(file: string): string | undefined {
  try {
    const stats = statSync(file, { bigint: true, throwIfNoEntry: false });
    return stats?.isFile() ? `${stats.ino} ${stats.size} ${stats.mtimeNs}` : undefined;
  } catch {
    return undefined;
  }
}

async function expand(pattern: string, ignore: readonly string[], cwd: string): Promise<string[]> {
  // A name with brackets or parentheses in it is a name first, and a pattern second.
  const literal = path.resolve(cwd, toPosix(pattern));
  if (stamp(literal)) return [literal];
  if (!/[*?[{(,]/.test(pattern) && !statSync(literal, { throwIfNoEntry: false })) return [];
  const { glob } = await import('tinyglobby');
  const skipped = pattern.includes('node_modules') ? [] : ['**/node_modules/**', '**/.git/**'];
  const options = {
    cwd,
    absolute: true,
    dot: true,
    followSymbolicLinks: !pattern.includes('**'),
    ignore: [...ignore, ...skipped],
  };
  return (await glob(toPosix(pattern), options)).map((file) => path.resolve(file)).sort();
}

/** The files of each pattern. One that starts with `!` leaves files out of the others. */
async function match({ patterns, directory, ownFiles }: Search): Promise<Map<string, string[]>> {
  const ignore = patterns.filter((pattern) => pattern.startsWith('!')).map((pattern) => toPosix(pattern.slice(1)));
  const matches = new Map<string, string[]>();
  const pending = patterns.filter((pattern) => !pattern.startsWith('!'));
  for (const pattern of pending) {
    const files = await expand(pattern, ignore, directory);
    // Other reporters take a list with commas.
    const parts = pattern.split(/,(?![^{]*\})/).map((part) => part.trim());
    if (files.length === 0 && parts.length > 1) pending.push(...parts.filter(Boolean));
    else
      matches.set(
        pattern,
        files.filter((file) => !ownFiles.includes(file)),
      );
  }
  return matches;
}

export async function takeSnapshot(search: Search): Promise<Snapshot> {
  const files = [...(await match(search)).values()].flat();
  return new Map(files.map((file) => [file, stamp(file) ?? '']));
}

export function tooMany(count: number, option: string): Problem | undefined {
  if (count <= LIMITS.files) return undefined;
  const message = `\`${option}\` matches ${grouped(count)} files, and at most ${grouped(LIMITS.files)} are read.`;
  return error('limit-exceeded', message, 'Narrow the pattern to the reports of this run.');
}

/** The files to read. With `before`, only those that have been written since. */
export async function findFiles(search: Search, before?: Snapshot): Promise<{ files: string[]; problems: Problem[] }> {
  const [files, problems] = [new Set<string>(), [] as Problem[]];
  const shown = (list: readonly string[]): string =>
    listOf(list.map((file) => toPosix(path.relative(search.directory, file))));
  for (const [pattern, matched] of await match(search)) {
    const stale = new Set(matched.filter((file) => before?.has(file) && before.get(file) === stamp(file)));
    for (const file of matched) if (!stale.has(file)) files.add(file);
    if (matched.length === 0) {
      const suggestion = `Check that the tests write it, and that \`${search.option}\` is relative to the working directory.`;
      problems.push(error('report-missing', `No file matches "${pattern}".`, suggestion));
    } else if (stale.size === matched.length) {
      const message = `${shown(matched)} was there before the run, which did not write it.`;
      problems.push(
        error(
          'report-stale',
          message,
          'Make the command write its report, or use `mode: report` to judge existing files.',
        ),
      );
    } else if (stale.size > 0) {
      problems.push(
        warning(
          'report-stale',
          `Left out, since this run did not write it: ${shown([...stale])}.`,
          'Delete old reports before the run.',
        ),
      );
    }
  }
  const excess = tooMany(files.size, search.option);
  return excess ? { files: [], problems: [excess] } : { files: [...files], problems };
}
