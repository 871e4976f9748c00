import path from 'node:path';
import type { AggregatedResult, Test, TestCaseResult, TestResult } from '@jest/test-result';
import type { ReportedTest, TestError } from '../../../model/reported-test.js';
import { causesOf, comparison, show, splitStack } from '../../hooks/errors.cjs';
import { announce, announceCoverage, EventStream } from '../../hooks/events.cjs';
import { isFilteredOut } from '../../hooks/selection.cjs';
import { settings } from '../../hooks/settings.cjs';
import type { Heard } from './output.cjs';
import { declaredLine } from './place.cjs';
import { mentionsOnly, state } from './shared.cjs';

type Case = Pick<TestCaseResult, 'ancestorTitles' | 'title'>;

/** What has been heard of a file that is still running. */
interface Progress {
  /** How many passes of each id have been written. */
  passes: Map<string, number>;
  firstErrors: Map<string, TestError | undefined>;
  /** Of the last attempts that have failed under each id. A file's own result lacks it. */
  heard: Map<string, Heard['testRunner'][]>;
  /** Undefined if Jest has not told of any test's start. */
  focused?: boolean;
}

const [script = ''] = process.argv.slice(1);
const nodeFlags = process.execArgv.filter((word) => /^--(experimental-(?!loader$)|expose-gc)/.test(word));
/** The words that start Jest, if a script gives flags to Node itself, as ES modules need. */
const THROUGH_NODE =
  nodeFlags.length > 0 && path.parse(script).name === 'jest'
    ? ['node', ...nodeFlags, path.relative('.', script).replaceAll('\\', '/')]
    : undefined;

const titlesOf = ({ ancestorTitles, title }: Case): string[] => [...ancestorTitles, title];
const keyOf = (file: Test): string => `${file.context?.config?.id}:${file.path}`;
const idOf = (file: Test, test: Case): string => [keyOf(file), ...titlesOf(test)].join('\n');

function errorOf({
  failureMessages: [text] = [],
  failureDetails,
  testRunner,
}: TestCaseResult & Heard): TestError | undefined {
  if (text === undefined) return undefined;
  const [details] = (failureDetails ?? []) as { matcherResult?: object }[];
  const { message, stack } = splitStack(text);
  const { output, causes = causesOf(details) } = testRunner ?? {};
  // Jest makes up a cause for what is no error, to show where the test is declared.
  const isMadeUp = message.startsWith('Error: thrown: ');
  return { message: isMadeUp ? message : message + causes, stack, output, ...comparison(details?.matcherResult ?? {}) };
}

function testOf(file: Test, result: TestCaseResult & Heard): ReportedTest {
  const isSkipped = ['pending', 'skipped', 'todo', 'disabled'].includes(result.status);
  const error = errorOf(result);
  const needsPlace = error && !error.stack?.includes(`${file.path}:`);
  return {
    titles: titlesOf(result),
    status: result.status === 'passed' ? 'passed' : isSkipped ? 'skipped' : 'failed',
    file: file.path,
    line: result.location?.line ?? (needsPlace ? declaredLine(file.path, titlesOf(result)) : undefined),
    durationMs: result.duration ?? undefined,
    error,
    rerun: error && THROUGH_NODE,
  };
}

/** Jest tells no reporter of a missed threshold, and a long list of failures may follow its words about it. */
function listenForThresholds(): void {
  const { stderr } = process;
  const { write } = stderr;
  stderr.write = (...args: unknown[]): boolean => {
    if (/^\S*Jest: .*(threshold|Coverage data for)/.test(String(args[0])))
      announce({ event: 'inexcusable', why: "the project's own coverage minimum has failed too" });
    return Reflect.apply(write, stderr, args) === true;
  };
}

export = class EventReporter {
  private readonly events = state.events ?? new EventStream('jest');
  private readonly running = new Map<string, Progress>();

  onTestCaseStart(file: Test, test: Case & { mode?: string }): void {
    this.progressOf(file).focused ||= test.mode === 'only';
    this.events.start(idOf(file, test), { titles: titlesOf(test), file: file.path });
  }

  onTestCaseResult(file: Test, result: TestCaseResult & Heard): void {
    const [id, test] = [idOf(file, result), testOf(file, result)];
    const { passes, firstErrors, heard } = this.progressOf(file);
    if ((result.invocations ?? 1) > 1) heard.get(id)?.shift();
    if (test.status === 'failed') heard.set(id, [...(heard.get(id) ?? []), result.testRunner]);
    if (test.status === 'passed') {
      passes.set(id, (passes.get(id) ?? 0) + 1);
      const flaky = (result.invocations ?? 1) > 1;
      this.events.finish(id, { ...test, flaky, error: flaky ? firstErrors.get(id) : undefined });
    } else {
      // It may yet be retried, so its result stands only if the file never ends.
      if (!firstErrors.has(id)) firstErrors.set(id, test.error);
      this.events.start(id, test);
    }
  }

  onTestResult(file: Test, { testResults, testExecError, failureMessage }: TestResult): void {
    const { passes, focused, heard } = this.progressOf(file);
    this.running.delete(keyOf(file));
    for (const result of testResults) {
      const id = idOf(file, result);
      const test = testOf(
        file,
        result.status === 'failed' ? { ...result, testRunner: heard.get(id)?.shift() } : result,
      );
      const written = passes.get(id) ?? 0;
      if (test.status === 'passed' && written > 0) passes.set(id, written - 1);
      else this.events.finish(id, test.status === 'skipped' && isFilteredOut(test.titles) ? undefined : test);
    }
    const hidSome = testResults.some(({ status }) => status === 'pending');
    if (hidSome && (focused ?? mentionsOnly(file.path))) this.events.write({ event: 'only', file: file.path });
    if (testExecError) {
      const text = (failureMessage ?? show(testExecError)).replace(/^\s*.*Test suite failed to run.*\s*/, '');
      this.events.error(testResults.length > 0 ? 'setup' : 'load', splitStack(text.replace(/^ {4}/gm, '')), file.path);
    }
  }

  onRunComplete(_contexts: unknown, results: AggregatedResult): void {
    this.events.end();
    state.events = undefined;
    listenForThresholds();
    if (settings.coverage === 'off') return;
    // Jest's own coverage reporter fills this in after us.
    process.on('exit', () => results.coverageMap && announceCoverage(JSON.stringify(results.coverageMap), '.json'));
  }

  private progressOf(file: Test): Progress {
    const progress = this.running.get(keyOf(file)) ?? { passes: new Map(), firstErrors: new Map(), heard: new Map() };
    this.running.set(keyOf(file), progress);
    return progress;
  }
};
