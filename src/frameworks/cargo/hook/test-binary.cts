import { availableParallelism } from 'node:os';
import path from 'node:path';
import type { StartedTest } from '../../../model/hook-protocol.js';
import type { TestError } from '../../../model/records.js';
import { flagValues } from '../../hooks/arguments.cjs';
import type { EventStream } from '../../hooks/events.cjs';
import type { TimeLimit } from '../../hooks/time-limit.cjs';
import { errorIn, testIn } from './records.cjs';
import type { Target, Workspace } from './targets.cjs';

const KEPT_OUTPUT = 1 << 15;
const STATUS_LINE = /^test (.+?)(?: - should panic(?: with .*)?| - compile(?: fail)?)? \.\.\. ?(.*)$/;

export interface Session {
  events: EventStream;
  timeLimit: TimeLimit;
  workspace: Workspace;
  harnessArgs: readonly string[];
}

/** Reads what one of libtest's test binaries prints, from `running 4 tests` to `test result:`. */
export class TestBinary {
  private readonly running = new Map<string, number>();
  private readonly failed = new Map<string, string>();
  /** Announced, but what the test printed hid its result. */
  private readonly unclear = new Set<string>();
  private readonly threads: number;
  private describing?: string;
  private inFailures = false;
  private printed = '';

  /** `waiting` is the binary's tests in the order that it starts them: libtest does not say when one starts. */
  constructor(
    private readonly session: Session,
    private readonly target: Target | undefined,
    private readonly waiting: Set<string>,
  ) {
    const [asked = process.env.RUST_TEST_THREADS] = flagValues(session.harnessArgs, '--test-threads');
    this.threads = Number(asked) || availableParallelism();
    this.startNext();
  }

  read(line: string): void {
    if (line === 'failures:') {
      this.inFailures = true;
      this.describing = undefined;
    } else if (this.inFailures) this.readFailures(line);
    else {
      const [, name, result = ''] = STATUS_LINE.exec(this.withoutPrinted(line)) ?? [];
      if (name !== undefined) this.readStatus(name, result);
      else this.printed = `${this.printed}${line}\n`.slice(-KEPT_OUTPUT);
    }
  }

  /** Without `whole`, the binary died, and the tests that it was running stay open. */
  close(whole: boolean): void {
    for (const [name, output] of this.failed) {
      this.session.events.finish(name, { ...this.identify(name), status: 'failed', error: this.errorOf(name, output) });
    }
    for (const name of this.unclear) {
      if (whole && !this.failed.has(name))
        this.session.events.finish(name, { ...this.identify(name), status: 'passed' });
    }
    for (const name of this.running.keys()) {
      this.session.timeLimit.release(name);
      if (whole) this.session.events.finish(name);
    }
  }

  /** With `--nocapture`, what a test printed without a line end stands before its result. */
  private withoutPrinted(line: string): string {
    const starts = [...this.running.keys()].map((name) => line.lastIndexOf(`test ${name} `));
    return line.slice(Math.max(0, ...starts));
  }

  private readStatus(name: string, result: string): void {
    const startedAt = this.running.get(name);
    const test = { ...this.identify(name), durationMs: startedAt && Date.now() - startedAt };
    this.waiting.delete(name);
    this.running.delete(name);
    this.session.timeLimit.release(name);
    if (result === 'ok') this.session.events.finish(name, { ...test, status: 'passed' });
    else if (/^ignored\b/.test(result)) this.session.events.finish(name, { ...test, status: 'skipped' });
    else if (result === 'FAILED') {
      this.failed.set(name, '');
      this.session.events.start(name, { ...test, status: 'failed' });
    } else this.unclear.add(name);
    // With one thread the name is printed as the test starts, and its line ends only with the test or the binary.
    if (result === '') this.session.events.start(name, test);
    else this.startNext();
  }

  private readFailures(line: string): void {
    const heading = /^---- (.+?)(?: - should panic| - compile(?: fail)?)? stdout ----$/.exec(line)?.[1];
    if (heading !== undefined && (this.failed.has(heading) || this.unclear.has(heading))) this.describing = heading;
    else if (this.describing !== undefined) {
      this.failed.set(this.describing, `${this.failed.get(this.describing) ?? ''}${line}\n`.slice(-KEPT_OUTPUT));
    } else if (this.unclear.has(line.trim()) && !this.failed.has(line.trim())) this.failed.set(line.trim(), '');
  }

  private startNext(): void {
    for (const name of this.waiting) {
      if (this.running.size >= this.threads) return;
      this.waiting.delete(name);
      this.running.set(name, Date.now());
      this.session.events.start(name, this.identify(name));
      this.session.timeLimit.watch(name, this.identify(name));
    }
  }

  private identify(name: string): StartedTest {
    const [, file, item, line] = /^(.+?) - (.*?) ?\(line (\d+)\)$/.exec(name) ?? [];
    if (file) {
      const titles = [item || file, `documentation example at line ${line}`];
      const selector = JSON.stringify(['--doc', '--', item || path.basename(file)]);
      return { titles, file: path.resolve(this.session.workspace.directory, file), line: Number(line), selector };
    }
    return testIn(this.target, name);
  }

  private errorOf(name: string, captured: string): TestError {
    const output = captured.trim() || this.printed.slice(Math.max(0, this.printed.indexOf(`thread '${name}'`))).trim();
    return errorIn(output, this.session.workspace);
  }
}
