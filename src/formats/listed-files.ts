import { statSync } from 'node:fs';
import path from 'node:path';
import { error, type Problem, warning } from '../model/problem.js';
import { unique } from '../support/collections.js';
import { toPosix } from '../support/paths.js';
import { grouped, listOf } from '../support/text.js';
import { LIMITS } from './limits.js';

export interface Search {
  /** `reports` or `coverage-files`. */
  option: string;
  patterns: readonly string[];
  /** Absolute. */
  directory: string;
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
  // Gradle keeps these among its reports, and some are empty.
  skipped.push('**/binary/*.{bin,idx}');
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
async function match({ patterns, directory }: Search): Promise<Map<string, string[]>> {
  const ignore = patterns.filter((pattern) => pattern.startsWith('!')).map((pattern) => toPosix(pattern.slice(1)));
  const matches = new Map<string, string[]>();
  const pending = patterns.filter((pattern) => !pattern.startsWith('!'));
  for (const pattern of pending) {
    const files = await expand(pattern, ignore, directory);
    // Other reporters take a list with commas.
    const parts = pattern.split(/,(?![^{]*\})/).map((part) => part.trim());
    if (files.length === 0 && parts.length > 1) pending.push(...parts.filter(Boolean));
    else matches.set(pattern, files);
  }
  return matches;
}

export function tooMany(count: number, option: string): Problem | undefined {
  if (count <= LIMITS.files) return undefined;
  const message = `\`${option}\` matches ${grouped(count)} files, and at most ${grouped(LIMITS.files)} are read.`;
  return error('limit-exceeded', message, 'Make the pattern match only the reports of this run.');
}

/** The files that an option's patterns name. Once a snapshot has been taken, only those written since then count. */
export class ListedFiles {
  private before = new Map<string, string | undefined>();
  /** What earlier suites of this run have written. */
  private readonly written = new Set<string>();

  /** Those of them that turned out to be of another kind. */
  private readonly strangers = new Set<string>();
  private matches = new Map<string, string[]>();

  constructor(private readonly search: Search) {}

  async takeSnapshot(): Promise<void> {
    const files = [...(await match(this.search)).values()].flat();
    this.before = new Map(files.map((file) => [file, stamp(file)]));
  }

  /** The files that are new. */
  async find(): Promise<{ files: string[]; excess: Problem[] }> {
    this.matches = await match(this.search);
    const isNew = (file: string): boolean => !this.before.has(file) || this.before.get(file) !== stamp(file);
    const files = unique([...this.matches.values()].flat()).filter(isNew);
    for (const file of files) this.written.add(file);
    const excess = tooMany(files.length, this.search.option);
    return excess ? { files: [], excess: [excess] } : { files, excess: [] };
  }

  noteStranger(file: string): void {
    this.strangers.add(file);
  }

  /** Each pattern must have led to a report. */
  missing(): Problem[] {
    return [...this.matches].flatMap(([pattern, matched]) => this.problemWith(pattern, matched) ?? []);
  }

  private problemWith(pattern: string, matched: readonly string[]): Problem | undefined {
    const { option, directory } = this.search;
    if (matched.length === 0) {
      const suggestion = `Check that the tests write it, and that \`${option}\` is relative to the working directory.`;
      return error('report-missing', `No file matches "${pattern}".`, suggestion);
    }
    const stale = matched.filter((file) => !this.written.has(file));
    const names = listOf(stale.map((file) => toPosix(path.relative(directory, file))));
    const fresh = matched.filter((file) => this.written.has(file));
    if (fresh.length > 0 && fresh.every((file) => this.strangers.has(file))) {
      const examples = option === 'reports' ? 'JUnit XML or TRX' : 'LCOV or Cobertura';
      return error(
        'report-missing',
        `Nothing that "${pattern}" matches is a report in a known format.`,
        `Point \`${option}\` at files such as ${examples}. HTML reports cannot be read.`,
      );
    }
    if (stale.length === 0) return undefined;
    if (stale.length < matched.length)
      return warning(
        'report-stale',
        `Ignored, since this run did not write it: ${names}.`,
        'Delete old reports before the run.',
      );
    const suggestion =
      'Make the command write its report, or use `mode: report` (CLI: `test-runner report`) to read existing files.';
    return error('report-stale', `${names} was there before the run, which did not write it.`, suggestion);
  }
}
