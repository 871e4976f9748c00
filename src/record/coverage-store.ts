import path from 'node:path';
import { type CoverageDraft, type DraftFile, type Measurements, UNLISTED } from '../formats/coverage/draft.js';
import { checkMeasured, checkSourceFiles } from '../formats/limits.js';
import {
  type Coverage,
  coverageOf,
  type FileCoverage,
  METRICS,
  type Ratio,
  type Ratios,
  sumRatios,
} from '../model/coverage.js';
import { toPosix } from '../support/paths.js';
import { Checkouts, lastName, type Match, matchesOf } from './locate/covered-files.js';
import { isAbsolute, type PathResolver } from './locate/paths.js';
import { parseStoredLine, storedLine } from './stored-coverage.js';

interface Source {
  label: string;
  /** The folder of the report that first named it. */
  origin: string;
  /** The name of the one folder that its path starts from, where that report says. */
  home?: string;
  /** Formats give branches, functions and statements ids of their own, so they are merged only within one. */
  byFormat: Map<string, Measurements>;
}

export interface Origin {
  /** The report's folder, for display. */
  folder: string;
  /** Repository folders that relative paths may start from, the likeliest first. */
  bases: readonly string[];
}

function ratioOf(weights: Iterable<number>): Ratio {
  const ratio = { covered: 0, total: 0 };
  for (const weight of weights) {
    ratio.total += Math.abs(weight);
    ratio.covered += Math.max(0, weight);
  }
  return ratio;
}

const ratioOfFlags = (flags: Iterable<boolean>): Ratio => ratioOf([...flags].map((flag) => (flag ? 1 : -1)));

const best = (ratios: readonly (Ratio | undefined)[]): Ratio | undefined =>
  ratios.filter((ratio) => ratio !== undefined).sort((a, b) => b.total - a.total || b.covered - a.covered)[0];

function summarise({ label, byFormat }: Source): FileCoverage {
  const all = [...byFormat.values()];
  const lineHits = (all.length === 1 && all[0]?.lines) || new Map<number, number>();
  const branchesByLine = new Map<number, Ratio>();
  for (const { lines, branches } of all) {
    for (const [line, hits] of all.length === 1 ? [] : lines)
      lineHits.set(line, Math.max(hits, lineHits.get(line) ?? 0));
    for (const [line, ofLine] of branches) {
      const ratio = ratioOfFlags(ofLine.values());
      branchesByLine.set(line, best([branchesByLine.get(line), ratio]) ?? ratio);
    }
  }
  const counted = ratioOfFlags([...lineHits.values()].map((hits) => hits > 0));
  const uncounted = Math.min(counted.covered, Math.max(...all.map((each) => each.uncountedLines)));
  const detailed: Ratios = {
    lines: { covered: counted.covered - uncounted, total: counted.total - uncounted },
    branches: sumRatios(branchesByLine.values()) ?? { covered: 0, total: 0 },
    functions: best(all.map(({ functions }) => ratioOfFlags(functions.values()))),
    statements: best(all.map(({ statements }) => ratioOf(statements.values()))),
  };
  if (all.some(({ statementsAreLines }) => statementsAreLines)) detailed.statements = detailed.lines;
  const file: FileCoverage = { path: label, lineHits, branchesByLine };
  for (const metric of METRICS) {
    const stated = best(all.map(({ totals }) => totals?.[metric]));
    const isMeasured = Boolean(detailed[metric]?.total) || (!stated && all.some(({ isComplete }) => isComplete));
    file[metric] = isMeasured ? detailed[metric] : stated;
  }
  return file;
}

const linesKey = ({ lines }: Measurements): string => Float64Array.from(lines.keys()).sort().join();

/** Gives by how much the source has grown. */
function absorb({ byFormat }: Source, format: string, measurements: Measurements): number {
  const known = byFormat.get(format);
  const before = known?.size ?? 0;
  if (known) known.absorb(measurements);
  else byFormat.set(format, measurements);
  return (known ?? measurements).size - before;
}

const writtenPath = ({ path: written, module }: DraftFile): string =>
  path.posix.normalize(toPosix(module ? `${module}/${written}` : written));

/** The coverage of all reports, merged by source file and line. */
export class CoverageStore {
  private readonly sources = new Map<string, Source>();
  /** A path that the repository does not hold may stand for several files. These are by their path and their lines. */
  private readonly namesakes = new Map<string, Source>();
  /** Files from other machines. A later report may yet show that they only end like one of ours. */
  private readonly unsettled = new Map<string, Source & Pick<Match, 'held' | 'root'>>();
  private readonly checkouts = new Checkouts();
  private size = 0;

  constructor(private readonly paths: PathResolver) {}

  add(draft: CoverageDraft, format: string, { folder, bases }: Origin): void {
    const files = [...draft.files.values()];
    const matches = matchesOf(files, this.paths, bases);
    for (const file of files) {
      const match = matches.get(file);
      if (match) this.checkouts.note(match);
      if (match) file.refine?.(file.measurements, this.paths.repository.read(match.held) ?? '');
      this.take(
        () => (match ? this.matched(file, match, folder) : this.unmatched(file, folder)),
        format,
        file.measurements,
      );
    }
  }

  /** Adds a line that `storedLines` has given, in this run or another. */
  addStored(line: string): void {
    const { path: label, format, measurements } = parseStoredLine(line);
    this.take(() => this.labelled(label, ''), format, measurements);
  }

  *storedLines(): Generator<string> {
    for (const { label, byFormat } of this.settled())
      for (const [format, measurements] of byFormat) yield storedLine({ path: label, format, measurements });
  }

  finish(): Coverage | undefined {
    const sources = this.settled();
    // Each of coverage.py's other formats lists what its XML leaves out.
    const listsAll = sources.some(({ label, byFormat }) => label.endsWith('.py') && byFormat.size > 1);
    const all = sources.map(summarise).sort((a, b) => (a.path < b.path ? -1 : 1));
    const coverage = coverageOf(all.filter((file) => !file.path.startsWith(UNLISTED)));
    const rest = listsAll ? undefined : coverageOf(all.filter((file) => file.path.startsWith(UNLISTED)));
    return coverage && rest ? { ...coverage, unlisted: { lines: rest.lines, branches: rest.branches } } : coverage;
  }

  /** Once a limit has been passed, nothing more is kept. */
  private take(sourceOf: () => Source, format: string, measurements: Measurements): void {
    this.checkLimits();
    this.size += absorb(sourceOf(), format, measurements);
    this.checkLimits();
  }

  private checkLimits(): void {
    checkMeasured(this.size);
    checkSourceFiles(this.sources.size + this.unsettled.size);
  }

  private settled(): Source[] {
    for (const { label, held, root, origin, byFormat } of this.unsettled.values()) {
      const source = this.labelled(this.checkouts.isInsideOne(root) ? label : held, origin);
      for (const [format, measurements] of byFormat) absorb(source, format, measurements);
    }
    this.unsettled.clear();
    return [...this.sources.values()];
  }

  private labelled(label: string, origin: string, home?: string): Source {
    const source = this.sources.get(label) ?? { label, origin, home, byFormat: new Map() };
    this.sources.set(label, source);
    return source;
  }

  private matched(file: DraftFile, { held, root, isExact }: Match, origin: string): Source {
    if (isExact || !isAbsolute(root)) return this.labelled(held, origin);
    const label = isAbsolute(file.path) ? writtenPath(file) : `${root}/${writtenPath(file)}`;
    const source = this.unsettled.get(`${root}\0${held}`) ?? { label, held, root, origin, byFormat: new Map() };
    this.unsettled.set(`${root}\0${held}`, source);
    return source;
  }

  private unmatched(file: DraftFile, folder: string): Source {
    const { path: written, roots, measurements } = file;
    const [key, home] = [writtenPath(file), roots.length === 1 ? lastName(roots[0] ?? '') : undefined];
    const first = this.labelled(key, folder, home);
    if (isAbsolute(written)) return first;
    if (home && first.home && home !== first.home) return this.labelled(`${key} (in ${home})`, folder);
    // With no checkout to ask: shards of one file have the same coverable lines, and files of two packages do not.
    if (first.origin === folder || [...first.byFormat.values()].some((known) => known.hasLinesOf(measurements)))
      return first;
    const lines = linesKey(measurements);
    const source = this.namesakes.get(`${key}\0${lines}`) ?? this.labelled(`${key} (in ${folder})`, folder);
    this.namesakes.set(`${key}\0${lines}`, source);
    return source;
  }
}
