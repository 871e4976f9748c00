import type { StartedTest } from '../../../model/hook-protocol.js';
import { linesOf } from './lines.cjs';
import { testNamed } from './names.cjs';

const TEST_CASE = /DataCollectionTestCaseEventHandler: Test case '(.*) - ([\da-f-]{36})' (started|completed)/;

/** The tests that had started and not ended, by the log of the process that `--blame` runs in. */
export function runningUnderVstest(file: string, sequences: readonly string[]): Map<string, StartedTest> {
  const running = new Map<string, StartedTest>();
  for (const line of linesOf(file)) {
    const [, name = '', id, state] = TEST_CASE.exec(line) ?? [];
    if (id && state === 'started') running.set(id, testNamed(name));
    else if (id) running.delete(id);
  }
  // The log may have only a test's display name. After a crash, a sequence file has its class too.
  for (const line of sequences.flatMap((sequence) => [...linesOf(sequence)])) {
    const [, name = '', shown] = /<Test Name="([^"]*)" DisplayName="([^"]*)".*Completed="False"/.exec(line) ?? [];
    for (const [id, { titles }] of running)
      if (titles.length === 1 && titles[0] === shown) running.set(id, testNamed(name));
  }
  return running;
}
