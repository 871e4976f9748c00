import type { Runner, Suite, Test } from 'mocha';
import { announce } from '../../hooks/events.cjs';
import { isNarrowed } from '../../hooks/settings.cjs';

export const testsOf = (suite: Suite): Test[] => [...suite.tests, ...suite.suites.flatMap(testsOf)];

const rootOf = (suite: Suite): Suite => (suite.parent ? rootOf(suite.parent) : suite);

/** Says which tests the project's own `grep` keeps from running. */
export function announceFiltered(tests: readonly Test[], grep: RegExp | undefined, isInverted = false): void {
  if (!grep || isNarrowed) return;
  const counts = new Map<string, number>();
  for (const test of tests)
    if (test.file && test.fullTitle().search(grep) >= 0 === isInverted)
      counts.set(test.file, (counts.get(test.file) ?? 0) + 1);
  const why = `Mocha's ${isInverted ? 'inverted ' : ''}\`grep\`, ${grep}, leaves them out`;
  for (const [file, count] of counts) announce({ event: 'left-out', file, why, tests: count });
}

/** Mocha takes a test that is declared after its run has begun, and may never get to it. Gives the patch of `addTest`. */
export function watchingLateTests(runnerOf: () => Runner | undefined, filesOf: () => readonly string[]) {
  const late: { test: Test; stack: string }[] = [];
  process.on('exit', () => {
    for (const { test, stack } of late.filter((each) => !each.test.state && !each.test.pending)) {
      const file = filesOf().find((each) => stack.includes(each)) ?? test.file ?? '';
      const line = Number.parseInt(stack.split(`${file}:`)[1] ?? '', 10) || undefined;
      const why = `"${test.title}" was declared after Mocha had begun`;
      announce({
        event: 'left-out',
        file,
        line,
        why,
        tests: 1,
        remedy: 'declare them in a `describe`, before any `await`',
      });
    }
  });
  return (addTest: Suite['addTest']): Suite['addTest'] =>
    function (this: Suite, test) {
      if (rootOf(this) === runnerOf()?.suite) late.push({ test, stack: new Error().stack ?? '' });
      return addTest.call(this, test);
    };
}
