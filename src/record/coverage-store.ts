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

function haveSameLines(source: Source, { lines }: Measurements): boolean {
  return [...source.byFormat.values()].some(
    (known) => known.lines.size === lines.size && [...lines.keys()].every((line) => known.lines.has(line)),
  );
}

/** The coverage of all reports, merged by source file and line. */
export class CoverageStore {
  /** A path that the repository does not hold may stand for several files. */
  private readonly sources = new Map<string, Source[]>();

  constructor(private readonly paths: PathResolver) {}

  add(draft: CoverageDraft, format: string, origin: Origin): void {
    for (const file of draft.files.values()) {
      const { byFormat } = this.sourceOf(file, origin);
      const known = byFormat.get(format);
      if (known) known.absorb(file.measurements);
      else byFormat.set(format, file.measurements);
    }
  }

  /** Adds a line that `storedLines` has given, in this run or another. */
  addStored(line: string): void {
    const { path: label, format, measurements } = parseStoredLine(line);
    const [source = { label, origin: '', byFormat: new Map<string, Measurements>() }] = this.sources.get(label) ?? [];
    this.sources.set(label, [source]);
    const known = source.byFormat.get(format);
    if (known) known.absorb(measurements);
    else source.byFormat.set(format, measurements);
  }

  *storedLines(): Generator<string> {
    for (const { label, byFormat } of [...this.sources.values()].flat())
      for (const [format, measurements] of byFormat) yield storedLine({ path: label, format, measurements });
  }

  finish(): Coverage | undefined {
    const files = [...this.sources.values()].flat().map(summarise);
    return coverageOf(files.sort((a, b) => (a.path < b.path ? -1 : 1)));
  }

  private sourceOf({ path: written, roots, module, measurements }: DraftFile, { folder, bases }: Origin): Source {
    const spellings = isAbsolute(written) ? [written] : [...roots.map((root) => `${root}/${written}`), written];
    const held = spellings.map((spelling) => this.paths.resolve(spelling, bases, module)).find(Boolean);
    const key = held ?? path.posix.normalize(toPosix(module ? `${module}/${written}` : written));
    const namesakes = this.sources.get(key) ?? [];
    // With no checkout to ask: shards of one file have the same coverable lines, and files of two packages do not.
    const isSame = (source: Source): boolean =>
      held !== undefined || isAbsolute(written) || source.origin === folder || haveSameLines(source, measurements);
    const known = namesakes.find(isSame);
    if (known) return known;
    const source = { label: namesakes.length > 0 ? `${key} (in ${folder})` : key, origin: folder, byFormat: new Map() };
    this.sources.set(key, [...namesakes, source]);
    return source;
  }
}
