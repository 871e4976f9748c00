import { frameworkNamed } from '../frameworks/index.js';
import type { Selection } from '../model/plan.js';
import { error, type Problem } from '../model/problem.js';
import { fullName, LONGEST_NAME, type ResultSink, type TestRecord } from '../model/records.js';
import { type Counts, type Failure, type Findings, noCounts, noFindings, type Reported } from '../model/result.js';
import type { Locator } from '../record/locate/locator.js';
import { formatSeconds } from '../support/duration.js';
import type { Redactor } from '../support/redactor.js';
import { detached, firstLines, oneLine, plain } from '../support/text.js';
import { comparisonOf } from './comparison.js';
import { kindOf, withClass } from './kind.js';
import { SelectionCheck } from './selection.js';
import type { Source } from './source.js';

/** How much of each text is kept: much for the failures that people will read, less for the rest of a flood. */
const DETAILED = { count: 1000, message: 4000, stack: 8000, stackLines: 50, value: 2000, output: 4000 };
const BRIEF = { count: 200_000, message: 300, stack: 500, stackLines: 5, value: 100, output: 0 };
const MOST_PROBLEMS = 1000;

export interface CollectorTools {
  locator: Locator;
  redactor: Redactor;
  testTimeoutMs?: number;
  /** Whether a test that was not asked for is an error. */
  refusesStrays: boolean;
  /** The shell line that reruns a test, which has been placed in `file`. */
  reproduce(record: TestRecord, file: string | undefined, source: Source): string | undefined;
  /** The error that a test had in an earlier attempt at the same commit. */
  earlierError?(suite: string, record: TestRecord, file: () => string | undefined): string | undefined;
  /** Hears of every test, so that none need be kept. */
  onTest?(test: Reported): void;
}

/** XML parsers hand over the character references that XML forbids as they stand, and pytest writes its own. */
const ESCAPED_COLOUR = /(&#(27|x1[bB]);|#x1B|\\u001[bB]|␛|\ufffd)\[[\d;]*[mK]/g;
const readable = (text: string): string => plain(text.includes('[') ? text.replace(ESCAPED_COLOUR, '') : text);

/** Counts the tests of one suite, and keeps only what failed. */
export class Collector {
  readonly findings: Findings = noFindings();
  private readonly selection: SelectionCheck;

  constructor(
    private readonly suite: string,
    private readonly tools: CollectorTools,
    selection: Selection,
    private readonly isBrowserSuite = false,
  ) {
    this.selection = new SelectionCheck(selection, tools.locator);
    this.findings.matched = this.selection.matched;
  }

  sink(source: Source): ResultSink {
    const framework = frameworkNamed(source.runner);
    return {
      isOurRun: source.runner !== undefined,
      test: (record) => this.addTest(framework?.results?.refine?.(record) ?? record, source),
      inexcusable: (why) => {
        this.findings.inexcusable ??= this.keep(oneLine(readable(why)), LONGEST_NAME);
      },
      parent: (record) => {
        if (this.tools.locator.showsFailure(record, source.bases))
          this.findings.hiddenFailure ??= this.keep(readable(fullName(record)), LONGEST_NAME);
      },
      problem: (problem) => this.addProblem(problem, source.bases),
      duration: (ms) => {
        this.findings.statedMs += ms;
      },
    };
  }

  /** Says that a report was read, so that no tests means zero and not unknown. */
  expectCounts(): Counts {
    this.findings.counts ??= noCounts();
    return this.findings.counts;
  }

  addProblem(problem: Problem, bases: readonly string[] = []): void {
    const { problems } = this.findings;
    if (problems.length >= MOST_PROBLEMS && (problem.severity === 'warning' || problems.at(-1)?.severity === 'error'))
      return;
    const details = problem.details && readable(problem.details);
    const place = bases.length > 0 ? this.tools.locator.placeError(problem, details ?? problem.message, bases) : {};
    const added = { ...problem, file: undefined, line: undefined, ...place, suite: this.suite };
    added.message = this.keep(oneLine(readable(problem.message)), 500);
    added.details = details && this.keep(details, DETAILED.stack);
    if (
      !problems.some(
        (known) => known.message === added.message && known.file === added.file && known.line === added.line,
      )
    )
      problems.push(added);
  }

  private addTest(given: TestRecord, source: Source): void {
    const message =
      given.status === 'passed' && !given.flaky
        ? this.tools.earlierError?.(this.suite, given, () => this.tools.locator.ownFile(given, source.bases))
        : undefined;
    const record = message ? { ...given, flaky: true, error: { message } } : given;
    const counts = this.expectCounts();
    const isFlaky = record.status === 'passed' && record.flaky === true;
    counts.total += 1;
    counts[record.status] += 1;
    if (isFlaky) counts.flaky += 1;
    if (this.isBrowserSuite || (source.runner && frameworkNamed(source.runner)?.browser)) {
      this.findings.browser ??= { total: 0, passed: 0 };
      this.findings.browser.total += 1;
      this.findings.browser.passed += Number(record.status === 'passed');
    }
    if (this.tools.testTimeoutMs && record.status === 'passed' && !frameworkNamed(source.runner)?.about.testTimeout)
      this.checkDuration(record);
    const stray = record.status === 'skipped' ? undefined : this.selection.check(record, source);
    if (stray && this.tools.refusesStrays) this.addProblem(stray);
    const list = record.status === 'failed' ? this.findings.failures : isFlaky ? this.findings.flakes : undefined;
    const failure = list && this.describe(record, source, list.length < DETAILED.count ? DETAILED : BRIEF);
    if (list && failure && list.length < BRIEF.count) list.push(failure);
    const { suite, tools } = this;
    tools.onTest?.({
      suite,
      record,
      failure,
      file: tools.locator.ownFile(record, source.bases),
      runner: source.runner,
    });
  }

  /** No hook was there to stop the test, so its stated time is held against the limit. */
  private checkDuration(record: TestRecord): void {
    const [{ durationMs = 0 }, { testTimeoutMs }] = [record, this.tools];
    if (testTimeoutMs === undefined || durationMs <= testTimeoutMs) return;
    const message = `"${fullName(record)}" took ${formatSeconds(durationMs)}, and \`test-timeout\` is ${formatSeconds(testTimeoutMs)}.`;
    this.addProblem(error('test-too-slow', message, 'Make the test faster, or raise the limit.'));
  }

  private keep(text: string, length: number): string {
    return detached(this.tools.redactor.clip(text, length));
  }

  private describe(given: TestRecord, source: Source, room: typeof DETAILED): Failure {
    const [message = '', stack = '', output = ''] = [given.error?.message, given.error?.stack, given.error?.output].map(
      (text) => readable(text ?? ''),
    );
    const record = { ...given, titles: given.titles.map(readable), error: { ...given.error, message, stack, output } };
    const { file, line } = this.tools.locator.place(record, source.bases);
    const { expected, received } = comparisonOf(record.error);
    const silence = record.status === 'failed' ? 'The test failed without a message.' : 'An earlier attempt failed.';
    const said = record.unfinished
      ? `The test started and never ended.\n${message}`
      : message.trim() || output.trim() || silence;
    // With a secret taken out of it, a command would rerun nothing.
    const command = this.tools.reproduce(record, file, source);
    const isSecret = (text: string): boolean => this.tools.redactor.redact(text) !== text;
    const reproduce = [fullName(record), record.selector ?? '', command ?? ''].some(isSecret) ? undefined : command;
    return {
      name: this.keep(fullName(record).trim() || '(unnamed test)', LONGEST_NAME),
      suite: this.suite,
      file,
      line,
      message: this.keep(said.trim(), room.message),
      stack: this.keep(firstLines(stack.replace(/^\n+/, '').trimEnd(), room.stackLines), room.stack),
      expected: expected && this.keep(readable(expected), room.value),
      received: received && this.keep(readable(received), room.value),
      output: room.output > 0 && output.trim() ? this.keep(output.trim(), room.output) : undefined,
      reproduce: reproduce && this.keep(reproduce, 4000),
      unfinished: record.unfinished,
      kind: record.unfinished
        ? 'exception'
        : kindOf(
            withClass(said.slice(0, room.message), stack),
            expected !== undefined,
            frameworkNamed(source.runner)?.language.namesErrors,
          ),
    };
  }
}
