import { appendFileSync, closeSync, openSync } from 'node:fs';
import type { HookEvent, RunnerErrorKind, StartedTest } from '../../model/hook-protocol.js';
import type { TestError, TestRecord } from '../../model/records.js';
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
  private descriptor?: number = openSync(outputPath('.events'), 'a');

  constructor(runner: string) {
    this.write({ event: 'begin', runner, cwd: process.cwd() });
  }

  write(event: HookEvent): void {
    if (this.descriptor !== undefined) append(this.descriptor, `${stringify(event, bounded)}\n`);
  }

  start(id: string, test: StartedTest): void {
    this.write({ event: 'start', id, test });
  }

  finish(id: string | undefined, test?: TestRecord): void {
    this.write({ event: 'finish', id, test });
  }

  error(kind: RunnerErrorKind, error: TestError, file?: string): void {
    this.write({ event: 'error', kind, error, file });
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

function announceCrash(): void {
  announce({ event: 'crashed' });
}
