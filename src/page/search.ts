import type { PageTests } from '../model/page.js';

const STATES = { p: 'passed', f: 'failed', s: 'skipped', r: 'flaky' } as const;
export type TestState = (typeof STATES)[keyof typeof STATES];

export const stateOf = (letter: string): TestState | undefined => STATES[letter as keyof typeof STATES];

export interface Test {
  suite: number;
  file: string;
  name: string;
  state: TestState;
  ms: number;
  /** The place in the page's `failures`. */
  failure?: number;
  /** Its file and name in small letters, once it has been searched. */
  words?: string;
}

export interface Query {
  text: string;
  state?: TestState;
  suite?: number;
  order: 'failures' | 'run' | 'slowest';
}

export const NO_QUERY: Query = { text: '', order: 'failures' };

export const testsOf = (entries: PageTests[]): Test[] =>
  entries.flatMap(({ suite, file, group, titles, statuses, ms, failures }) =>
    titles.map((title, at) => ({
      suite,
      file,
      name: group ? `${group} › ${title}` : title,
      state: stateOf(statuses.charAt(at)) ?? 'failed',
      ms: ms[at] ?? 0,
      failure: failures?.[at],
    })),
  );

const RANKS = { failed: 0, flaky: 1, skipped: 2, passed: 2 };
const ORDERS: Record<Query['order'], (a: Test, b: Test) => number> = {
  failures: (a, b) => RANKS[a.state] - RANKS[b.state],
  run: () => 0,
  slowest: (a, b) => b.ms - a.ms,
};

/** A test matches if its file or name holds each word, in any case. */
export function search(tests: readonly Test[], { text, state, suite, order }: Query): Test[] {
  const words = text.toLowerCase().split(/\s+/).filter(Boolean);
  const holds = (test: Test, word: string): boolean => {
    test.words ??= `${test.file} ${test.name}`.toLowerCase();
    return test.words.includes(word);
  };
  return tests
    .filter(
      (test) =>
        test.state === (state ?? test.state) &&
        test.suite === (suite ?? test.suite) &&
        words.every((word) => holds(test, word)),
    )
    .sort(ORDERS[order]);
}
