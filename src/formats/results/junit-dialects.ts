import type { ReportedTest, ResultSink, TestError, TestStatus } from '../../model/reported-test.js';
import { plural } from '../../support/text.js';
import type { Attributes } from '../format.js';
import { type Attempts, EmptyAttempts, FailedAttempts } from './attempts.js';
import { lineNumber, statusOf } from './fields.js';
import { Footer } from './footer.js';
import { aborted, risky } from './run-errors.js';

// What producers of JUnit XML mean where it is not what the elements say.

/** CTest writes these as skipped, and counts them as failed. */
const NEVER_STARTED =
  /^(Unable to find executable|Required Files Missing|Fixture dependency failed|Missing Configuration|Failed to (start|change working directory)|Insufficient resources|Invalid resource spec file)/;
const RISKY =
  /^PHPUnit[\\_]Framework[\\_](RiskyTestError|OutputError|UnintentionallyCoveredCodeError|MissingCoversAnnotationException|CoveredCodeNotExecutedException)$/;
const PLAYWRIGHT_FILE = /\.[cm]?[jt]sx?$/;

/** Intern's `status` is an exit code. GoogleTest and Qt have a `result`, which others use for anything. */
export function statedStatus(status: string | undefined, result: string | undefined): TestStatus {
  const stated = !status || status === '0' ? 'passed' : statusOf(status);
  if (result === undefined || result === 'completed' || stated !== 'passed') return stated;
  if (/^(fail(ed|ure)?|error|xpass)$/i.test(result)) return 'failed';
  return statusOf(result) === 'skipped' ? 'skipped' : 'passed';
}

export function statedPlace(
  attributes: Attributes,
  groupFile: string | undefined,
): Pick<ReportedTest, 'file' | 'line'> {
  const file = attributes.file ?? attributes.filename ?? groupFile;
  const stated = attributes.line ?? attributes.lineno;
  if (file === undefined) return { line: stated === undefined ? stated : lineNumber(stated) };
  const [, path = file, suffix] = /^(.+):(\d+)$/.exec(file) ?? [];
  // pytest counts from zero. unittest-xml-reporting, which stamps each test, counts from one.
  const offset = path.endsWith('.py') && attributes.timestamp === undefined ? 1 : 0;
  return { file: path, line: stated === undefined ? lineNumber(suffix) : lineNumber(Number(stated) + offset) };
}

/** Cypress names the spec only on this suite, which stands before the others and not around them. */
export const namesFileOfSiblings = ({ name }: Attributes): boolean => name === 'Root Suite';

/** Gathers the signs of one document's producer, and says what its records mean. */
export class Dialect {
  private root?: Attributes;
  private isPlaywright = false;
  private isQt = false;
  /** The last test that has said why it is skipped. */
  private annotated?: ReportedTest;
  /** The last test that is allowed to fail. */
  private mayFail?: ReportedTest;
  private neverRan = 0;
  private readonly footer = new Footer();

  constructor(private readonly sink: ResultSink) {}

  /** Gives what tells the attempts among a suite's records, if it may have any. */
  openGroup(header: Attributes): Attempts | undefined {
    this.root ??= header;
    const { name = '', hostname, timestamp = '', tests } = header;
    // Versions that stamp a suite with a number did not say why a test is skipped.
    this.isPlaywright =
      this.root !== header &&
      this.root.id !== undefined &&
      hostname !== undefined &&
      timestamp.endsWith('Z') &&
      PLAYWRIGHT_FILE.test(name);
    const isPytest = name === 'pytest' || this.root.name === 'pytest tests';
    if (isPytest && tests !== undefined) return new EmptyAttempts(this.sink, Number(tests));
    return this.sink.hasSucceeded && !isPytest ? new FailedAttempts(this.sink) : undefined;
  }

  property({ name }: Attributes, test: ReportedTest | undefined): void {
    if (name === 'QTestVersion') this.isQt = true;
    else if (name === 'skip' || name === 'fixme') this.annotated = test;
  }

  comment(text: string, test: ReportedTest | undefined): void {
    if (!test) this.footer.read(text.trim());
    else if (this.isQt && test.status === 'passed' && text.includes(' type="skip"')) test.status = 'skipped';
  }

  skip(test: ReportedTest, { message = '', type }: Attributes, record: Attributes): void {
    if (record.status === 'notrun' && NEVER_STARTED.test(message))
      Object.assign(test, { status: 'failed', error: { message: `The test could not be started: ${message}` } });
    else if (test.status === 'passed') test.status = 'skipped';
    // Catch2 and Node attach the failure that they have allowed.
    const isNodes = type === 'todo' || (type === 'skipped' && record.failure !== undefined);
    if (isNodes || message === 'TEST_CASE tagged with !mayfail') this.mayFail = test;
    if (this.isPlaywright && this.annotated !== test) this.neverRan += 1;
  }

  /** Whether the producer does not hold this failure against the test. */
  excuses(
    test: ReportedTest,
    { type = '' }: Attributes,
    error: TestError,
    record: Attributes,
    header: Attributes,
  ): boolean {
    const { hasSucceeded } = this.sink;
    if (test.status === 'failed') return false;
    if (test === this.mayFail) return true;
    // Flank keeps the failures of a test that has passed in the end.
    if (record.flaky === 'true' && (hasSucceeded || header.flakes !== undefined)) {
      Object.assign(test, { flaky: true, error: test.error ?? error });
      return true;
    }
    // PHPUnit 9 writes the same with `failOnRisky` and without.
    if (!hasSucceeded || !RISKY.test(type)) return false;
    this.sink.problem(risky(record.name, error.message.replace(/^\S+::.*\n/, ''), test.file));
    return true;
  }

  /** Qt 5 counts each line of its log as an error. */
  claimsTrouble({ failures, errors }: Attributes): boolean {
    return Number(failures) > 0 || (Number(errors) > 0 && !this.isQt);
  }

  end(sawFailure: boolean): void {
    if (!sawFailure) this.footer.check(this.sink);
    if (this.neverRan === 0 || this.sink.hasSucceeded) return;
    const what = `Playwright did not get to the end of ${plural(this.neverRan, 'test')} that nothing had skipped`;
    if (sawFailure) this.sink.inexcusable?.(what);
    else this.sink.problem(aborted(`${what}, as after a global timeout or an interruption.`));
  }
}
