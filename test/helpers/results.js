// Results as the pipeline makes them, for testing what is rendered from them.
import { noFindings } from '../../src/model/result.ts';

export const failure = (more) => ({
  name: 'cart › applies the discount',
  suite: 'vitest',
  file: 'src/cart.test.ts',
  line: 42,
  kind: 'assertion',
  message: 'AssertionError: expected 100 to be 90',
  stack: '    at total (src/cart.ts:7:3)\n    at src/cart.test.ts:42:20',
  expected: '90',
  received: '100',
  reproduce: "npm exec --no -- vitest run src/cart.test.ts -t 'applies the discount'",
  ...more,
});

export function resultWith({
  failures = [],
  flakes = [],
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
    flaky: flakes.length,
  };
  const hasFailed = failures.length > 0 || problems.some(({ severity }) => severity === 'error');
  const execution = {
    ending: ending ?? { kind: 'exited', code: Number(hasFailed) },
    durationMs: 220_000,
    output: { head: output, omitted: 0, tail: [] },
  };
  const findings = { ...noFindings(), counts, failures };
  return {
    status: hasFailed ? 'FAIL' : 'PASS',
    reason: hasFailed ? `${failures.length} tests failed.` : '1,204 tests passed.',
    mode: 'full-suite',
    date: '2026-01-02T03:04:05Z',
    commit: 'c0ffee'.padEnd(40, 'a'),
    branch: 'main',
    durationMs: 221_000,
    thresholds: {},
    suites: [
      {
        name: 'vitest',
        framework: 'vitest',
        directory: '.',
        ran: { suite: { command: 'npm test' }, execution },
        findings,
      },
    ],
    ...{ counts, failures, flakes, problems },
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
