import path from 'node:path';
import type { CoverageDraft, DraftFile, Measurements } from '../formats/coverage/draft.js';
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
import { isAbsolute, type PathResolver } from './locate/paths.js';
import { parseStoredLine, storedLine } from './stored-coverage.js';

interface Source {
  label: string;
  /** The folder of the report that first named it. */
  origin: string;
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
  const lineHits = new Map(all.length === 1 ? all[0]?.lines : []);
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

function absorb({ byFormat }: Source, format: string, measurements: Measurements): void {
  const known = byFormat.get(format);
  if (known) known.absorb(measurements);
  else byFormat.set(format, measurements);
}

/** The coverage of all reports, merged by source file and line. */
export class CoverageStore {
  private readonly sources = new Map<string, Source>();
  /** A path that the repository does not hold may stand for several files. These are by their path and their lines. */
  private readonly namesakes = new Map<string, Source>();

  constructor(private readonly paths: PathResolver) {}

  add(draft: CoverageDraft, format: string, origin: Origin): void {
    for (const file of draft.files.values()) absorb(this.sourceOf(file, origin), format, file.measurements);
  }

  /** Adds a line that `storedLines` has given, in this run or another. */
  addStored(line: string): void {
    const { path: label, format, measurements } = parseStoredLine(line);
    absorb(this.labelled(label, ''), format, measurements);
  }

  *storedLines(): Generator<string> {
    for (const { label, byFormat } of this.sources.values())
      for (const [format, measurements] of byFormat) yield storedLine({ path: label, format, measurements });
  }

  finish(): Coverage | undefined {
    const files = [...this.sources.values()].map(summarise);
    return coverageOf(files.sort((a, b) => (a.path < b.path ? -1 : 1)));
  }

  private labelled(label: string, origin: string): Source {
    const source = this.sources.get(label) ?? { label, origin, byFormat: new Map() };
    this.sources.set(label, source);
    return source;
  }

  private sourceOf({ path: written, roots, module, measurements }: DraftFile, { folder, bases }: Origin): Source {
    const spellings = isAbsolute(written) ? [written] : [...roots.map((root) => `${root}/${written}`), written];
    const held = spellings.map((spelling) => this.paths.resolve(spelling, bases, module)).find(Boolean);
    const key = held ?? path.posix.normalize(toPosix(module ? `${module}/${written}` : written));
    const first = this.labelled(key, folder);
    if (held !== undefined || isAbsolute(written) || first.origin === folder) return first;
    // With no checkout to ask: shards of one file have the same coverable lines, and files of two packages do not.
    const lines = linesKey(measurements);
    if (
      [...first.byFormat.values()].some(
        (known) => known.lines.size === measurements.lines.size && linesKey(known) === lines,
      )
    )
      return first;
    const source = this.namesakes.get(`${key}\0${lines}`) ?? this.labelled(`${key} (in ${folder})`, folder);
    this.namesakes.set(`${key}\0${lines}`, source);
    return source;
  }
}
