import { isError, type Problem } from '../model/problem.js';
import { OUTPUT_FILES } from '../model/stored.js';
import { distinctFailures, type RunResult } from '../record/result.js';
import type { Failure } from '../record/schema.js';
import { unique } from '../support/collections.js';
import { clip, firstLines, grouped, plural } from '../support/text.js';
import { type Cause, detailsOf, openCount, rankedCauses } from './causes.js';
import { changedTests, comparisonWords, guardLines } from './changes.js';
import { lowCoverageTable, thresholdTable } from './coverage.js';
import { executionReports } from './execution-report.js';
import {
  byStanding,
  comparisonLines,
  firstErrorLine,
  flakesBesideProblems,
  messageBesideComparison,
  noteOn,
  placeText,
  withoutLibraries,
} from './failure.js';
import * as md from './markdown.js';
import { quarantineOffers } from './quarantine.js';
import { rowsOf, rowTable } from './rows.js';
import { andMore, capitalised, failureHeading, figuresOf, headline, linesOf } from './words.js';

/** `sourceUrl` is the address of the repository's files at the tested commit. */
type View = RunResult & { sourceUrl?: string };

/** A part that is shown whole or not at all. `kind` is for saying that it was left out. */
type Section = [kind: string, body: string | false | undefined];

/** GitHub drops a summary of over 1 MiB whole. */
const BUDGET = 900_000;
const ROOM_FOR_NOTE = 400;
const [MOST_DETAILED, MOST_LISTED, MOST_PROBLEMS, MOST_FILES, MESSAGE_LINES] = [20, 200, 10, 20, 15];
const ICONS = { PASS: '✅', FAIL: '❌', NOT_CONFIGURED: '⚪' };
const SEE_JSON = '. See `result.json`.';
const SHARD_NOTE = 'This is one shard. Make the job that merges the shards the required check.';

type Finding = Partial<Pick<Failure, 'file_path' | 'line' | 'suite' | 'jobs'>>;

const inAddress = (name: string): string =>
  encodeURIComponent(Buffer.from(name).toString()).replaceAll('(', '%28').replaceAll(')', '%29');

function link(place: Finding & { endLine?: number }, { sourceUrl }: View): string {
  const last = place.endLine === place.line ? undefined : place.endLine;
  const label = md.text(`${placeText(place)}${last ? `-${last}` : ''}`);
  if (!place.file_path || !sourceUrl) return label;
  const path = place.file_path.split('/').map(inAddress);
  return `[${label}](${sourceUrl}/${path.join('/')}${place.line ? `#L${place.line}` : ''}${last ? `-L${last}` : ''})`;
}

function titled(title: string, finding: Finding, view: View): string {
  const where = link(finding, view);
  const suite = view.suites.length > 1 && finding.suite ? ` in ${md.text(finding.suite)}` : '';
  const jobs = finding.jobs && rowsOf(view).length > 1 ? finding.jobs : undefined;
  const more = jobs && jobs.length > 5 ? ` and ${jobs.length - 5} more` : '';
  return `**${title}**${where ? ` at ${where}` : suite}${jobs ? `, in ${md.text(jobs.slice(0, 5).join('; '))}` : ''}${more}`;
}

function problemText(problem: Problem, view: View): string {
  const { message, suggestion, code } = problem;
  const details = detailsOf(problem);
  const shown = details && md.fenced(details);
  return md.paragraphs(
    titled(md.prose(message), problem, view),
    code !== 'timeout' && shown,
    md.prose(suggestion),
    code === 'timeout' && shown && md.folded('Last output', shown),
  );
}

function sameList(failures: readonly Failure[], view: View): string {
  const items = failures.slice(0, MOST_FILES).map((each) => titled(md.text(clip(each.test_name, 200)), each, view));
  return md.folded(
    `The ${plural(failures.length, 'test')}`,
    md.paragraphs(md.bullets(items), andMore(failures.length - MOST_FILES, undefined, SEE_JSON)),
  );
}

/** One entry for the failures of one cause. */
function failureText(same: Cause, view: View): string {
  const [failure] = same;
  const { origin, source, reproduce } = failure;
  const message = firstLines(messageBesideComparison(failure), MESSAGE_LINES).trim();
  const comparison = comparisonLines(failure);
  const isAllSaid =
    failure.stack_trace.includes(failure.error_message) ||
    !failure.error_message.slice(message.length).trim().includes('\n\n');
  const rest = md.paragraphs(
    !isAllSaid && failure.error_message,
    withoutLibraries(failure.stack_trace),
    failure.output,
  );
  const jobs = failure.jobs && unique(same.flatMap((each) => each.jobs ?? []));
  const touched = origin?.changed ? ', a line that this change has touched' : '';
  return md.paragraphs(
    same.length > 1
      ? titled(`${plural(same.length, 'test')} failed with one error`, { ...failure, ...origin, jobs }, view) + touched
      : titled(md.text(failure.test_name), failure, view),
    comparison.length > 0
      ? md.fenced([...message.split('\n').map((line) => `  ${line}`), ...comparison].join('\n'), 'diff')
      : md.fenced(message),
    same.length === 1 && origin && `Thrown at ${link(origin, view)}${touched}:`,
    source && md.fenced(source),
    md.text(noteOn(failure) ?? ''),
    // A line end in a test's name has to stay one.
    reproduce &&
      (/[\r\n]/.test(reproduce) ? `Reproduce:\n\n${md.fenced(reproduce, 'sh')}` : `Reproduce: ${md.code(reproduce)}`),
    same.length > 1 && sameList(same, view),
    rest && rest !== message && md.folded('Stack and output', md.fenced(rest)),
  );
}

/** The same entry, behind one line. */
function foldedText(same: Cause, view: View): string {
  const [failure] = same;
  const name = same.length > 1 ? plural(same.length, 'test') : clip(failure.test_name, 100);
  return md.folded(md.html(`${name}: ${clip(firstErrorLine(failure), 100)}`), failureText(same, view));
}

function listTable(failures: readonly Failure[], total: number, view: View): string {
  const rows = failures.slice(0, MOST_LISTED).map((failure) => {
    const error = [firstErrorLine(failure), noteOn(failure)].filter(Boolean).join(' · ');
    return [md.text(clip(failure.test_name, 200)), link(failure, view), md.text(error)];
  });
  const more = andMore(total - rows.length, undefined, `, which were left out here${SEE_JSON}`);
  return md.paragraphs(md.table(['Test', 'Where', 'Error'], rows), more);
}

const titledList = (title: string, failures: readonly Failure[], total: number, view: View): string | false =>
  failures.length > 0 && `### ${title} (${grouped(total)})\n\n${listTable(failures, total, view)}`;

function failureSections(view: View): Section[] {
  const { fresh, old, quarantined } = byStanding(view.failures);
  const causes = rankedCauses(fresh);
  const open = openCount(causes);
  const [first, ...others] = causes
    .slice(0, MOST_DETAILED)
    .map((same, at) => (at < open ? failureText : foldedText)(same, view));
  const rest = causes.slice(MOST_DETAILED).flat();
  const more = distinctFailures(view) - view.failures.length + rest.length;
  const further = listTable(rest, more, view);
  const base = md.text(view.baseline?.branch ?? 'the base');
  return [
    ['failure', first && `### ${failureHeading(view, fresh)}\n\n${first}`],
    ...others.map((body, at): Section => ['failure', md.paragraphs(at + 1 === open && '**Other failures**', body)]),
    ['list of further failures', more > 0 && md.folded(plural(more, 'more failed test'), further)],
    ['list of older failures', titledList(`Also failing on ${base}`, old, old.length, view)],
    ['list of quarantined failures', titledList('Failing in quarantine', quarantined, quarantined.length, view)],
  ];
}

function changedTestList(view: View): string | false {
  const lists = changedTests(view).map(({ count, tests, words }) => {
    const names = tests.map((name) => md.text(clip(name, 200)));
    const list = md.bullets(linesOf(names, andMore(count - names.length, undefined, '')));
    return `**${capitalised(words)} (${grouped(count)})**\n\n${list}`;
  });
  return lists.length > 0 && md.folded('Changes to the tests', md.paragraphs(...lists));
}

function proofList(view: View): string | false {
  const rows = (view.proof ?? [])
    .slice(0, MOST_FILES)
    .map((test) => [md.text(clip(test.test_name, 200)), link(test, view), test.fails_on_base ? 'fails' : 'passes']);
  const more = andMore((view.proof?.length ?? 0) - MOST_FILES, undefined, SEE_JSON);
  return (
    rows.length > 0 &&
    md.folded('New and edited tests', md.paragraphs(md.table(['Test', 'Where', "On the base's source"], rows), more))
  );
}

function leftOutList(view: View): string | false {
  const entries = view.not_run?.filter(({ on_purpose }) => on_purpose) ?? [];
  const rows = entries.slice(0, MOST_FILES).map((entry) => [link(entry, view), md.prose(entry.reason)]);
  const more = andMore(entries.length - MOST_FILES, undefined, SEE_JSON);
  return rows.length > 0 && md.folded('Left out on purpose', md.paragraphs(md.table(['Where', 'Why'], rows), more));
}

function uncoveredChanges(view: View): string | false {
  const all = view.coverage?.patch?.uncovered ?? [];
  const places = all
    .slice(0, MOST_FILES)
    .map(({ file, range: [line, endLine] }) => ({ file_path: file, line, endLine }));
  const list = md.bullets(places.map((place) => link(place, view)));
  const more = andMore(all.length - MOST_FILES, 'place', SEE_JSON);
  return all.length > 0 && md.paragraphs('### Changed lines without coverage', list, more);
}

function coverageText(view: View): string {
  const body = md.paragraphs(thresholdTable(view), lowCoverageTable(view, MOST_FILES));
  const isTheCause = view.problems.some(({ code }) => code === 'coverage-below-threshold');
  return isTheCause ? `### Coverage\n\n${body}` : md.folded('Coverage', body);
}

function reportSections(view: View): Section[] {
  if (view.status !== 'FAIL' || !view.suites.some(({ ran }) => ran)) return [];
  return executionReports(view, { tellsCausesOnce: true }).map((report, index) => {
    const name = md.html(view.suites[index]?.name ?? '');
    const title = `Test Execution Report${view.suites.length > 1 ? `: ${name}` : ''}`;
    return ['execution report', md.folded(title, report.replace(/^.*\n+/, ''))];
  });
}

function sectionsOf(view: View): Section[] {
  const { problems, summary, affected = [], jobs } = view;
  const [errors, warnings] = [problems.filter(isError), problems.filter((problem) => !isError(problem))];
  const warned = warnings
    .slice(0, MOST_PROBLEMS)
    .map(({ message, suggestion }) => `> ⚠️ ${md.prose(`${message} ${suggestion}`)}`);
  return [
    ['note', view.job?.shard && view.status === 'PASS' ? SHARD_NOTE : ''],
    ['note', md.paragraphs(...(view.notes ?? []).map(md.prose))],
    ['comparison', md.text(comparisonWords(view) ?? '')],
    ['list of guards', md.bullets(guardLines(view, md.text))],
    ['list of choices', md.bullets(affected.slice(0, MOST_LISTED).map(md.text))],
    [jobs ? 'table of jobs' : 'table of suites', rowsOf(view).length > (jobs ? 0 : 1) && rowTable(view)],
    ...errors.slice(0, MOST_PROBLEMS).map((problem): Section => ['problem', problemText(problem, view)]),
    ['problem', andMore(errors.length - MOST_PROBLEMS, 'problem', SEE_JSON)],
    ...failureSections(view),
    ['list of flaky tests', titledList('Flaky', flakesBesideProblems(view), summary.flaky ?? 0, view)],
    ['offer of quarantine', view.quarantine && quarantineOffers(view)],
    ['list of changed lines', uncoveredChanges(view)],
    ['list of changed tests', changedTestList(view)],
    ['list of new tests', proofList(view)],
    ['list of tests left out', leftOutList(view)],
    ['list of warnings', md.paragraphs(...warned, andMore(warnings.length - MOST_PROBLEMS, 'warning', SEE_JSON))],
    ['coverage table', view.coverage && coverageText(view)],
    ...reportSections(view),
  ];
}

/** The job summary: the verdict and its cause first, then as many whole sections as fit in `budget` bytes of UTF-8. */
export function renderSummary(result: RunResult, options: { sourceUrl?: string; budget?: number } = {}): string {
  const label = result.name ? `${md.text(clip(result.name, 100))}: ` : '';
  const heading = `## ${ICONS[result.status]} ${label}${headline(result)}`;
  const parts = linesOf(heading, result.suites.length > 0 && figuresOf(result, md.prose).join(' · '));
  const leftOut = new Map<string, number>();
  let room = (options.budget ?? BUDGET) - ROOM_FOR_NOTE - Buffer.byteLength(parts.join('\n\n'));
  for (const [kind, body] of sectionsOf({ ...result, sourceUrl: options.sourceUrl })) {
    if (!body) continue;
    const size = Buffer.byteLength(body) + 2;
    if (size > room) leftOut.set(kind, (leftOut.get(kind) ?? 0) + 1);
    else {
      parts.push(body);
      room -= size;
    }
  }
  const missing = [...leftOut].map(([kind, count]) => plural(count, kind));
  if (missing.length > 0) parts.push(`Left out to fit the size limit: ${missing.join(', ')}${SEE_JSON}`);
  return `${parts.join('\n\n')}\n`;
}

export const artifactLine = (url: string): string =>
  `To search every test, download [the results](${url}) and open \`${OUTPUT_FILES.page}\`.`;
