import { frameworkNamed } from '../frameworks/index.js';
import type { Selection } from '../model/plan.js';
import { fullName, LONGEST_NAME, type ReportedTest, type ResultSink, TITLE_SEPARATOR } from '../model/reported-test.js';
import { MASK } from '../support/redactor.js';
import { detached, oneLine, plain } from '../support/text.js';
import { describeFailure, type FailureTools } from './failure/describe.js';
import { readable } from './failure/readable.js';
import { type Evidence, NO_COUNTS, NO_EVIDENCE, type RunRecord, recordWith, summaryOf } from './record.js';
import type { FileCounts } from './result.js';
import type { Failure, Problem } from './schema.js';
import { SelectionCheck } from './selection.js';
import type { Source } from './source.js';
import { named, nameIn, type TestRow } from './table.js';
import { TableWriter } from './table-file.js';
import { idOf } from './test-id.js';

const MOST_PROBLEMS = 1000;
/** With more failures than this, something other than flakiness is wrong, and none is run again. */
const MOST_RETRIED = 200;

/** What the records of one job are made with. */
export interface RecordTools extends FailureTools {
  testTimeoutMs?: number;
}

export const NO_SELECTION: Selection = { files: [], filters: [], tags: [] };

/** Makes one record from tests and problems as they are read. Only what has failed stays in memory. */
export class RecordBuilder {
  readonly evidence: Evidence = { ...NO_EVIDENCE };
  readonly failures: Failure[] = [];
  readonly problems: Problem[] = [];
  /** Absent until a report has been read, so that no tests means zero and not unknown. */
  counts?: FileCounts;
  consoleErrors = 0;
  private readonly flakes: Failure[] = [];
  private readonly table = new TableWriter();
  private readonly selection: SelectionCheck;
  private browser?: { total: number; passed: number };
  private statedMs = 0;
  /** Neighbouring tests share it, so it is redacted once for all of them. */
  private group = { given: '', shown: '' };

  constructor(
    private readonly name: string,
    private readonly tools: RecordTools,
    selection = NO_SELECTION,
    private readonly isBrowserSuite = false,
  ) {
    this.selection = new SelectionCheck(selection, tools.locator);
  }

  sink(source: Source): ResultSink {
    const framework = frameworkNamed(source.runner);
    const isInBrowser = this.isBrowserSuite || framework?.browser !== undefined;
    const limit = framework?.about.limitsTests ? undefined : this.tools.testTimeoutMs;
    return {
      isOurRun: source.runner !== undefined,
      test: (given) => {
        const reported = framework?.results?.refine?.(given) ?? given;
        const { name } = this.addTest(reported, source);
        if (isInBrowser) this.countInBrowser(reported);
        if (limit && reported.status === 'passed') this.checkDuration(name, reported.durationMs ?? 0, limit);
      },
      inexcusable: (why) => {
        this.evidence.secondCause ??= this.keep(oneLine(readable(why)), LONGEST_NAME);
      },
      parent: (reported) => {
        if (this.tools.locator.showsFailure(reported, source.bases))
          this.evidence.hiddenFailure ??= this.keep(readable(fullName(reported)), LONGEST_NAME);
      },
      problem: (problem) => this.addProblem(problem, source.bases),
      duration: (ms) => {
        this.statedMs += ms;
      },
    };
  }

  expectCounts(): FileCounts {
    this.counts ??= { ...NO_COUNTS };
    return this.counts;
  }

  /** With `bases`, the problem is placed in the repository. */
  addProblem(problem: Problem, bases: readonly string[] = []): void {
    const { problems } = this;
    if (problems.length >= MOST_PROBLEMS && (problem.severity === 'warning' || problems.at(-1)?.severity === 'error'))
      return;
    const details = problem.details && readable(problem.details);
    const stated = { file: problem.file_path, line: problem.line };
    const { file, line } =
      bases.length > 0 ? this.tools.locator.placeError(stated, details ?? problem.message, bases) : {};
    const message = this.keep(oneLine(readable(problem.message)), 500);
    if (problems.some((known) => known.message === message && known.file_path === file && known.line === line)) return;
    problems.push({
      ...problem,
      message,
      details: details && this.keep(details, 8000),
      suite: this.name,
      file_path: file,
      line,
    });
  }

  /** Without `ran`, the duration is what the reports state. */
  finish({ framework, directory, ran }: Pick<RunRecord, 'framework' | 'directory' | 'ran'>): RunRecord {
    const { name, failures, problems, browser, selection } = this;
    return recordWith({
      name,
      framework,
      directory,
      command: ran ? this.tools.redactor.redact(ran.suite.command) : null,
      exit_code: ran?.execution.ending.kind === 'exited' ? ran.execution.ending.code : null,
      summary: summaryOf(this.counts, ran?.execution.durationMs ?? this.statedMs),
      browser: browser && { ...browser, console_errors: this.consoleErrors },
      failures,
      flaky_tests: this.flakes,
      problems,
      tests: this.table.finish(),
      evidence: { ...this.evidence, matched: selection.matched },
      ran,
    });
  }

  private addTest(reported: ReportedTest, source: Source): TestRow {
    const { tools, evidence } = this;
    const file = tools.locator.ownFile(reported, source.bases);
    const status = reported.status === 'passed' && reported.flaky ? 'flaky' : reported.status;
    const { name, group, title } = this.nameOf(reported);
    const variant = this.variantOf(reported, file);
    // Names that differ only in such a password stay two tests. A known secret stays out of the id, since it may change.
    const known =
      (title.includes(MASK) || group.includes(MASK)) && tools.redactor.redactKnown(plain(fullName(reported)));
    const row: TestRow = {
      suite: this.name,
      file: file ?? '',
      name,
      group,
      title,
      status,
      durationMs: Math.round(reported.durationMs ?? 0),
      variant,
      causes: status === 'failed' ? reported.causes?.map((cause) => this.keep(plain(cause), LONGEST_NAME)) : undefined,
      unmaskedId:
        known && known !== name ? idOf({ suite: this.name, file: file ?? '', variant, name: known }) : undefined,
    };
    const counts = this.expectCounts();
    const place = counts.total++;
    counts[reported.status] += 1;
    this.table.add(row);
    if (status !== 'skipped' && this.selection.isStray(reported, source)) evidence.stray = this.keep(row.name, 300);
    if (status === 'passed' || status === 'skipped') return row;

    if (status === 'flaky') counts.flaky += 1;
    const list = status === 'failed' ? this.failures : this.flakes;
    const failure = describeFailure(reported, row, source, list.length, tools);
    if (failure) list.push(failure);
    if (failure && status === 'failed' && list.length <= MOST_RETRIED)
      evidence.failed = [
        ...evidence.failed,
        { reported: { ...reported, error: undefined }, file, runner: source.runner, row, place, failure },
      ];
    return row;
  }

  private nameOf(reported: ReportedTest): ReturnType<typeof named> {
    const { titles } = reported;
    const given = titles.length === 2 ? (titles[0] ?? '') : titles.slice(0, -1).join(TITLE_SEPARATOR);
    // Go makes two titles of one that has a slash, and so may part a secret.
    if (reported.goPackage || (!given && titles.length > 1)) return named(this.shown(fullName(reported)));
    if (given !== this.group.given) this.group = { given, shown: this.shown(given) };
    const [group, title] = [this.group.shown, this.shown(titles.at(-1) ?? '')];
    return { name: nameIn(group, title), group, title };
  }

  private shown(text: string): string {
    return this.tools.redactor.redact(plain(text));
  }

  private variantOf({ variant, goPackage, className = '', titles }: ReportedTest, file: string | undefined): string {
    return variant ?? goPackage ?? (file || titles.length > 1 ? '' : this.shown(className));
  }

  private countInBrowser({ status }: ReportedTest): void {
    this.browser ??= { total: 0, passed: 0 };
    this.browser.total += 1;
    this.browser.passed += Number(status === 'passed');
  }

  private checkDuration(name: string, ms: number, limit: number): void {
    const { overtime } = this.evidence;
    if (ms > limit && overtime.length < MOST_PROBLEMS)
      this.evidence.overtime = [...overtime, { name: this.keep(name, 300), ms }];
  }

  private keep(text: string, length: number): string {
    return detached(this.tools.redactor.clip(text, length));
  }
}
