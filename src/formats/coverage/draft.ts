import type { Ratios } from '../../model/coverage.js';
import { detached } from '../../support/text.js';
import { BrokenReport, LIMITS } from '../limits.js';

/** What reports of one format say about one source file. A thing is covered if any record of it has hits. */
export class Measurements {
  readonly lines = new Map<number, number>();
  /** By line, then by the format's own id. */
  readonly branches = new Map<number, Map<string, boolean>>();
  readonly functions = new Map<string, boolean>();
  /** The number of statements under each id, negative while they are not covered. */
  readonly statements = new Map<string, number>();
  /** For a format that gives nothing finer. */
  totals?: Ratios;
  /** Executed lines that are listed, but that the tool itself does not count. */
  uncountedLines = 0;
  /** The format measures every metric, so having no branches means just that. */
  isComplete = false;
  /** The tool counts one statement a line. */
  statementsAreLines = false;

  line(line: number, hits: number): void {
    if (!Number.isInteger(line) || line > LIMITS.lineNumber || Number.isNaN(hits)) {
      throw new BrokenReport('has a line record that is not a line number and a count');
    }
    if (line > 0) this.lines.set(line, (this.lines.get(line) ?? 0) + Math.max(0, hits));
  }

  branch(line: number, id: string, isTaken: boolean): void {
    const ofLine = this.branches.get(line) ?? new Map<string, boolean>();
    this.branches.set(line, ofLine.set(id, isTaken || ofLine.get(id) === true));
  }

  /** Where a report says only how many were taken, two reports merge to the larger number. */
  branchCounts(line: number, taken: number, total: number): void {
    if (total > 100_000) throw new BrokenReport(`claims ${total} branches on one line`);
    for (let index = 0; index < total; index++) this.branch(line, String(index), index < taken);
  }

  function(id: string, isCalled: boolean): void {
    if (!this.functions.get(id)) this.functions.set(detached(id), isCalled);
  }

  statement(id: string, isRun: boolean, count = 1): void {
    if ((this.statements.get(id) ?? 0) <= 0) this.statements.set(id, isRun ? count : -count);
  }

  absorb(other: Measurements): void {
    for (const [line, hits] of other.lines) this.line(line, hits);
    for (const [line, ofLine] of other.branches) for (const [id, isTaken] of ofLine) this.branch(line, id, isTaken);
    for (const [id, isCalled] of other.functions) this.function(id, isCalled);
    for (const [id, count] of other.statements) this.statement(id, count > 0, Math.abs(count));
    if ((other.totals?.lines?.covered ?? -1) > (this.totals?.lines?.covered ?? -1)) this.totals = other.totals;
    this.uncountedLines = Math.max(this.uncountedLines, other.uncountedLines);
  }
}

export interface DraftFile {
  path: string;
  /** Folders that `path` may be relative to, as the report names them. */
  roots: readonly string[];
  /** Tells apart two files that one report gives the same path, such as those of two modules. */
  module?: string;
  measurements: Measurements;
}

/** One report's coverage. It counts only once the report has turned out to be whole. */
export class CoverageDraft {
  readonly files = new Map<string, DraftFile>();

  file(path: string, { roots = [], module }: Partial<Pick<DraftFile, 'roots' | 'module'>> = {}): Measurements {
    const key = module ? `${module}\0${path}` : path;
    const known = this.files.get(key);
    if (known) return known.measurements;
    const measurements = new Measurements();
    this.files.set(detached(key), { path: detached(path), roots, module: module && detached(module), measurements });
    return measurements;
  }
}
