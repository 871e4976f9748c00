// Records and results as the commands make them, for testing what is judged and rendered from them.
import { bareFailure } from '../../src/record/failure/describe.ts';
import { NO_EVIDENCE, recordWith, summaryOf } from '../../src/record/record.ts';
import { named } from '../../src/record/table.ts';

export const failure = (more) =>
  bareFailure({
    test_name: 'cart › applies the discount',
    suite: 'vitest',
    file_path: 'src/cart.test.ts',
    line: 42,
    kind: 'assertion',
    error_message: 'AssertionError: expected 100 to be 90',
    stack_trace: '    at total (src/cart.ts:7:3)\n    at src/cart.test.ts:42:20',
    expected: '90',
    received: '100',
    reproduce: "npm exec --no -- vitest run src/cart.test.ts -t 'applies the discount'",
    ...more,
  });

/** Changing any part of it throws, so a policy that rewrites what it is given fails its test. */
export function frozen(value) {
  if (typeof value !== 'object' || value === null) return value;
  for (const inner of Object.values(value)) frozen(inner);
  return Object.freeze(value);
}

/** The record of tests that are each `[name, status, milliseconds]`. Without them, it has no counts. */
export function recordOf(tests, { name: suite = 's', evidence, ...more } = {}) {
  const rows = (tests ?? []).map(([name, status = 'passed', durationMs = 100]) => {
    return { suite, file: `${name}.js`, ...named(name), status, durationMs, variant: '' };
  });
  const having = (...statuses) => rows.filter(({ status }) => statuses.includes(status));
  const counts = {
    total: rows.length,
    passed: having('passed', 'flaky').length,
    ...Object.fromEntries(['failed', 'skipped', 'flaky'].map((status) => [status, having(status).length])),
  };
  const failures = having('failed').map(({ name, file }) =>
    failure({ suite, test_name: name, file_path: file, change: 'new' }),
  );
  const failed = having('failed').map((row, turn) => {
    return {
      row,
      reported: { titles: [row.name] },
      runner: 'vitest',
      place: rows.indexOf(row),
      failure: failures[turn],
    };
  });
  return recordWith({
    name: suite,
    summary: summaryOf(tests && counts, 0),
    failures,
    tests: { rows: () => rows },
    evidence: { ...NO_EVIDENCE, failed, ...evidence },
    ...more,
  });
}

/** So many tests that passed, failed and were skipped. */
export const testsThat = (passed, failed = 0, skipped = 0) =>
  Object.entries({ passed, failed, skipped }).flatMap(([status, count]) =>
    Array.from({ length: count }, (_, place) => [`${status} ${place}`, status]),
  );

export const baselineOf = (...records) => ({
  records,
  branch: 'main',
  commit: 'c',
  isComplete: true,
  causes: new Set(),
  flakes: new Map(),
  runs: 1,
});

export function resultWith({
  failures = [],
  flaky_tests = [],
  problems = [],
  ending,
  output = ['> vitest run', 'done'],
  ...more
} = {}) {
  const counts = {
    total: 1216 + failures.length,
    passed: 1204,
    failed: failures.length,
    skipped: 12,
    flaky: flaky_tests.length,
  };
  const hasFailed = failures.length > 0 || problems.some(({ severity }) => severity === 'error');
  const execution = {
    ending: ending ?? { kind: 'exited', code: Number(hasFailed) },
    output: { head: output, omitted: 0, tail: [] },
  };
  const record = recordWith({
    name: 'vitest',
    framework: 'vitest',
    command: 'npm test',
    exit_code: execution.ending.code ?? null,
    summary: summaryOf(counts, 220_000),
    failures,
    ran: { execution },
  });
  return {
    status: hasFailed ? 'FAIL' : 'PASS',
    reason: hasFailed ? `${failures.length} tests failed.` : '1,204 tests passed.',
    mode: 'full-suite',
    date: '2026-01-02T03:04:05Z',
    commit: 'c0ffee'.padEnd(40, 'a'),
    branch: 'main',
    summary: summaryOf(counts, 221_000),
    thresholds: {},
    suites: [record],
    ...{ failures, flaky_tests, problems },
    ...more,
  };
}

const ratio = (covered, total) => ({ covered, total });
const hits = (...counts) => new Map(counts.flatMap((count, index) => (count === null ? [] : [[index + 1, count]])));

export const COVERAGE = {
  lines: ratio(23, 27),
  branches: ratio(7, 10),
  files: [
    { path: 'src/cart.ts', lines: ratio(21, 21), lineHits: hits(1), branchesByLine: new Map() },
    {
      path: 'src/tax.ts',
      lines: ratio(2, 6),
      branches: ratio(0, 2),
      lineHits: hits(1, 0, null, 0, 0, 1, 0),
      branchesByLine: new Map(),
    },
  ],
};
