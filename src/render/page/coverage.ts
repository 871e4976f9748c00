import type { ChangedLines, LineRange } from '../../model/change.js';
import { type Coverage, GATED, gatedRatio, meets, percent } from '../../model/coverage.js';
import type { CoveredLine, PageCoverage } from '../../model/page.js';
import type { RunResult } from '../../record/result.js';
import type { Redactor } from '../../support/redactor.js';
import { listOf } from '../../support/text.js';
import { uncoveredRanges } from '../coverage.js';
import { capitalised } from '../words.js';

const MOST = { changedFiles: 100, linesInFile: 500, files: 1000, ranges: 10, characters: 200 };
const LINES_AROUND = 2;

export interface SourceReader {
  /** The lines of a file of the tested commit. */
  sourceOf(file: string): string[] | undefined;
  redactor: Redactor;
}

interface ChangedFile {
  file: string;
  /** The changed lines that can be covered, in order. */
  counted: number[];
  covered: number;
  ranges: readonly Readonly<LineRange>[];
  hits: ReadonlyMap<number, number>;
}

/** Whether a line is in one of the ranges, for lines that are asked for in order. */
function inRanges(ranges: ChangedFile['ranges']): (line: number) => boolean {
  let at = 0;
  return (line) => {
    while ((ranges[at]?.[1] ?? line) < line) at++;
    return (ranges[at]?.[0] ?? line + 1) <= line;
  };
}

function changedFiles({ files, patch }: Coverage, { job, parts }: RunResult): ChangedFile[] {
  const jobs = parts?.map((part) => part.job) ?? [job];
  const [changed, unloaded] = (['changed_lines', 'unloaded_lines'] as const).map(
    (key) => new Map(Object.entries<ChangedLines[string]>(Object.assign({}, ...jobs.map((each) => each?.[key])))),
  );
  const measured = files.map(({ path: file, lineHits: hits }) => {
    const ranges = changed?.get(file) ?? [];
    const counted = ranges.length > 0 ? [...hits.keys()].sort((a, b) => a - b).filter(inRanges(ranges)) : [];
    return { file, ranges, hits, counted, covered: counted.filter((line) => hits.get(line)).length };
  });
  const untouched = (patch?.unloaded ?? []).map((file) => {
    const ranges = unloaded?.get(file) ?? [];
    const counted: number[] = [];
    for (const [first, last] of ranges)
      for (let line = first; line <= last && counted.length < 1e5; line++) counted.push(line);
    return { file, ranges, hits: new Map(counted.map((line) => [line, 0])), counted, covered: 0 };
  });
  const missed = ({ counted, covered }: ChangedFile): number => counted.length - covered;
  return [...measured, ...untouched].filter(({ counted }) => counted.length > 0).sort((a, b) => missed(b) - missed(a));
}

/** The changed lines with those around them. Where there are too many, the uncovered ones go first. */
function excerptOf({ file, counted, ranges, hits }: ChangedFile, { sourceOf, redactor }: SourceReader) {
  const source = sourceOf(file);
  const shown = counted
    .toSorted((a, b) => Math.sign(hits.get(a) ?? 0) - Math.sign(hits.get(b) ?? 0))
    .slice(0, MOST.linesInFile);
  const reach = source ? LINES_AROUND : 0;
  const around = shown.flatMap((line) => Array.from({ length: 2 * reach + 1 }, (_, at) => line - reach + at));
  const isChanged = inRanges(ranges);
  const lines = [...new Set(around)]
    .filter((line) => line >= 1 && line <= (source?.length ?? line))
    .sort((a, b) => a - b)
    .map(
      (line): CoveredLine => ({
        line,
        text: source && redactor.clip(source[line - 1] ?? '', MOST.characters),
        isChanged: isChanged(line),
        isCovered: hits.has(line) ? hits.get(line) !== 0 : undefined,
      }),
    );
  return { lines, omitted: counted.length - shown.length };
}

export function coverageOf(coverage: Coverage, result: RunResult, reader: SourceReader): PageCoverage {
  const totals = GATED.flatMap((key) => {
    const [ratio, minimum] = [gatedRatio(coverage, key), result.thresholds[key]];
    const name = key === 'patch' ? 'Changed lines' : capitalised(key);
    if (!ratio?.total) return [];
    const { covered, total } = ratio;
    return { name, covered, total, percent: percent(ratio), minimum, holds: meets(ratio, minimum ?? 0) };
  });
  const changed = coverage.patch && changedFiles(coverage, result);
  const files = coverage.files
    .flatMap((file) => (file.lines?.total ? { file, total: file.lines.total, percent: percent(file.lines) } : []))
    .sort((a, b) => a.percent - b.percent || b.total - a.total);
  return {
    totals,
    changed: changed?.slice(0, MOST.changedFiles).map((each) => ({
      file: each.file,
      covered: each.covered,
      total: each.counted.length,
      ...excerptOf(each, reader),
    })),
    changedOmitted: Math.max(0, (changed?.length ?? 0) - MOST.changedFiles),
    files: files.slice(0, MOST.files).map(({ file, ...figures }) => ({
      file: file.path,
      ...figures,
      uncovered: listOf(uncoveredRanges(file), MOST.ranges),
    })),
    filesOmitted: Math.max(0, files.length - MOST.files),
  };
}
