import { appendFileSync, closeSync, openSync, writeFileSync } from 'node:fs';
import type { HookEvent, RunnerErrorKind, StartedTest } from '../../model/hook-protocol.js';
import type { ReportedTest, TestError } from '../../model/reported-test.js';
import { outputPath } from './settings.cjs';

// Tests replace globals and modules; these are taken before any test has run.
const append = appendFileSync;
const { stringify } = JSON;

/** Both ends are kept, since a message leads and a stack or a summary trails. */
const LONGEST_TEXT = 1 << 16;
const bounded = (_key: string, value: unknown): unknown =>
  typeof value === 'string' && value.length > LONGEST_TEXT
    ? `${value.slice(0, LONGEST_TEXT / 2)}\n…\n${value.slice(-LONGEST_TEXT / 2)}`
    : value;

/** One runner's events. Each is written at once, so a kill loses nothing that has happened. */
export class EventStream {
  /** Whether the result of any test has been written. */
  hasResults = false;
  private descriptor?: number = openSync(outputPath('.events'), 'a');

  constructor(runner: string) {
    this.write({ event: 'begin', runner, cwd: process.cwd() });
  }

  write(event: HookEvent): void {
    if (this.descriptor !== undefined) append(this.descriptor, `${stringify(event, bounded)}\n`);
  }

  start(id: string, test: StartedTest): void {
    this.hasResults ||= test.status !== undefined;
    this.write({ event: 'start', id, test });
  }

  finish(id: string | undefined, test?: ReportedTest): void {
    this.hasResults ||= test !== undefined;
    this.write({ event: 'finish', id, test });
  }

  error(kind: RunnerErrorKind, error: TestError, file?: string): void {
    this.write({ event: 'error', kind, error, file });
  }

  /** The hook cannot hear of each test, so the runner's own report stands in. `selected` is what a filter has kept. */
  builtInReport(path: string, selected?: RegExp): void {
    this.write({ event: 'report', holds: 'results', path, selected: selected?.source });
    this.write({ event: 'inexcusable', why: "the runner's own report does not show all that can fail a run" });
  }

  end(): void {
    this.write({ event: 'end' });
    if (this.descriptor !== undefined) closeSync(this.descriptor);
    this.descriptor = undefined;
    process.off('uncaughtExceptionMonitor', announceCrash).on('uncaughtExceptionMonitor', announceCrash);
  }
}

/** Says one thing about the run from a process that is not itself a runner. */
export function announce(event: HookEvent): void {
  append(outputPath('.events'), `${stringify(event, bounded)}\n`);
}

export function announceCoverage(text: string, ending: string): void {
  const path = outputPath(ending);
  writeFileSync(path, text);
  announce({ event: 'report', holds: 'coverage', path });
}

const announceCrash = () => announce({ event: 'crashed' });
