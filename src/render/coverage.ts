import { type Coverage, type FileCoverage, gatedRatio, METRICS, meets, percent } from '../model/coverage.js';
import type { RunResult } from '../record/result.js';
import { listOf } from '../support/text.js';
import * as md from './markdown.js';
import { andMore, capitalised, NOT_AVAILABLE, percentText } from './words.js';

const MOST_RANGES = 20;
/** What counts as low where no threshold says. */
const LOW_PERCENT = 80;

export function thresholdTable({ coverage, thresholds }: RunResult): string {
  const rows = METRICS.map((metric) => {
    const [ratio, minimum] = [gatedRatio(coverage, metric), thresholds[metric]];
    if (minimum === undefined) return [capitalised(metric), percentText(ratio), NOT_AVAILABLE, NOT_AVAILABLE];
    return [capitalised(metric), percentText(ratio), `${minimum}%`, ratio && meets(ratio, minimum) ? 'PASS' : 'FAIL'];
  });
  return md.table(['Metric', 'Percentage', 'Threshold', 'Status'], rows);
}

/** `4-9, 15`. A range runs on over lines that cannot be covered. */
export function uncoveredRanges({ lineHits }: FileCoverage): string[] {
  const ranges: [number, number][] = [];
  let open: [number, number] | undefined;
  for (const [line, hits] of [...lineHits].sort(([a], [b]) => a - b)) {
    if (hits > 0) open = undefined;
    else if (open) open[1] = line;
    else {
      open = [line, line];
      ranges.push(open);
    }
  }
  return ranges.map(([first, last]) => (first === last ? `${first}` : `${first}-${last}`));
}

/** The files below the threshold for lines, the lowest first. */
export function lowCoverageFiles({ files }: Coverage, { thresholds }: Pick<RunResult, 'thresholds'>): FileCoverage[] {
  const share = ({ lines }: FileCoverage): number => (lines ? percent(lines) : 100);
  const low = files.filter((file) => share(file) < (thresholds.lines ?? LOW_PERCENT));
  return low.sort((a, b) => share(a) - share(b) || (b.lines?.total ?? 0) - (a.lines?.total ?? 0));
}

/** Undefined if no file is low. */
export function lowCoverageTable(result: RunResult, most: number): string | undefined {
  const files = result.coverage ? lowCoverageFiles(result.coverage, result) : [];
  if (files.length === 0) return undefined;
  const rows = files.slice(0, most).map((file) => {
    const shares = [file.lines, file.branches, file.functions].map(percentText);
    return [md.text(file.path), ...shares, listOf(uncoveredRanges(file), MOST_RANGES) || NOT_AVAILABLE];
  });
  const table = md.table(['File', 'Lines', 'Branches', 'Functions', 'Uncovered Lines'], rows);
  return md.paragraphs(table, andMore(files.length - most, 'file'));
}
