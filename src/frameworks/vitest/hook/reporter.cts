import { writeFileSync } from 'node:fs';
import { stripVTControlCharacters } from 'node:util';
import type { StartedTest } from '../../../model/hook-protocol.js';
import type { TestError } from '../../../model/records.js';
import { splitStack } from '../../hooks/errors.cjs';
import { announce, EventStream } from '../../hooks/events.cjs';
import { isFilteredOut } from '../../hooks/selection.cjs';
import { outputPath, settings } from '../../hooks/settings.cjs';
import type { Task, Vitest, VitestError } from './api.cjs';
import { applySettings, deferThresholds, restoreReporters } from './configure.cjs';

/** The tool that has started Vitest, and has seen to the project's reporters. */
const WRAPPER = process.env.TEST_RUNNER_VITEST_WRAPPER;

function titlesOf(task: Task | undefined): string[] {
  return !task || task.filepath !== undefined ? [] : [...titlesOf(task.suite), task.name];
}

function identify(task: Task): StartedTest {
  return {
    titles: titlesOf(task),
    file: task.file?.filepath,
    line: task.location?.line,
    selector: task.file?.projectName,
    variant: task.file?.projectName,
  };
}

function describe({ name = 'Error', message = '', stack = '', stacks, expected, actual }: VitestError): TestError {
  const frames = stacks?.map(
    ({ method, file, line, column }) => `    at ${method || '<anonymous>'} (${file}:${line}:${column})`,
  );
  const compared = [expected, actual].some((value) => value !== undefined && value !== 'undefined');
  return {
    message: `${name}: ${message}`,
    stack: frames?.length ? frames.join('\n') : splitStack(stack).stack,
    ...(compared && { expected: String(expected), received: String(actual) }),
  };
}

/** The line that Vite has underlined in its excerpt of the source. */
function markedLine({ frame = '' }: VitestError): number | undefined {
  return Number(/^\W*(\d+) *\|.*\n *\| *\^/m.exec(stripVTControlCharacters(frame))?.[1]) || undefined;
}

class EventReporter {
  private readonly events = new EventStream(WRAPPER ?? 'vitest');
  private readonly finished = new Set<string>();
  private vitest?: Vitest;
  private hasStarted = false;
  private ended = false;

  async onInit(vitest: Vitest): Promise<void> {
    this.vitest = vitest;
    applySettings(vitest);
    if ([vitest, ...vitest.projects].some(({ config }) => config.bail)) this.events.write({ event: 'stops-early' });
    if (!WRAPPER) await restoreReporters(vitest);
    // Before version 3, Vitest exits without a word to any reporter when it finds no test file.
    process.on('exit', () => {
      if (!this.hasStarted && vitest.state.getFiles().length === 0) this.onTestRunEnd([]);
    });
  }

  onPathsCollected(): void {
    this.hasStarted = true;
  }

  onTestRunStart(): void {
    this.hasStarted = true;
  }

  onTestCaseReady({ task }: { task: Task }): void {
    if (!this.finished.has(task.id)) this.events.start(task.id, identify(task));
  }

  onTestCaseResult({ task }: { task: Task }): void {
    this.finish(task);
  }

  onCoverage(coverage: unknown): void {
    if (this.vitest) deferThresholds(this.vitest);
    if (settings.coverage === 'off' || !coverage) return;
    const path = outputPath('.json');
    writeFileSync(path, JSON.stringify(coverage));
    announce({ event: 'report', holds: 'coverage', path });
  }

  onTestRunEnd(_modules: unknown, unhandled: VitestError[] = []): void {
    if (this.ended) return;
    this.ended = true;
    for (const file of this.vitest?.state.getFiles() ?? []) this.sweep(file, file);
    for (const error of unhandled) this.events.error('unhandled', describe(error), error.VITEST_TEST_PATH);
    this.events.end();
  }

  /** Before version 3 this is all there is, so results arrive only at the end. */
  onFinished(files: unknown, unhandled?: VitestError[]): void {
    this.onTestRunEnd(files, unhandled);
  }

  private sweep(task: Task, file: Task): void {
    // Vitest does not object to one inside a skipped group, which hides the other tests all the same.
    if (task.mode === 'only') this.events.write({ event: 'only', file: file.filepath });
    if (task.type !== 'suite') {
      this.finish(task);
      return;
    }
    for (const error of task.result?.errors ?? []) {
      if (this.reportsOnly(error, file)) continue;
      // From Vitest 2, only the stack of an error in plain JavaScript tells where it came from.
      const isVites = error.plugin || error.loc || error.frame || error.stack?.includes(' ssrTransformScript ');
      const kind = task.tasks?.length ? 'setup' : isVites ? 'compile' : 'load';
      this.events.write({
        event: 'error',
        kind,
        error: describe(error),
        file: file.filepath,
        line: error.loc?.line ?? markedLine(error),
      });
    }
    for (const child of task.tasks ?? []) this.sweep(child, file);
  }

  private reportsOnly(error: VitestError | undefined, file: Task | undefined): boolean {
    const isOnly = error?.message?.includes('Unexpected .only modifier') ?? false;
    if (isOnly) this.events.write({ event: 'only', file: file?.filepath });
    return isOnly;
  }

  private finish(task: Task): void {
    if (this.finished.has(task.id)) return;
    const { state = task.mode, duration, retryCount, errors = [] } = task.result ?? {};
    const test = identify(task);
    // A test that is still running here was cut off; one with no result at all was never reached.
    if (task.result && (state === 'run' || state === 'queued')) {
      this.events.start(task.id, test);
      return;
    }
    this.finished.add(task.id);
    const status = state === 'pass' ? 'passed' : state === 'fail' ? 'failed' : 'skipped';
    const isLeftOut =
      status === 'skipped' && isFilteredOut([...test.titles, ...(task.tags ?? []).map((tag) => `@${tag}`)]);
    this.reportsOnly(errors[0], task.file);
    const flaky = status === 'passed' && Boolean(retryCount);
    const error = errors[0] && describe(errors[0]);
    this.events.finish(task.id, isLeftOut ? undefined : { ...test, status, durationMs: duration, flaky, error });
  }
}

export = EventReporter;
