import type { Ratios } from '../../model/coverage.js';
import { detached } from '../../support/text.js';
import { BrokenReport, checkMeasured, checkSourceFiles, LIMITS, TooMuchCoverage } from '../limits.js';

function checkLine(line: number, hits: number): void {
  if (line > LIMITS.lineNumber) throw new TooMuchCoverage(LIMITS.lineNumber, 'for a line number');
  if (!Number.isInteger(line) || Number.isNaN(hits))
    throw new BrokenReport('has an entry that is not a line number and a count');
}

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

  /** How many lines, branches, functions and statements it holds. */
  size = 0;

  /** `tally` counts the same for the whole report. */
  constructor(private readonly tally = { size: 0 }) {}

  line(line: number, hits: number): void {
    checkLine(line, hits);
    if (line <= 0) return;
    const before = this.lines.get(line);
    if (before === undefined) this.grow();
    // Infinity would be stored as `null`.
    this.lines.set(line, Math.min((before ?? 0) + Math.max(0, hits), Number.MAX_SAFE_INTEGER));
  }

  branch(line: number, id: string, isTaken: boolean): void {
    checkLine(line, 0);
    const ofLine = this.branches.get(line) ?? new Map<string, boolean>();
    const before = ofLine.get(id);
    if (before === undefined) this.grow();
    this.branches.set(line, ofLine.set(id, isTaken || before === true));
  }

  /** Where a report says only how many were taken, two reports merge to the larger number. */
  branchCounts(line: number, taken: number, total: number): void {
    if (total > LIMITS.branchesOnLine) throw new TooMuchCoverage(LIMITS.branchesOnLine, 'branches on one line');
    for (let index = 0; index < total; index++) this.branch(line, String(index), index < taken);
  }

  function(id: string, isCalled: boolean): void {
    const before = this.functions.get(id);
    if (before === undefined) this.grow();
    if (!before) this.functions.set(detached(id), isCalled);
  }

  statement(id: string, isRun: boolean, count = 1): void {
    const before = this.statements.get(id);
    if (before === undefined) this.grow();
    if ((before ?? 0) <= 0) this.statements.set(id, isRun ? count : -count);
  }

  hasLinesOf({ lines }: Measurements): boolean {
    return lines.size === this.lines.size && [...lines.keys()].every((line) => this.lines.has(line));
  }

  absorb(other: Measurements): void {
    for (const [line, hits] of other.lines) this.line(line, hits);
    for (const [line, ofLine] of other.branches) for (const [id, isTaken] of ofLine) this.branch(line, id, isTaken);
    for (const [id, isCalled] of other.functions) this.function(id, isCalled);
    for (const [id, count] of other.statements) this.statement(id, count > 0, Math.abs(count));
    if ((other.totals?.lines?.covered ?? -1) > (this.totals?.lines?.covered ?? -1)) this.totals = other.totals;
    this.uncountedLines = Math.max(this.uncountedLines, other.uncountedLines);
  }

  private grow(): void {
    checkMeasured(++this.tally.size, ++this.size);
  }
}

export interface DraftFile {
  path: string;
  /** Folders that `path` may be relative to, as the report names them. */
  roots: readonly string[];
  /** Tells apart two files that one report gives the same path, such as those of two modules. */
  module?: string;
  measurements: Measurements;
  /** Takes out what the tool itself would, once it has read the file's source. */
  refine?(measurements: Measurements, source: string): void;
}

/** Starts the name of what stands for files that a report counts and does not list. */
export const UNLISTED = '(namesakes left out of the report';

/** One report's coverage. It counts only once the report has turned out to be whole. */
export class CoverageDraft {
  readonly files = new Map<string, DraftFile>();
  private readonly tally = { size: 0 };

  file(
    path: string,
    { roots = [], module, refine }: Partial<Omit<DraftFile, 'path' | 'measurements'>> = {},
  ): Measurements {
    const key = module ? `${module}\0${path}` : path;
    const known = this.files.get(key);
    if (known) return known.measurements;
    checkSourceFiles(this.files.size + 1);
    const measurements = new Measurements(this.tally);
    this.files.set(detached(key), {
      path: detached(path),
      roots,
      module: module && detached(module),
      measurements,
      refine,
    });
    return measurements;
  }
}
