import type { ReportedTest, ResultSink, TestError, TestStatus } from '../../model/reported-test.js';
import { detached } from '../../support/text.js';
import type { Attributes, XmlFormat, XmlReader } from '../format.js';
import { dotnetRerun, splitDotnetName } from './dotnet.js';
import { linesOf, parseDecimal, statusOf } from './fields.js';
import { runError } from './run-errors.js';

interface Result {
  attributes: Attributes;
  status: TestStatus;
  error: TestError;
  hasRows?: boolean;
  rowFailed?: boolean;
}

const RESULT_ELEMENT = /^(UnitTestResult|TestResult|WebTestResult|TestResultAggregation|GenericTestResult)$/;
const WHOLE_RUN = ['Completed', 'Passed', 'Warning', 'Inconclusive', 'NotExecuted', 'Failed'];
/** Of later failures, little is kept in any case. */
const DETAILED_FAILURES = 1000;

function durationOf(text: string | undefined): number | undefined {
  const [, days = 0, hours, minutes, seconds] = /^(?:(\d+)\.)?(\d+):(\d+):(.+)$/.exec(text ?? '') ?? [];
  if (seconds === undefined) return undefined;
  return (((Number(days) * 24 + Number(hours)) * 60 + Number(minutes)) * 60 + (parseDecimal(seconds) ?? 0)) * 1000;
}

class TrxReader implements XmlReader {
  private readonly results: Result[] = [];
  /** Tests whose class is still to come: definitions usually follow the results. By test id. */
  private readonly waiting = new Map<string, ReportedTest[]>();
  /** Kept only if definitions come first. */
  private readonly definitions = new Map<string, Attributes>();
  private readonly runErrors: string[] = [];
  private sawResults = false;
  private heldCount = 0;
  private failed = false;
  private testId = '';
  private outcome = 'Completed';
  private inRunError = false;

  constructor(private readonly sink: ResultSink) {}

  open(name: string, attributes: Attributes): boolean {
    const result = this.results.at(-1);
    if (name.includes('Result') && RESULT_ELEMENT.test(name)) {
      if (result) result.hasRows = true;
      this.sawResults = true;
      const status = statusOf(attributes.outcome?.replace('ButRunAborted', ''));
      this.results.push({ attributes, status, error: { message: '' } });
    } else if (result)
      return result.status === 'failed' && ['Message', 'StackTrace', 'StdOut', 'StdErr'].includes(name);
    else if (name === 'UnitTest') this.testId = attributes.id ?? '';
    else if (name === 'TestMethod') this.define(attributes);
    else if (name === 'ResultSummary') this.outcome = attributes.outcome ?? this.outcome;
    else if (name === 'RunInfo') this.inRunError = ['Error', 'Aborted', 'Timeout'].includes(attributes.outcome ?? '');
    else if (name === 'Times')
      this.sink.duration(Math.max(0, Date.parse(attributes.finish ?? '') - Date.parse(attributes.start ?? '')) || 0);
    return name === 'Text' && this.inRunError;
  }

  close(name: string, text: string): void {
    const result = this.results.at(-1);
    if (!result) {
      // xUnit repeats each failure here, and the testing platform its exit code.
      if (text && !/\[FAIL\]\s*$|^Exit code indicates failure: '2'/.test(text) && this.runErrors.length < 10)
        this.runErrors.push(text);
    } else if (name === 'Message') result.error.message ||= text;
    else if (name === 'StackTrace') result.error.stack ||= text;
    else if (name === 'StdOut' || name === 'StdErr') result.error.output = linesOf(result.error.output, text);
    else if (RESULT_ELEMENT.test(name)) this.closeResult(result);
  }

  end(): void {
    for (const tests of this.waiting.values()) for (const test of tests) this.emit(test);
    const isUnexplained = !WHOLE_RUN.includes(this.outcome) || (this.outcome === 'Failed' && !this.failed);
    // Such an error fails a run by itself, so failed tests do not explain it.
    const allCount = isUnexplained || this.outcome === 'Failed';
    const causes = this.runErrors.filter((text) => allCount || /abort|crash|cancel/i.test(text));
    if (isUnexplained && causes.length === 0) causes.push(`Its outcome is "${this.outcome}".`);
    const kind = causes.every((text) => text.includes(' Cleanup Failure')) ? 'setup' : 'aborted';
    if (causes.length > 0) this.sink.problem(runError(kind, { message: causes.join('\n') }));
  }

  private closeResult({ attributes, status, error, hasRows, rowFailed }: Result): void {
    this.results.pop();
    const outer = this.results.at(-1);
    if (outer && (status === 'failed' || rowFailed)) outer.rowFailed = true;
    if (attributes.outcome === 'PassedButRunAborted') this.outcome = 'Aborted';
    const name = attributes.testName ?? '';
    if (hasRows) {
      if (status === 'failed' && !rowFailed)
        this.sink.problem(runError('setup', { ...error, message: `${name}: ${error.message}` }));
      return;
    }
    const { className, title } = splitDotnetName(name);
    const test: ReportedTest = { titles: [title], className, status, durationMs: durationOf(attributes.duration) };
    if (status === 'failed') {
      this.failed = true;
      test.error = { ...error, message: error.message || `The outcome is "${attributes.outcome ?? 'missing'}".` };
    }
    const id = attributes.testId ?? '';
    if ((status === 'failed' || this.sink.isOurRun) && !className && !this.definitions.has(id)) this.hold(id, test);
    else this.emit(test, this.definitions.get(id));
  }

  private hold(id: string, test: ReportedTest): void {
    const { message = '', stack = '', output = '' } = test.error ?? {};
    const room = test.error && this.heldCount++ < DETAILED_FAILURES ? 32_000 : 600;
    const cut = (text: string, length = room): string => detached(text.slice(0, length));
    const error = { message: cut(message), stack: cut(stack), output: room > 600 ? cut(output.slice(-room)) : '' };
    const held = this.waiting.get(id) ?? [];
    held.push({ ...test, titles: test.titles.map(detached), error: test.error && error });
    this.waiting.set(detached(id), held);
  }

  private define({ className = '', name = '' }: Attributes): void {
    if (!this.sawResults)
      this.definitions.set(detached(this.testId), { className: detached(className), name: detached(name) });
    for (const test of this.waiting.get(this.testId) ?? []) this.emit(test, { className, name });
    this.waiting.delete(this.testId);
  }

  private emit(test: ReportedTest, method?: Attributes): void {
    const className = test.className ?? (method?.className?.split(',')[0] || undefined);
    const title = test.titles[0] ?? '';
    if (className) Object.assign(test, { className, titles: [className, title] });
    if (test.status === 'failed') {
      const name =
        method?.name && !title.startsWith(method.name) ? splitDotnetName(method.name, className).title : title;
      Object.assign(test, { rerun: dotnetRerun(className, name), selector: name.replace(/\s*\(.*/s, '') });
    }
    this.sink.test(test);
  }
}

export const trx: XmlFormat = {
  name: 'TRX',
  hasRoot: (name) => name === 'TestRun',
  reader: ({ results }) => new TrxReader(results),
};
