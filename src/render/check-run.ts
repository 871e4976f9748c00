import { isError } from '../model/problem.js';
import { type RunRecord, sumBrowserCounts } from '../record/record.js';
import type { RunResult } from '../record/result.js';
import { groupBy } from '../support/collections.js';
import { clip, plural } from '../support/text.js';
import * as md from './markdown.js';
import { ROW_ICONS } from './rows.js';
import { renderSummary } from './summary.js';
import { headline, linesOf, percentText } from './words.js';

/** GitHub takes 65,535 bytes, in a Check Run as in a comment. */
const MOST_BYTES = 65_000;
const MOST_SUITES = 50;

const line = (hasFailed: boolean, name: string, words: string): string =>
  `- ${ROW_ICONS[hasFailed ? 'failed' : 'passed']} **${md.text(clip(name, 100))}**: ${words}`;

/** `runs` are those of one suite, in several jobs or shards. */
function suiteLine(runs: [RunRecord, ...RunRecord[]], { problems }: RunResult): string {
  const sum = (key: 'passed' | 'failed'): number => runs.reduce((total, { summary }) => total + (summary[key] ?? 0), 0);
  const hasProblem = runs
    .flatMap((run) => [...(run.suiteName ? run.problems : []), ...problems.filter(({ suite }) => suite === run.name)])
    .some(isError);
  const hasCounts = runs.some(({ summary }) => summary.total !== null);
  const words = hasCounts ? `${sum('passed')} passed, ${sum('failed')} failed` : 'no test counts';
  const name = runs[0].suiteName ?? runs[0].name;
  return line(sum('failed') > 0 || hasProblem, name, hasProblem ? `${words}, and a problem` : words);
}

/** A line for each suite, for the browser tests and for coverage. */
function signals(result: RunResult): string {
  const { suites, problems, coverage } = result;
  const hasError = (start: string): boolean => problems.some((each) => isError(each) && each.code.startsWith(start));
  const runsOfSuites = groupBy(suites, ({ name, suiteName }) => suiteName ?? name).slice(0, MOST_SUITES);
  const browser = sumBrowserCounts(suites);
  const browserFailed = suites.some(({ browser: own, summary }) => own && summary.failed && own.passed < own.total);
  const errors = plural(browser?.console_errors ?? 0, 'console error');
  const coverageFailed = hasError('coverage-');
  return linesOf(
    runsOfSuites.map((runs) => suiteLine(runs, result)),
    browser && line(browserFailed, 'Browser tests', `${browser.passed} of ${browser.total} passed, ${errors}`),
    hasError('no-browser-tests') && line(true, 'Browser tests', 'not configured'),
    (coverage || coverageFailed) && line(coverageFailed, 'Coverage', `${percentText(coverage?.lines)} of lines`),
  ).join('\n');
}

function withinLimit(result: RunResult, sourceUrl: string | undefined, before: string, after: string): string {
  const budget = MOST_BYTES - Buffer.byteLength(before + after);
  return md.paragraphs(before, renderSummary(result, { sourceUrl, budget }).trimEnd(), after);
}

export const checkRunOutput = (result: RunResult, sourceUrl: string | undefined, runUrl: string) => ({
  title: clip(headline(result), 200),
  summary: withinLimit(result, sourceUrl, signals(result), `[The run](${runUrl})`),
});

export function commentBody(result: RunResult, sourceUrl: string | undefined, runUrl: string, marker: string): string {
  const commit = md.code(result.commit?.slice(0, 7) ?? 'an unknown commit');
  return withinLimit(result, sourceUrl, marker, `<sub>[The run](${runUrl}) of ${commit}</sub>`);
}

/** Stands above a summary that was written before publishing failed the job. */
export const laterFailure = (result: RunResult): string => `## ❌ ${headline(result)}\n\n${md.text(result.reason)}`;
