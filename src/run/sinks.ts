import path from 'node:path';
import { fullName, type ReportedTest, type ResultSink } from '../model/reported-test.js';
import { idOf } from '../record/test-id.js';

// What of a runner's results is counted.

export const withoutLeftOut = (sink: ResultSink, selected: RegExp): ResultSink => ({
  ...sink,
  test: (reported) =>
    reported.status === 'skipped' && !selected.test(reported.titles.join(' ')) ? undefined : sink.test(reported),
});

export const inGroup = (sink: ResultSink, group: string | undefined): ResultSink =>
  group ? { ...sink, test: (reported) => sink.test({ ...reported, titles: [group, ...reported.titles] }) } : sink;

/** A test with steps is a group, unless it has failed by itself. Call `end` after the last test. */
export function onlyLeaves(sink: ResultSink, separator: string): ResultSink & { end(): void } {
  let held: ReportedTest | undefined;
  const end = (): void => held && sink.test(held);
  function test(next: ReportedTest): void {
    const isParent = held?.file === next.file && next.titles.at(-1)?.startsWith(`${held?.titles.at(-1)}${separator}`);
    if (!isParent || (held?.status === 'failed' && !/^\d+ test steps? failed/.test(held.error?.message ?? ''))) end();
    held = next;
  }
  return { ...sink, test, end };
}

/** Tells the results that an earlier call of a runner in the same suite has given already. */
export class Repeats {
  private readonly earlier = new Set<number>();
  private current: number[] = [];

  /** For the next call, in `directory`. `onTest` hears of every result, counted or not. */
  passedOver(sink: ResultSink, directory: string, onTest: () => void): ResultSink {
    for (const id of this.current) this.earlier.add(id);
    this.current = [];
    const test = (reported: ReportedTest): void => {
      const { file, variant, className, status } = reported;
      onTest();
      // Titles alone do not tell a repeat from another project's test of the same name.
      if (file === undefined) {
        sink.test(reported);
        return;
      }
      const [place, name] = [path.resolve(directory, file), fullName(reported)];
      // One that fails in another way is news.
      const outcome = `${status} ${status === 'failed' ? reported.error?.message : ''}`;
      const id = idOf({ suite: outcome, file: place, variant: `${variant} ${className}`, name });
      this.current.push(id);
      if (!this.earlier.has(id)) sink.test(reported);
    };
    return { ...sink, test };
  }
}
