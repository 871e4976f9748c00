import { isError } from '../model/problem.js';
import { sumBrowserCounts } from '../record/record.js';
import type { RunResult } from '../record/result.js';
import { groupBy } from '../support/collections.js';
import { clip, plural } from '../support/text.js';
import * as md from './markdown.js';
import { ROW_ICONS } from './rows.js';
import { renderSummary } from './summary.js';
import { headline, percentText } from './words.js';

/** GitHub takes 65,535 bytes, in a Check Run as in a comment. */
const MOST_BYTES = 65_000;
const MOST_SUITES = 50;

/** A line for each suite, for the browser tests and for coverage. */
function signals(result: RunResult): string {
  const { suites, problems, coverage } = result;
  const line = (hasFailed: unknown, name: string, words: string): string =>
    `- ${ROW_ICONS[hasFailed ? 'failed' : 'passed']} **${md.text(clip(name, 100))}**: ${words}`;
  const ofSuites = groupBy(suites, ({ name, suiteName }) => suiteName ?? name)
    .slice(0, MOST_SUITES)
    .map((same) => {
      const sum = (key: 'passed' | 'failed'): number =>
        same.reduce((total, { summary }) => total + (summary[key] ?? 0), 0);
      const hasProblem = same.some((record) =>
        [...(record.suiteName ? record.problems : []), ...problems.filter(({ suite }) => suite === record.name)].some(
          isError,
        ),
      );
      const words = same.some(({ summary }) => summary.total !== null)
        ? `${sum('passed')} passed, ${sum('failed')} failed`
        : 'no test counts';
      return line(
        sum('failed') > 0 || hasProblem,
        same[0].suiteName ?? same[0].name,
        hasProblem ? `${words}, and a problem` : words,
      );
    });
  const browser = sumBrowserCounts(suites);
  const hasProblemWith = (start: string): boolean =>
    problems.some((problem) => isError(problem) && problem.code.startsWith(start));
  const browserFailed = suites.some(({ browser: own, summary }) => own && summary.failed && own.passed < own.total);
  return [
    ...ofSuites,
    ...(browser
      ? [
          line(
            browserFailed,
            'Browser tests',
            `${browser.passed} of ${browser.total} passed, ${plural(browser.console_errors, 'console error')}`,
          ),
        ]
      : []),
    ...(hasProblemWith('no-browser-tests') ? [line(true, 'Browser tests', 'not configured')] : []),
    ...(coverage || hasProblemWith('coverage-')
      ? [line(hasProblemWith('coverage-'), 'Coverage', `${percentText(coverage?.lines)} of lines`)]
      : []),
  ].join('\n');
}

function withinLimit(result: RunResult, sourceUrl: string | undefined, ...around: [string, string]): string {
  const budget = MOST_BYTES - Buffer.byteLength(around.join(''));
  return md.paragraphs(around[0], renderSummary(result, { sourceUrl, budget }).trimEnd(), around[1]);
}

export const checkRunOutput = (
  result: RunResult,
  sourceUrl: string | undefined,
  runUrl: string,
): { title: string; summary: string } => ({
  title: clip(headline(result), 200),
  summary: withinLimit(result, sourceUrl, signals(result), `[The run](${runUrl})`),
});

export const commentBody = (result: RunResult, sourceUrl: string | undefined, runUrl: string, marker: string): string =>
  withinLimit(
    result,
    sourceUrl,
    marker,
    `<sub>[The run](${runUrl}) of ${md.code(result.commit?.slice(0, 7) ?? 'an unknown commit')}</sub>`,
  );
