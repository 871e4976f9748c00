import type { ReportedTest, ResultSink, TestError } from '../../model/reported-test.js';
import type { Attributes, XmlFormat, XmlReader } from '../format.js';
import { lineNumber, secondsToMs, statusOf } from './fields.js';
import { aborted, runError } from './run-errors.js';

interface Group {
  name?: string;
  file?: string;
  statedMs?: number;
  /** The time of what it holds, for when it states none. */
  innerMs: number;
  /** Its header counts failures or errors. */
  claimsTrouble: boolean;
  showsTrouble?: boolean;
}

const FAULTS = ['failure', 'error', 'flakyFailure', 'flakyError'];
/** CTest fails a test that it cannot start, and yet writes it as skipped, with one of these messages. */
const NOT_STARTED =
  /^(Unable to find executable|Required Files Missing|Missing Configuration|Failed to (start|change working directory.*))$/;
const FILE_NAME = /[\\/].*\.\w{1,5}$|\.(?:[cm]?[jt]sx?)$/;

function placeOf(attributes: Attributes, group: Group | undefined): Pick<ReportedTest, 'file' | 'line'> {
  const file = attributes.file ?? attributes.filename ?? group?.file;
  const stated = attributes.line ?? attributes.lineno;
  if (file === undefined) return { line: stated === undefined ? stated : lineNumber(stated) };
  const [, path = file, suffix] = /^(.+):(\d+)$/.exec(file) ?? [];
  // pytest counts from zero. unittest-xml-reporting, which stamps each test, counts from one.
  const offset = path.endsWith('.py') && attributes.timestamp === undefined ? 1 : 0;
  return { file: path, line: stated === undefined ? lineNumber(suffix) : lineNumber(Number(stated) + offset) };
}

function errorOf({ message = '', type, file, line }: Attributes, body: string): TestError {
  const text = body.trim();
  const stack = file && line ? `${text}\n    at ${file}:${line}` : text;
  if (message.trim() && !/^(failed|failure|error|test failure)$/i.test(message)) return { message, stack };
  const frames = text.search(/\n\s+at /);
  return { message: (frames < 0 ? text : text.slice(0, frames)) || message || (type ?? ''), stack };
}

class JunitReader implements XmlReader {
  private readonly groups: Group[] = [];
  private readonly tests: ReportedTest[] = [];
  private nameless?: ReportedTest;
  private className?: string;
  private classIsFile = false;
  private fault?: Attributes;
  private unexplained?: string;
  private sawFailure = false;
  private totalMs = 0;

  constructor(private readonly sink: ResultSink) {}

  open(name: string, attributes: Attributes): boolean {
    const test = this.tests.at(-1);
    if (name === 'testcase') this.openTest(attributes);
    else if (name === 'testsuite' || name === 'testsuites') this.openGroup(attributes);
    else if (name === 'skipped' && test?.status === 'passed') test.status = 'skipped';
    else if (name === 'skipped' && test && NOT_STARTED.test(attributes.message ?? ''))
      this.notStarted(test, attributes);
    else if (name === 'system-out' || name === 'system-err') return test?.status === 'failed' && !this.fault;
    else if (name === 'stackTrace') return this.fault !== undefined;
    else if (FAULTS.includes(name)) {
      this.fault = attributes;
      return true;
    }
    return false;
  }

  close(name: string, text: string): void {
    const test = this.tests.at(-1);
    if (name === 'testcase') this.closeTest();
    else if (name === 'testsuite' || name === 'testsuites') this.closeGroup();
    else if (name === 'failure' || name === 'error') this.closeFault(text, test);
    else if (FAULTS.includes(name) || (name === 'stackTrace' && this.fault)) {
      if (test && test.status !== 'failed')
        Object.assign(test, { flaky: true, error: test.error ?? errorOf(this.fault ?? {}, text) });
      else if (test?.error && text) test.error.stack = text;
      // Some headers count the failed attempts of a flaky test.
      for (const group of this.groups) group.showsTrouble = true;
      if (name !== 'stackTrace') this.fault = undefined;
    } else if (text.trim() && test?.error) test.error.output = (test.error.output ?? '') + text;
  }

  end(): void {
    this.sink.duration(this.totalMs);
    if (this.sawFailure || this.unexplained === undefined) return;
    const message = `"${this.unexplained}" counts failures or errors that none of its test records shows.`;
    this.sink.problem(aborted(message));
  }

  private openGroup({ name, file, filepath, time, failures, errors }: Attributes): void {
    const own = file ?? filepath ?? (name && FILE_NAME.test(name) ? name : undefined);
    const [statedMs, claimsTrouble] = [secondsToMs(time), Number(failures) > 0 || Number(errors) > 0];
    this.groups.push({ name, file: own ?? this.groups.at(-1)?.file, statedMs, innerMs: 0, claimsTrouble });
  }

  private closeGroup(): void {
    const { name = 'The report', statedMs, innerMs = 0, claimsTrouble, showsTrouble } = this.groups.pop() ?? {};
    if (claimsTrouble && !showsTrouble) this.unexplained ??= name;
    this.addTime(statedMs || innerMs);
  }

  private openTest(attributes: Attributes): void {
    const group = this.groups.at(-1);
    const stated = attributes.classname || attributes.class || group?.name;
    // Neighbours share one string, which whoever reads the tests compares at no cost.
    if (stated !== this.className) [this.className, this.classIsFile] = [stated, FILE_NAME.test(stated ?? '')];
    const { className } = this;
    const { name = '' } = attributes;
    // Tools put a class, a file, the groups or the title itself in `classname`. It is shown where it adds something.
    const titles = !className || this.classIsFile || name.includes(className) ? [name] : [className, name];
    const status = attributes.status ? statusOf(attributes.status) : 'passed';
    const { file, line } = placeOf(attributes, group);
    const durationMs = secondsToMs(attributes.time);
    // With every field there from the start, all tests have one shape, and V8 compiles their readers once.
    this.tests.push({ titles, status, durationMs, className, file, line, flaky: undefined, error: undefined });
    if (attributes.name === undefined) this.nameless = this.tests.at(-1);
  }

  private closeTest(): void {
    const test = this.tests.pop();
    if (!test) return;
    if (test.status === 'failed') this.sawFailure = true;
    // This is how pytest records the test in which it was interrupted.
    else if (test === this.nameless && test.status === 'passed' && !test.flaky) {
      this.sink.problem(aborted('The report has a test with no name and no result.'));
      return;
    }
    if (this.tests.length === 0) this.addTime(test.durationMs ?? 0);
    this.sink.test(test);
  }

  private closeFault(text: string, test: ReportedTest | undefined): void {
    const error = errorOf(this.fault ?? {}, text);
    this.fault = undefined;
    this.sawFailure = true;
    if (!test) {
      const { name, file } = this.groups.at(-1) ?? {};
      const message = [name, error.message].filter(Boolean).join(': ');
      this.sink.problem(runError('setup', { ...error, message }, { file }));
    } else if (test.status !== 'failed' || !test.error?.message)
      Object.assign(test, { status: 'failed', flaky: false, error });
  }

  private notStarted({ titles }: ReportedTest, { message }: Attributes): void {
    this.sink.problem(aborted(`CTest could not start "${titles.at(-1)}": ${message}.`));
  }

  private addTime(ms: number): void {
    const outer = this.groups.at(-1);
    if (outer) outer.innerMs += ms;
    else this.totalMs += ms;
  }
}

export const junit: XmlFormat = {
  name: 'JUnit XML',
  hasRoot: (name) => ['testsuites', 'testsuite', 'testcase', 'testrun'].includes(name),
  reader: ({ results }) => new JunitReader(results),
};
