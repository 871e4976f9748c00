import type { ChangedLines, LineRange } from './change.js';

export const METRICS = ['lines', 'branches', 'functions', 'statements'] as const;

type Metric = (typeof METRICS)[number];

/** Minimum percentages. */
export type Thresholds = Partial<Record<Metric | 'patch', number>>;
export const GATED = [...METRICS, 'patch'] as const;

export interface Ratio {
  covered: number;
  total: number;
}

/** A metric is absent where no report measured it. */
export type Ratios = Partial<Record<Metric, Ratio>>;

export interface FileCoverage extends Ratios {
  path: string;
  /** Hits by line number; empty where a report gives only totals. */
  lineHits: ReadonlyMap<number, number>;
  branchesByLine: ReadonlyMap<number, Ratio>;
}

export interface Coverage extends Ratios {
  files: FileCoverage[];
  /** Of files that a report counts in its header and does not list. */
  unlisted?: Ratios;
  /** Of the changed lines, where those are known. */
  patch?: Ratio & {
    uncovered: { file: string; range: LineRange }[];
    /** The changed source files that no report lists. */
    unloaded?: string[];
  };
}

/** Rounded down to one decimal, so that a figure below a threshold is never shown as reaching it. */
export function percent({ covered, total }: Ratio): number {
  return total === 0 ? 100 : Math.floor((covered * 1000) / total + 1e-9) / 10;
}

export function meets({ covered, total }: Ratio, minimum: number): boolean {
  return covered * 100 >= minimum * total - 1e-9;
}

/** Undefined if none of them is known. */
export function sumRatios(ratios: Iterable<Ratio | undefined>): Ratio | undefined {
  let sum: Ratio | undefined;
  for (const ratio of ratios) {
    if (ratio) sum = { covered: (sum?.covered ?? 0) + ratio.covered, total: (sum?.total ?? 0) + ratio.total };
  }
  return sum;
}

/** What a threshold is held against. */
export const gatedRatio = (coverage: Coverage | undefined, key: keyof Thresholds): Ratio | undefined =>
  key === 'patch' ? coverage?.patch : sumRatios([coverage?.[key], coverage?.unlisted?.[key]]);

/** Undefined if these files have nothing to cover. */
export function coverageOf(files: FileCoverage[]): Coverage | undefined {
  const coverage: Coverage = { files };
  for (const metric of METRICS) coverage[metric] = sumRatios(files.map((file) => file[metric]));
  return METRICS.some((metric) => coverage[metric]?.total) ? coverage : undefined;
}

/** A changed line counts if a report lists it. Those in `unloaded` count as uncovered, unless a report lists their file. */
export function withPatch(coverage: Coverage, changed: ChangedLines, unloaded: ChangedLines = {}): Coverage {
  const patch: Coverage['patch'] = { covered: 0, total: 0, uncovered: [] };
  for (const { path: file, lineHits } of coverage.files) {
    if (!Object.hasOwn(changed, file)) continue;
    // The last line comes first, so that each range takes its own from the end.
    const waiting = [...lineHits.keys()].sort((a, b) => b - a);
    for (const [first, last] of changed[file] ?? []) {
      let open: LineRange | undefined;
      for (let line = waiting.at(-1); line !== undefined && line <= last; line = waiting.at(-1)) {
        waiting.pop();
        if (line < first) continue;
        const hits = lineHits.get(line) ?? 0;
        patch.total += 1;
        patch.covered += Number(hits > 0);
        if (hits > 0) open = undefined;
        else if (open) open[1] = line;
        else {
          open = [line, line];
          patch.uncovered.push({ file, range: open });
        }
      }
    }
  }
  const listed = new Set(coverage.files.map(({ path }) => path));
  const files = Object.keys(unloaded).filter((file) => !listed.has(file));
  for (const file of files) {
    for (const range of unloaded[file] ?? []) {
      patch.total += Math.max(0, range[1] - range[0] + 1);
      patch.uncovered.push({ file, range });
    }
  }
  return { ...coverage, patch: files.length > 0 ? { ...patch, unloaded: files } : patch };
}
