import type { EventEmitter } from 'node:events';
import type { ReportedTest, TestError } from '../../../model/reported-test.js';
import { comparison } from '../../hooks/errors.cjs';
import type { EventStream } from '../../hooks/events.cjs';
import { isNarrowed } from '../../hooks/settings.cjs';
import { TOP_LEVEL } from '../../javascript/hook/library.cjs';
import { sidesOfDiff } from '../../javascript/hook/sides.cjs';

/** tap's reader of the protocol. Each subtest has one of its own. */
export type Parser = EventEmitter & { name?: string };

interface Point {
  ok: boolean;
  name?: string;
  skip?: string | boolean;
  todo?: string | boolean;
  time?: number | null;
  diag?: {
    at?: { fileName?: string; lineNumber?: number; file?: string; line?: number } | string;
    stack?: unknown;
    diff?: unknown;
    type?: string;
    found?: unknown;
    wanted?: unknown;
    actual?: unknown;
    expected?: unknown;
  } | null;
}

/** Why we have tap skip a test or a file. */
export const NOT_SELECTED = 'filter: not selected';

function errorOf({ name = '', diag }: Point): TestError {
  const { at, stack, diff, type = 'AssertionError', ...values } = diag ?? {};
  const place = typeof at === 'object' && at ? `${at.fileName ?? at.file}:${at.lineNumber ?? at.line}` : at;
  const frames = (typeof stack === 'string' && stack.trim() ? stack.trim().split('\n') : [place ?? '']).filter(Boolean);
  const lines = typeof diff === 'string' ? diff.split('\n').filter((line) => !/^(--- |\+\+\+ |@@ )/.test(line)) : [];
  const sides = comparison({ expected: values.wanted ?? values.expected, actual: values.found ?? values.actual });
  return {
    message: `${type}: ${name}`,
    stack: frames.map((frame) => frame.replace(/^\s*(at )?/, '    at ')).join('\n') || undefined,
    ...(lines.length > 0 ? sidesOfDiff(lines, '-', 1) : sides),
  };
}

/** A test, or a whole file, as its points come. One that has subtests counts only if it has assertions of its own. */
export class Level {
  /** It, or a test below it, has failed. */
  hasFailed = false;
  /** It has had a point of any kind. */
  hasPoints = false;
  private readonly failures: Point[] = [];
  private assertions = 0;
  private isGroup = false;
  private child?: Level;

  constructor(
    parser: Parser,
    private readonly test: Pick<ReportedTest, 'titles' | 'file' | 'selector'>,
    private readonly events: EventStream,
  ) {
    parser.on('child', (inner: Parser) => {
      this.child = new Level(inner, { titles: this.titlesOf(inner.name), file: test.file }, events);
    });
    parser.on('assert', (point: Point) => this.add(point));
  }

  /** `point` is the one that closes it, if any came. */
  close(point?: Point): void {
    this.closeChild();
    const [first = point && !point.ok && !point.todo && !point.skip && !this.hasFailed ? point : undefined] =
      this.failures;
    this.hasFailed ||= first !== undefined;
    if (!first && this.assertions === 0 && (this.isGroup || !point)) return;
    const isSkipped = point?.skip || point?.todo;
    this.events.finish(undefined, {
      ...this.test,
      status: first ? 'failed' : isSkipped ? 'skipped' : 'passed',
      durationMs: point?.time ?? undefined,
      error: first && errorOf(first),
      causes: this.failures.length > 1 ? this.failures.map(({ name = '' }) => name) : undefined,
    });
  }

  /** A file's own name is no part of its tests' names. */
  private titlesOf(name: string | undefined): string[] {
    return [...(this.test.selector ? [] : this.test.titles), name || '(unnamed test)'];
  }

  private closeChild(point?: Point): void {
    if (!this.child) return;
    this.child.close(point);
    this.hasFailed ||= this.child.hasFailed;
    [this.child, this.isGroup, this.hasPoints] = [undefined, true, true];
  }

  private add(point: Point): void {
    this.hasPoints = true;
    if (this.child) this.closeChild(point);
    else if (point.skip || point.todo) this.skip(point);
    else {
      this.assertions += 1;
      if (!point.ok) this.failures.push(point);
    }
  }

  /** A subtest that is skipped is one point, as an assertion is. */
  private skip({ name, skip }: Point): void {
    const { file = '' } = this.test;
    this.isGroup = true;
    if (TOP_LEVEL?.test(this.titlesOf(name)[0] ?? '') === false) return;
    if (skip === 'filter: only') this.events.write({ event: 'only', file });
    else if (!/^filter( out)?: /.test(String(skip)))
      this.events.finish(undefined, { titles: this.titlesOf(name), file, status: 'skipped' });
    else if (!isNarrowed && skip !== NOT_SELECTED)
      this.events.write({ event: 'left-out', file, why: "tap's `grep` leaves them out", tests: 1 });
  }
}
