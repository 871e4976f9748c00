import type { ReportedTest, ResultSink } from '../model/reported-test.js';

// Ways to count a runner's own report as its hook would have.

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
