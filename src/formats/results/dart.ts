import type { ReportedTest, ResultSink, TestError } from '../../model/reported-test.js';
import { asFields, asNumber, asText, type Fields } from '../../support/values.js';
import type { LineFormat } from '../format.js';
import { BrokenReport, CUT_SHORT } from '../limits.js';
import { jsonLines } from '../syntax/lines.js';
import { lineNumber } from './fields.js';
import { onlyProblem, runError } from './run-errors.js';

interface Running {
  test: Omit<ReportedTest, 'status'>;
  startedAt: number;
  error?: TestError;
  output: string;
}

const KEPT_OUTPUT = 1 << 15;
const PRINTED_CAUSE =
  /^══╡ EXCEPTION CAUGHT.*\n([\s\S]*?)\n+(?:When the exception was thrown, this was the stack:\n([\s\S]*)|═{10})/m;

const errorOf = (event: Fields): TestError => ({ message: asText(event.error) ?? '', stack: asText(event.stackTrace) });

/** Flutter prints a widget test's failure, and gives an error that only points to that. */
function withPrintedCause({ error = { message: '' }, output }: Running): TestError {
  const printed = PRINTED_CAUSE.exec(output);
  return printed && error.message.startsWith('Test failed. See exception logs')
    ? { message: printed[1] ?? '', stack: printed[2] }
    : { ...error, output };
}

/** Loading a file, and the set-up of a group, are reported as tests. */
function phaseOf({ titles: [title = ''], file }: Running['test']): 'load' | 'setup' | undefined {
  if (title.startsWith('loading ') && file && title.endsWith(file)) return 'load';
  return /\((setUp|tearDown)All\)$/.test(title) ? 'setup' : undefined;
}

class DartReader {
  private readonly suites = new Map<unknown, string | undefined>();
  private readonly running = new Map<unknown, Running>();
  private isWhole = false;
  private sawFailure = false;

  constructor(private readonly sink: ResultSink) {}

  read(event: Fields): void {
    const running = this.running.get(event.testID);
    // One file may hold the runs of several packages.
    if (event.type === 'start' && this.suites.size > 0) throw new BrokenReport('holds a run that never ended');
    if (event.type === 'start' || event.type === 'testStart') this.isWhole = false;
    if (event.type === 'suite') this.suites.set(asFields(event.suite).id, asText(asFields(event.suite).path));
    else if (event.type === 'testStart') this.start(asFields(event.test), asNumber(event.time) ?? 0);
    else if (event.type === 'print' && running)
      running.output = `${running.output}${asText(event.message) ?? ''}\n`.slice(0, KEPT_OUTPUT);
    else if (event.type === 'error' && running) running.error ??= errorOf(event);
    // A test can fail after it has been reported as done.
    else if (event.type === 'error') this.problem('unhandled', errorOf(event));
    else if (event.type === 'testDone') this.finish(event);
    else if (event.type === 'done') this.finishRun(event);
  }

  end(): void {
    if (this.isWhole) return;
    for (const { test } of this.sink.isOurRun ? this.running.values() : [])
      this.sink.test({ ...test, status: 'failed', unfinished: true });
    throw new BrokenReport(CUT_SHORT);
  }

  private problem(kind: 'unhandled' | 'aborted', error: TestError): void {
    this.sawFailure = true;
    this.sink.problem(runError(kind, error));
  }

  private start(test: Fields, startedAt: number): void {
    const name = asText(test.name) ?? '';
    const file = this.suites.get(test.suiteID) ?? asText(test.root_url ?? test.url);
    // The plain `line` of a test declared by a helper is the helper's.
    const line = lineNumber(test.root_line ?? test.line);
    if (this.sink.isOurRun && asFields(test.metadata).skipReason === 'does not have "solo"')
      this.sink.problem(onlyProblem(file, 'solo: true'));
    const tool = asText(test.url)?.startsWith('package:flutter') ? 'flutter' : 'dart';
    const choice = name.startsWith('loading ') ? [name.slice('loading '.length)] : ['--plain-name', name];
    const rerun = [tool, 'test', ...choice];
    this.running.set(test.id, { test: { titles: [name], file, line, rerun }, startedAt, output: '' });
  }

  private finish({ testID, skipped, result, hidden, time }: Fields): void {
    const running = this.running.get(testID) ?? { test: { titles: [`test ${testID}`] }, startedAt: 0, output: '' };
    this.running.delete(testID);
    const status = skipped === true ? 'skipped' : result === 'success' ? 'passed' : 'failed';
    if (hidden === true && status !== 'failed') return;
    this.sawFailure ||= status === 'failed';
    // `retry` leaves the errors of the earlier attempts behind as printed text.
    const flaky = status === 'passed' && /^Retry: /m.test(running.output);
    const error = status === 'failed' || flaky ? withPrintedCause(running) : undefined;
    const phase = this.sink.isOurRun && status === 'failed' && phaseOf(running.test);
    const durationMs = Math.max(0, (asNumber(time) ?? 0) - running.startedAt);
    if (phase && error) {
      const kind = /\.dart:\d+:\d+: Error: |Compilation failed/.test(error.message) ? 'compile' : phase;
      const message = error.message.replace(/^Failed to load ".*":\n/, '');
      this.sink.problem(runError(kind, { ...error, message }, { file: running.test.file }));
    } else this.sink.test({ ...running.test, status, durationMs, flaky, error });
  }

  private finishRun({ success, time }: Fields): void {
    const [unfinished] = this.running.values();
    if (unfinished) this.problem('aborted', { message: `"${unfinished.test.titles[0]}" never ended.` });
    else if (success !== true && !this.sawFailure)
      this.problem('aborted', { message: 'The runner says that it did not succeed.' });
    this.sink.duration(asNumber(time) ?? 0);
    this.suites.clear();
    this.running.clear();
    this.isWhole = true;
  }
}

export const dart: LineFormat = {
  name: 'Dart and Flutter JSON',
  signature: /^[ \t]*\{(?=.{0,1000}("protocolVersion"|"type": ?"(testStart|allSuites)"))/m,
  reader: ({ results }) => jsonLines(new DartReader(results)),
};
