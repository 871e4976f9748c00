import { percent } from '../../model/coverage.js';
import type { Page, PageSuite } from '../../model/page.js';
import { isError } from '../../model/problem.js';
import { countsOf, type RunRecord, timeOf } from '../../record/record.js';
import type { RunResult } from '../../record/result.js';
import { oneLine } from '../../support/text.js';
import { detailsOf } from '../causes.js';
import { changedTests, comparisonWords, guardLines } from '../changes.js';
import { rowsOf } from '../rows.js';
import { capitalised, figuresOf, headline, linesOf } from '../words.js';
import { xmlText } from '../xml.js';
import { coverageOf, type SourceReader } from './coverage.js';
import { type AttachmentReader, failuresOf, placeOf } from './failures.js';
import type { TestList } from './test-list.js';

const [MOST_PROBLEMS, MOST_LEFT_OUT] = [200, 5000];

export interface PageSources extends SourceReader {
  sourceUrl?: string;
  attachmentOf: AttachmentReader;
}

const spanOf = ({ started = '', summary }: RunRecord): PageSuite['spans'][number] => ({
  start: Date.parse(started) || undefined,
  ms: summary.duration_ms,
});

/** Each record in its place, and after them the jobs of a merge that have sent none. */
function suitesOf(result: RunResult): PageSuite[] {
  const own = rowsOf({ ...result, jobs: undefined });
  const ran = result.suites.map((record, at) => ({
    name: record.name,
    state: record.problems.some(isError) && result.jobs ? 'failed' : (own[at]?.state ?? 'failed'),
    counts: countsOf(record),
    command: record.command ?? undefined,
    spans: result.mode === 'hunt' ? [] : [record, ...record.retries].map(spanOf),
  }));
  const silent = (result.jobs ?? []).filter(({ summary }) => summary.total === null && summary.duration_ms === 0);
  return [...ran, ...silent.map(({ name, state }) => ({ name, state, spans: [] }))];
}

/** This run as the next point of its trend. A part of the tests cannot be compared with all of them. */
function latestOf(result: RunResult): Page['latest'] {
  const { trends = [], date, commit, coverage, job, mode } = result;
  const [counts, [trend, other]] = [countsOf(result), trends];
  const isPart = job?.narrowed || job?.shard || mode === 'affected';
  if (!counts || !trend || other || isPart || trend.runs.some((run) => run.date === date)) return undefined;
  const lines = coverage?.lines && percent(coverage.lines);
  return { ...counts, commit: commit ?? '', date, coverage: lines, durationMs: timeOf(result.suites) };
}

/** With no `<` in it, no text can end the element that holds it. */
const embedded = (value: unknown): string => JSON.stringify(value).replaceAll('<', '\\u003c');

/** What follows the page's own code in `report.html`: the run, as data. */
export function* pageBody(result: RunResult, list: TestList, sources: PageSources): Generator<string> {
  const { name, branch, commit, date, problems, not_run: leftOut = [], coverage } = result;
  const { placeOf: placeOfFailure, ...failures } = failuresOf(result, sources.attachmentOf);
  const page: Page = {
    status: result.status,
    headline: headline(result),
    facts: linesOf(name, branch, commit?.slice(0, 7), date.replace('T', ' ').replace(/:\d+Z$/, ' UTC')),
    figures: figuresOf(result, oneLine),
    counts: countsOf(result),
    notes: linesOf(result.notes, comparisonWords(result), guardLines(result, oneLine), result.affected),
    sourceUrl: sources.sourceUrl,
    problems: [...problems.filter(isError), ...problems.filter((problem) => !isError(problem))]
      .slice(0, MOST_PROBLEMS)
      .map((problem) => {
        const { code, message, suggestion } = problem;
        return {
          isError: isError(problem),
          code,
          message,
          suggestion,
          details: detailsOf(problem),
          place: placeOf(problem),
        };
      }),
    problemsOmitted: Math.max(0, problems.length - MOST_PROBLEMS),
    ...failures,
    suites: suitesOf(result),
    leftOut: leftOut.slice(0, MOST_LEFT_OUT).map(({ file_path: file, line, tests, on_purpose, reason }) => ({
      place: { file, line },
      tests,
      isOnPurpose: on_purpose,
      reason,
    })),
    leftOutOmitted: Math.max(0, leftOut.length - MOST_LEFT_OUT),
    changedTests: changedTests(result).map(({ words, count, tests }) => ({
      title: capitalised(words),
      count,
      names: tests,
    })),
    coverage: coverage && coverageOf(coverage, result, sources),
    trends: result.trends ?? [],
    latest: latestOf(result),
  };
  yield `<noscript><h1>${xmlText(page.headline)}</h1><p>The rest of this page needs JavaScript.</p></noscript>\n`;
  yield `<script type="application/json" id="page-data">${embedded(page)}</script>\n`;
  yield '<script type="application/json" id="test-data">[';
  let comma = '';
  for (const entry of list.entries(placeOfFailure)) {
    yield `${comma}\n${embedded(entry)}`;
    comma = ',';
  }
  yield ']</script>\n</body>\n</html>\n';
}
