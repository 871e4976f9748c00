import type * as Playwright from '@playwright/test/reporter';
import type { RunnerErrorKind, StartedTest } from '../../../model/hook-protocol.js';
import type { ReportedTest, TestError } from '../../../model/reported-test.js';
import { causesOf, splitStack } from '../../hooks/errors.cjs';
import { EventStream } from '../../hooks/events.cjs';
import { Printed } from '../../hooks/printed.cjs';

function describe(error: Playwright.TestError): TestError {
  const { message, value, stack = '', location } = error;
  const frames = [splitStack(stack).stack, location && `    at ${location.file}:${location.line}`];
  // The message of each cause starts with its class.
  const causes = causesOf(error).replace(/^Caused by: Error: (?=\w*Error: )/gm, 'Caused by: ');
  return { message: splitStack(message ?? value ?? '').message + causes, stack: frames.find(Boolean) };
}

function outputOf({ stdout, stderr }: Playwright.TestResult): string | undefined {
  const printed = new Printed();
  for (const chunk of [...stdout, ...stderr]) printed.add(chunk.toString());
  return printed.take();
}

function identify(test: Playwright.TestCase): StartedTest {
  const [, project, , ...titles] = test.titlePath();
  const { file, line } = test.location;
  return { titles: project ? [`[${project}]`, ...titles] : titles, file, line, variant: project, selector: project };
}

function kindOf(message: string): RunnerErrorKind {
  if (/SyntaxError|Cannot find (module|package)/.test(message)) return 'load';
  return /webServer|globalSetup/.test(message) ? 'setup' : 'unhandled';
}

export = class EventReporter {
  private readonly events = new EventStream('playwright');
  private tests: Playwright.TestCase[] = [];
  private failsOnFlakes = false;

  printsToStdio = () => false;

  onBegin(config: { failOnFlakyTests?: boolean }, suite: Playwright.Suite): void {
    this.tests = suite.allTests();
    this.failsOnFlakes = config.failOnFlakyTests === true || process.argv.includes('--fail-on-flaky-tests');
  }

  onTestBegin(test: Playwright.TestCase): void {
    this.events.start(test.id, identify(test));
  }

  onTestEnd(test: Playwright.TestCase, attempt: Playwright.TestResult): void {
    if (attempt.status === 'interrupted') return;
    const isUnexpected = ({ status }: Playwright.TestResult): boolean =>
      status !== test.expectedStatus && status !== 'skipped';
    const first = test.results.find(isUnexpected);
    const status = isUnexpected(attempt) ? 'failed' : attempt.status === 'skipped' ? 'skipped' : 'passed';
    const unexpected = { message: `It was expected to have ${test.expectedStatus}, but ${first?.status}.` };
    const error = first && { ...describe(first.errors[0] ?? unexpected), output: outputOf(first) };
    const reported: ReportedTest = {
      ...identify(test),
      status,
      flaky: Boolean(first),
      durationMs: attempt.duration,
      error,
    };
    reported.attachments = first?.attachments.flatMap(({ path }) => path ?? []);
    if (status !== 'failed') {
      this.events.finish(test.id, reported);
      return;
    }
    if (error?.message.includes("Executable doesn't exist at")) this.events.error('load', error);
    for (const { path } of attempt.attachments) if (path) this.events.write({ event: 'attachment', path });
    const causes = attempt.steps.flatMap((step) => (step.category === 'hook' && step.error ? step.title : []));
    // It may yet be retried, so its result stands only if nothing more is heard of it.
    this.events.start(test.id, { ...reported, causes });
  }

  onError(error: Playwright.TestError): void {
    const { message = '', location: { file, line } = {} } = error;
    if (message.includes('--forbid-only')) this.events.write({ event: 'only', file });
    else if (!message.includes('No tests found'))
      this.events.write({ event: 'error', kind: kindOf(message), error: describe(error), file, line });
  }

  onEnd({ status }: { status: string }): void {
    if (status === 'timedout') this.events.error('aborted', { message: "Playwright's `globalTimeout` ended it." });
    if (status === 'interrupted') return;
    // Those after a failure in a serial group, and those of a project whose set-up project has failed.
    const expected = this.tests.filter(({ expectedStatus }) => expectedStatus !== 'skipped');
    const notRun = expected.filter(({ results }) => results.every((each) => each.status === 'skipped'));
    for (const test of notRun.filter(({ results }) => results.length === 0))
      this.events.finish(undefined, { ...identify(test), status: 'skipped' });
    if (notRun.length > 0) this.events.write({ event: 'stops-early' });
    if (this.failsOnFlakes && this.tests.some((test) => test.outcome() === 'flaky'))
      this.events.write({ event: 'inexcusable', why: 'Playwright is set to fail on a flaky test, and has met one' });
    this.events.end();
  }
};
