import { writeFileSync } from 'node:fs';
import { stripVTControlCharacters } from 'node:util';
import type { StartedTest } from '../../../model/hook-protocol.js';
import type { TestError } from '../../../model/reported-test.js';
import { causesOf, describeThrown, show, splitStack } from '../../hooks/errors.cjs';
import { announce, announceCoverage, EventStream } from '../../hooks/events.cjs';
import { Printed } from '../../hooks/printed.cjs';
import { isFilteredOut, namePattern } from '../../hooks/selection.cjs';
import { outputPath, settings } from '../../hooks/settings.cjs';
import {
  checks,
  type TestCase,
  type TestModule,
  type TestSuite,
  type Vitest,
  type VitestError,
  WRAPPER,
} from './api.cjs';
import { addReporter, applySettings, deferThresholds, excludedIn, restoreReporters } from './configure.cjs';

type Item = TestModule | TestSuite | TestCase;

const titlesOf = (item: Item): string[] => (item.type === 'module' ? [] : [...titlesOf(item.parent), item.name]);

function identify(test: TestCase): StartedTest {
  const variant = test.project.name || undefined;
  return { titles: titlesOf(test), file: test.module.moduleId, line: test.location?.line, selector: variant, variant };
}

function describe(error: VitestError): TestError {
  const { name = 'Error', message, stack = '', stacks, expected, actual, ...others } = error;
  const frames = stacks?.map((at) => `    at ${at.method || '<anonymous>'} (${at.file}:${at.line}:${at.column})`);
  const compared = [expected, actual].some((value) => value !== undefined && value !== 'undefined');
  return {
    // What has no message is no error, but a plain object that was thrown.
    message: message === undefined ? show(others) : `${name}: ${message}${causesOf(error)}`,
    stack: frames?.length ? frames.join('\n') : splitStack(stack).stack,
    ...(compared && { expected: String(expected), received: String(actual) }),
  };
}

/** The line that Vite has underlined in its excerpt of the source. */
function markedLine({ frame = '' }: VitestError): number | undefined {
  return Number(/^\W*(\d+) *\|.*\n *\| *\^/m.exec(stripVTControlCharacters(frame))?.[1]) || undefined;
}

/** Vitest only logs a global teardown that fails, and exits with 0. */
function reportErrorsOnClose({ logger }: Vitest): void {
  checks.patch(logger, 'error', 'extra', (log) => (...args) => {
    if (args[0] === 'error during close') announce({ event: 'error', kind: 'setup', error: describeThrown(args[1]) });
    log.apply(logger, args);
  });
}

export = class EventReporter {
  private readonly events = new EventStream(WRAPPER ?? 'vitest');
  private readonly finished = new Set<string>();
  /** By the test, until it has ended. */
  private readonly printed = new Map<string, Printed>();
  private vitest?: Vitest;

  async onInit(vitest: Vitest): Promise<void> {
    this.vitest = vitest;
    applySettings(vitest);
    if ([vitest, ...vitest.projects].some(({ config }) => config.bail)) this.events.write({ event: 'stops-early' });
    this.events.write({ event: 'excludes', setting: "Vitest's `exclude`", globs: excludedIn(vitest) });
    reportErrorsOnClose(vitest);
    if (!WRAPPER) await restoreReporters(vitest);
    if (Number.parseInt(vitest.version ?? '', 10) >= 3) return;
    // Earlier versions do not call the methods below that tell of tests.
    const report = outputPath('.json');
    this.events.builtInReport(report, namePattern());
    // This writes it there, whatever `outputFile` the project has set for its own.
    const json = await addReporter(vitest, 'json');
    checks.patch(json, 'writeReport', 'verdict', () => (text) => writeFileSync(report, text));
    process.on('exit', () => this.events.end());
  }

  onTestCaseReady(test: TestCase): void {
    if (!this.finished.has(test.id)) this.events.start(test.id, identify(test));
  }

  onUserConsoleLog({ taskId = '', content }: { taskId?: string; content: string }): void {
    if (this.finished.has(taskId)) return;
    if (!this.printed.has(taskId)) this.printed.set(taskId, new Printed());
    this.printed.get(taskId)?.add(content);
  }

  onTestCaseResult(test: TestCase): void {
    const { state, errors: [error] = [] } = test.result();
    if (this.finished.has(test.id)) return;
    // A pending test that has a time was cut off. One without was never reached, even if it was called ready.
    if (state === 'pending' && test.diagnostic()) {
      this.onTestCaseReady(test);
      return;
    }
    this.finished.add(test.id);
    const output = this.printed.get(test.id)?.take();
    this.printed.delete(test.id);
    const status = state === 'pending' ? 'skipped' : state;
    const { duration: durationMs, flaky } = test.diagnostic() ?? {};
    const reported = {
      ...identify(test),
      status,
      durationMs,
      flaky,
      error: error && { ...describe(error), output },
    } as const;
    const tags = (test.tags ?? []).map((tag) => `@${tag}`);
    this.reportsOnly(error, test.module.moduleId);
    const isLeftOut = status === 'skipped' && isFilteredOut([...reported.titles, ...tags]);
    this.events.finish(test.id, isLeftOut ? undefined : reported);
  }

  onCoverage(coverage: unknown): void {
    if (!coverage) return;
    if (this.vitest) deferThresholds(this.vitest);
    if (settings.coverage !== 'off') announceCoverage(JSON.stringify(coverage), '.json');
  }

  onTestRunEnd(files: readonly TestModule[], unhandled: readonly VitestError[]): void {
    for (const file of files) this.reportRest(file, file.moduleId);
    for (const error of unhandled) this.events.error('unhandled', describe(error), error.VITEST_TEST_PATH);
    this.events.end();
  }

  /** The errors of files and groups, and the tests that have had no result of their own. */
  private reportRest(item: Item, file: string): void {
    // Vitest does not object to one inside a skipped group, which hides the other tests all the same.
    if (item.type !== 'module' && item.options.mode === 'only') this.events.write({ event: 'only', file });
    if (item.type === 'test') {
      this.onTestCaseResult(item);
      return;
    }
    for (const error of item.errors() as VitestError[]) {
      if (this.reportsOnly(error, file)) continue;
      // Only the stack of an error in plain JavaScript tells where it came from.
      const isVites = error.plugin || error.loc || error.frame || error.stack?.includes(' ssrTransformScript ');
      const kind = item.children.size > 0 ? 'setup' : isVites ? 'compile' : 'load';
      const line = error.loc?.line ?? markedLine(error);
      this.events.write({ event: 'error', kind, error: describe(error), file, line });
    }
    for (const child of item.children) this.reportRest(child, file);
  }

  private reportsOnly(error: VitestError | undefined, file: string): boolean {
    const isOnly = error?.message?.includes('Unexpected .only modifier') ?? false;
    if (isOnly) this.events.write({ event: 'only', file });
    return isOnly;
  }
};
