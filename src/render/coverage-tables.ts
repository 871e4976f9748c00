import { type Coverage, METRICS, meets } from '../model/coverage.js';
import type { RunResult } from '../record/result.js';
import { listOf, plural } from '../support/text.js';
import * as md from './markdown.js';
import { capitalised, lowCoverageFiles, NOT_AVAILABLE, percentText, uncoveredRanges } from './words.js';

const MOST_RANGES = 20;

export function thresholdTable({ coverage, thresholds }: RunResult): string {
  const rows = METRICS.map((metric) => {
    const [ratio, minimum] = [coverage?.[metric], thresholds[metric]];
    if (minimum === undefined) return [capitalised(metric), percentText(ratio), NOT_AVAILABLE, NOT_AVAILABLE];
    return [capitalised(metric), percentText(ratio), `${minimum}%`, ratio && meets(ratio, minimum) ? 'PASS' : 'FAIL'];
  });
  return md.table(['Metric', 'Percentage', 'Threshold', 'Status'], rows);
}

/** Undefined if no file is low. */
export function lowCoverageTable(coverage: Coverage, result: RunResult, most: number): string | undefined {
  const files = lowCoverageFiles(coverage, result);
  if (files.length === 0) return undefined;
  const rows = files.slice(0, most).map((file) => {
    const shares = [file.lines, file.branches, file.functions].map(percentText);
    return [md.text(file.path), ...shares, listOf(uncoveredRanges(file), MOST_RANGES) || NOT_AVAILABLE];
  });
  const table = md.table(['File', 'Lines', 'Branches', 'Functions', 'Uncovered Lines'], rows);
  return md.paragraphs(table, files.length > most && `… and ${plural(files.length - most, 'more file')}.`);
}
