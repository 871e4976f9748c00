import type { ReportedTest, ResultSink, TestError } from '../../model/reported-test.js';
import type { Attributes, XmlFormat, XmlReader } from '../format.js';
import type { Attempts } from './attempts.js';
import { secondsToMs } from './fields.js';
import { Dialect, namesFileOfSiblings, statedPlace, statedStatus } from './junit-dialects.js';
import { aborted, runError } from './run-errors.js';

interface Group {
  header: Attributes;
  name?: string;
  file?: string;
  statedMs?: number;
  /** The time of what it holds, for when it states none. */
  innerMs: number;
  attempts?: Attempts;
  showsTrouble?: boolean;
}

const FAULTS = ['failure', 'error', 'flakyFailure', 'flakyError'];
const FILE_NAME = /[\\/].*\.\w{1,5}$|\.(?:[cm]?[jt]sx?)$/;

function errorOf({ message = '', type, file, line }: Attributes, body: string): TestError {
  const text = body.trim();
  const stack = file && line ? `${text}\n    at ${file}:${line}` : text;
  if (message.trim() && !/^(failed|failure|error|test failure)$/i.test(message)) return { message, stack };
  const frames = text.search(/\n[ \t]+at /);
  return { message: (frames < 0 ? text : text.slice(0, frames)) || message || (type ?? ''), stack };
}

class JunitReader implements XmlReader {
  private readonly groups: Group[] = [];
  private readonly tests: ReportedTest[] = [];
  private readonly dialect: Dialect;
  /** Those of the test that was opened last. */
  private record: Attributes = {};
  private nameless?: ReportedTest;
  private className?: string;
  private classIsFile = false;
  private fault?: Attributes;
  private unexplained?: string;
  private sawFailure = false;
  private totalMs = 0;

  constructor(private readonly sink: ResultSink) {
    this.dialect = new Dialect(sink);
  }

  open(name: string, attributes: Attributes): boolean {
    const test = this.tests.at(-1);
    if (name === 'testcase') this.openTest(attributes);
    else if (name === 'testsuite' || name === 'testsuites') this.openGroup(attributes);
    else if (name === 'skipped' && test) this.dialect.skip(test, attributes, this.record);
    else if (name === 'property') this.dialect.property(attributes, test);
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
      this.explainHeaders();
      if (name !== 'stackTrace') this.fault = undefined;
    } else if (text.trim() && test?.error) test.error.output = (test.error.output ?? '') + text;
  }

  comment(text: string): void {
    this.dialect.comment(text, this.tests.at(-1));
  }

  end(): void {
    this.sink.duration(this.totalMs);
    this.dialect.end(this.sawFailure);
    if (this.sawFailure || this.unexplained === undefined) return;
    const message = `"${this.unexplained}" counts failures or errors that none of its tests shows.`;
    this.sink.problem(aborted(message));
  }

  private openGroup(header: Attributes): void {
    const { name, file, filepath, time } = header;
    const outer = this.groups.at(-1);
    const own = file ?? filepath ?? (name && FILE_NAME.test(name) ? name : undefined);
    if (outer && namesFileOfSiblings(header)) outer.file = own ?? outer.header.file;
    const [statedMs, attempts] = [secondsToMs(time), this.dialect.openGroup(header)];
    this.groups.push({ header, name, file: own ?? outer?.file, statedMs, innerMs: 0, attempts });
  }

  private closeGroup(): void {
    const { header = {}, name = 'The report', statedMs, innerMs = 0, attempts, showsTrouble } = this.groups.pop() ?? {};
    if (attempts?.end()) this.sawFailure = true;
    if (!showsTrouble && this.dialect.claimsTrouble(header)) this.unexplained ??= name;
    this.addTime(statedMs || innerMs);
  }

  /** Some headers count failures that fail no test, such as the attempts of a flaky one. */
  private explainHeaders(): void {
    for (const group of this.groups) group.showsTrouble = true;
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
    const status = statedStatus(attributes.status, attributes.result);
    const { file, line } = statedPlace(attributes, group?.file);
    this.record = attributes;
    const durationMs = secondsToMs(attributes.time);
    // With every field there from the start, all tests have one shape, and V8 compiles their readers once.
    this.tests.push({ titles, status, durationMs, className, file, line, flaky: undefined, error: undefined });
    if (attributes.name === undefined) this.nameless = this.tests.at(-1);
  }

  private closeTest(): void {
    const test = this.tests.pop();
    if (!test) return;
    const attempts = this.groups.at(-1)?.attempts;
    if (test.status === 'failed' && attempts) this.explainHeaders();
    else if (test.status === 'failed') this.sawFailure = true;
    // This is how pytest records the test in which it was interrupted.
    else if (test === this.nameless && test.status === 'passed' && !test.flaky) {
      this.sink.problem(aborted('The report has a test with no name and no result.'));
      return;
    }
    if (this.tests.length === 0) this.addTime(test.durationMs ?? 0);
    if (attempts) attempts.test(test);
    else this.sink.test(test);
  }

  private closeFault(text: string, test: ReportedTest | undefined): void {
    const { fault = {} } = this;
    const { name, file, header = {} } = this.groups.at(-1) ?? {};
    const error = errorOf(fault, text);
    this.fault = undefined;
    if (!test) {
      this.sawFailure = true;
      const message = [name, error.message].filter(Boolean).join(': ');
      this.sink.problem(runError('setup', { ...error, message }, { file }));
    } else if (this.dialect.excuses(test, fault, error, this.record, header)) this.explainHeaders();
    else if (test.status !== 'failed' || !test.error?.message)
      Object.assign(test, { status: 'failed', flaky: false, error });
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
