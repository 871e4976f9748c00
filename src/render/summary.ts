import { TEST_CHANGES } from '../model/change.js';
import { isError, type Problem } from '../model/problem.js';
import { distinctFailures, type RunResult } from '../record/result.js';
import type { Failure } from '../record/schema.js';
import { clip, firstLine, firstLines, grouped, plural } from '../support/text.js';
import { CHANGE_WORDS, comparisonWords, flakeWords } from './changes.js';
import { lowCoverageTable, thresholdTable } from './coverage-tables.js';
import { comparisonLines, messageBesideComparison } from './diff.js';
import { executionReports } from './execution-report.js';
import * as md from './markdown.js';
import { rowsOf, rowTable } from './rows.js';
import { capitalised, headline, type Place, placeText, statistics } from './words.js';

export interface SummaryOptions {
  /** The address of the repository's files at the tested commit. */
  sourceUrl?: string;
  /** In UTF-8 bytes. */
  budget?: number;
}

/** A part that is shown whole or not at all. */
interface Section {
  /** What it is, for saying that it was left out. */
  kind: string;
  body: string;
}

/** GitHub drops a summary of over 1 MiB whole. */
const BUDGET = 900_000;
const ROOM_FOR_NOTE = 400;
const [MOST_DETAILED, MOST_LISTED, MOST_PROBLEMS, MOST_FILES, MESSAGE_LINES] = [20, 200, 10, 20, 15];
const ICONS = { PASS: '✅', FAIL: '❌', NOT_CONFIGURED: '⚪' };

function link(place: Place & { endLine?: number }, sourceUrl: string | undefined): string {
  const last = place.endLine === place.line ? undefined : place.endLine;
  const label = md.text(`${placeText(place)}${last ? `-${last}` : ''}`);
  if (!place.file_path || !sourceUrl) return label;
  const path = place.file_path
    .split('/')
    .map((part) =>
      encodeURIComponent(Buffer.from(part).toString()).replace(/[()]/g, (mark) => (mark === '(' ? '%28' : '%29')),
    );
  return `[${label}](${sourceUrl}/${path.join('/')}${place.line ? `#L${place.line}` : ''}${last ? `-L${last}` : ''})`;
}

function titled(
  title: string,
  place: Place & { suite?: string; jobs?: readonly string[] },
  result: RunResult,
  sourceUrl?: string,
): string {
  const where = link(place, sourceUrl);
  const suite = result.suites.length > 1 && place.suite ? ` in ${md.text(place.suite)}` : '';
  const jobs =
    place.jobs && rowsOf(result).length > 1
      ? `, in ${md.text(place.jobs.slice(0, 5).join('; '))}${place.jobs.length > 5 ? ` and ${place.jobs.length - 5} more` : ''}`
      : '';
  return `**${title}**${where ? ` at ${where}` : suite}${jobs}`;
}

function problemSection(problem: Problem, result: RunResult, sourceUrl?: string): Section {
  const { message, suggestion, details, code } = problem;
  const shown = details && md.fenced(details);
  const body = md.paragraphs(
    titled(md.prose(message), problem, result, sourceUrl),
    code !== 'timeout' && shown,
    md.prose(suggestion),
    code === 'timeout' && shown && md.folded('Last output', shown),
  );
  return { kind: 'problem', body };
}

function failureSection(failure: Failure, result: RunResult, sourceUrl?: string): Section {
  const message = firstLines(messageBesideComparison(failure), MESSAGE_LINES).trim();
  const comparison = comparisonLines(failure);
  const isAllSaid =
    message === failure.error_message ||
    failure.stack_trace.includes(failure.error_message) ||
    !failure.error_message.slice(message.length).trim().includes('\n\n');
  const rest = [!isAllSaid && failure.error_message, failure.stack_trace, failure.output].filter(Boolean).join('\n\n');
  const body = md.paragraphs(
    titled(md.text(failure.test_name), failure, result, sourceUrl),
    comparison.length > 0
      ? md.fenced([...message.split('\n').map((line) => `  ${line}`), ...comparison].join('\n'), 'diff')
      : md.fenced(message),
    failure.flaked && md.text(flakeWords(failure) ?? ''),
    failure.reproduce && `Reproduce: ${md.code(failure.reproduce)}`,
    rest && rest !== message && md.folded('Stack and output', md.fenced(rest)),
  );
  return { kind: 'failure', body };
}

function listTable(failures: readonly Failure[], total: number, sourceUrl?: string): string {
  const rows = failures
    .slice(0, MOST_LISTED)
    .map((failure) => [
      md.text(clip(failure.test_name, 200)),
      link(failure, sourceUrl),
      md.text([clip(firstLine(failure.error_message), 200), flakeWords(failure)].filter(Boolean).join(' · ')),
    ]);
  const more = total - rows.length;
  return md.paragraphs(
    md.table(['Test', 'Where', 'Error'], rows),
    more > 0 && `… and ${grouped(more)} more, which were left out here. See \`result.json\`.`,
  );
}

function failureSections(result: RunResult, sourceUrl?: string): Section[] {
  const { baseline: comparison } = result;
  const [old, failures] = [true, false].map((isOld) =>
    result.failures.filter(({ change }) => (change === 'existing') === isOld),
  ) as [Failure[], Failure[]];
  const [first, ...others] = failures
    .slice(0, MOST_DETAILED)
    .map((failure) => failureSection(failure, result, sourceUrl));
  const more = distinctFailures(result) - old.length - MOST_DETAILED;
  const list =
    more > 0
      ? md.folded(plural(more, 'more failed test'), listTable(failures.slice(MOST_DETAILED), more, sourceUrl))
      : '';
  const heading = failures.every(({ unfinished }) => unfinished)
    ? 'Still running when it ended'
    : comparison
      ? 'Broken by this change'
      : 'Failed tests';
  const known =
    old.length > 0
      ? `### Also failing on ${md.text(comparison?.branch ?? 'the base')} (${grouped(old.length)})\n\n${listTable(old, old.length, sourceUrl)}`
      : '';
  return [
    ...(first ? [{ ...first, body: `### ${heading}\n\n${first.body}` }] : []),
    ...others,
    { kind: 'list of further failures', body: list },
    { kind: 'list of older failures', body: known },
  ];
}

function changedTests({ baseline }: RunResult): string {
  const lists = TEST_CHANGES.flatMap((change) => {
    const { count = 0, tests: names = [] } = baseline?.[change] ?? {};
    const items = [
      ...names.map((name) => `- ${md.text(clip(name, 200))}`),
      ...(count > names.length ? [`- … and ${grouped(count - names.length)} more`] : []),
    ];
    return count > 0 ? `**${capitalised(CHANGE_WORDS[change])} (${grouped(count)})**\n\n${items.join('\n')}` : [];
  });
  return lists.length > 0 ? md.folded('Changes to the tests', md.paragraphs(...lists)) : '';
}

function uncoveredChanges({ coverage }: RunResult, sourceUrl?: string): string {
  const all = coverage?.patch?.uncovered ?? [];
  const items = all
    .slice(0, MOST_FILES)
    .map(({ file, range: [line, endLine] }) => `- ${link({ file_path: file, line, endLine }, sourceUrl)}`);
  return all.length > 0
    ? md.paragraphs(
        '### Changed lines without coverage',
        items.join('\n'),
        all.length > MOST_FILES && `… and ${plural(all.length - MOST_FILES, 'more place')}. See \`result.json\`.`,
      )
    : '';
}

function coverageSection(result: RunResult): string {
  if (!result.coverage) return '';
  const body = md.paragraphs(thresholdTable(result), lowCoverageTable(result.coverage, result, MOST_FILES));
  const isTheCause = result.problems.some(({ code }) => code === 'coverage-below-threshold');
  return isTheCause ? `### Coverage\n\n${body}` : md.folded('Coverage', body);
}

function sectionsOf(result: RunResult, sourceUrl?: string): Section[] {
  const { problems, flaky_tests: flakes, summary, suites, status } = result;
  const [errors, warnings] = [problems.filter(isError), problems.filter((problem) => !isError(problem))];
  const more = (list: readonly Problem[], noun: string): string =>
    list.length > MOST_PROBLEMS
      ? `… and ${plural(list.length - MOST_PROBLEMS, `more ${noun}`)}. See \`result.json\`.`
      : '';
  const warned = warnings
    .slice(0, MOST_PROBLEMS)
    .map(({ message, suggestion }) => `> ⚠️ ${md.prose(`${message} ${suggestion}`)}`);
  const reports = status === 'FAIL' && suites.some(({ ran }) => ran) ? executionReports(result) : [];
  return [
    {
      kind: 'note',
      body:
        result.job?.shard && status === 'PASS' ? 'This is one shard. Require the reporter, which judges them all.' : '',
    },
    { kind: 'comparison', body: result.baseline ? md.text(comparisonWords(result.baseline, result)) : '' },
    {
      kind: 'list of choices',
      body:
        result.affected
          ?.slice(0, MOST_LISTED)
          .map((choice) => `- ${md.text(choice)}`)
          .join('\n') ?? '',
    },
    {
      kind: result.jobs ? 'table of jobs' : 'table of suites',
      body: rowsOf(result).length > (result.jobs ? 0 : 1) ? rowTable(result) : '',
    },
    ...errors.slice(0, MOST_PROBLEMS).map((problem) => problemSection(problem, result, sourceUrl)),
    { kind: 'problem', body: more(errors, 'problem') },
    ...failureSections(result, sourceUrl),
    {
      kind: 'list of flaky tests',
      body:
        flakes.length > 0
          ? `### Flaky (${grouped(summary.flaky ?? 0)})\n\n${listTable(flakes, summary.flaky ?? 0, sourceUrl)}`
          : '',
    },
    { kind: 'list of changed lines', body: uncoveredChanges(result, sourceUrl) },
    { kind: 'list of changed tests', body: changedTests(result) },
    { kind: 'list of warnings', body: md.paragraphs(...warned, more(warnings, 'warning')) },
    { kind: 'coverage table', body: coverageSection(result) },
    ...reports.map((report, index) => {
      const which =
        suites.length > 1
          ? `: ${suites[index]?.name.replace(/[<>&]/g, (mark) => `&#${mark.charCodeAt(0)};`).replace(/\s+/g, ' ')}`
          : '';
      return {
        kind: 'execution report',
        body: md.folded(`Test Execution Report${which}`, report.replace(/^.*\n+/, '')),
      };
    }),
  ].filter(({ body }) => body);
}

/** The job summary: the verdict and its cause first, then as many whole sections as the budget allows. */
export function renderSummary(result: RunResult, { sourceUrl, budget = BUDGET }: SummaryOptions = {}): string {
  const label = result.name ? `${md.text(clip(result.name, 100))}: ` : '';
  const parts = [
    `## ${ICONS[result.status]} ${label}${headline(result)}`,
    ...(result.suites.length > 0 ? [statistics(result)] : []),
  ];
  const leftOut = new Map<string, number>();
  let room = budget - ROOM_FOR_NOTE - Buffer.byteLength(parts.join('\n\n'));
  for (const { kind, body } of sectionsOf(result, sourceUrl)) {
    const size = Buffer.byteLength(body) + 2;
    if (size > room) leftOut.set(kind, (leftOut.get(kind) ?? 0) + 1);
    else {
      parts.push(body);
      room -= size;
    }
  }
  const missing = [...leftOut].map(([kind, count]) => (count === 1 ? `1 ${kind}` : plural(count, kind)));
  if (missing.length > 0) parts.push(`Left out to fit the size limit: ${missing.join(', ')}. See \`result.json\`.`);
  return `${parts.join('\n\n')}\n`;
}
