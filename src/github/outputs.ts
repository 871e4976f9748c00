import { percent } from '../model/coverage.js';
import { frameworksOf, type RunResult } from '../record/result.js';

export interface Published {
  result: RunResult;
  gateFile?: string;
  jsonFile?: string;
}

interface Output {
  description: string;
  value(published: Published): string | number | undefined;
}

export const CONCLUSIONS = { PASS: 'success', FAIL: 'failure', NOT_CONFIGURED: 'neutral' } as const;

const count = (key: 'total' | 'passed' | 'failed' | 'skipped' | 'flaky', what: string): Output => ({
  description: `The number of ${what}, or \`N/A\` where the runner gave no per-test results.`,
  value: ({ result }) => result.summary[key] ?? 'N/A',
});

/** The one table behind the action's outputs and their docs. */
export const OUTPUTS: Record<string, Output> = {
  status: { description: '`PASS`, `FAIL` or `NOT_CONFIGURED`.', value: ({ result }) => result.status },
  conclusion: { description: '`success`, `failure` or `neutral`.', value: ({ result }) => CONCLUSIONS[result.status] },
  reason: { description: 'One line that says why.', value: ({ result }) => result.reason },
  total: count('total', 'tests'),
  passed: count('passed', 'tests that passed'),
  failed: count('failed', 'tests that failed'),
  skipped: count('skipped', 'tests that were skipped'),
  flaky: count('flaky', 'passed tests that had failed an earlier attempt'),
  'duration-ms': {
    description: 'Wall time in milliseconds; in report mode, what the files state.',
    value: ({ result }) => result.summary.duration_ms,
  },
  coverage: {
    description: 'The percentage of lines covered, such as `85.2`. Empty if not measured.',
    value: ({ result }) => result.coverage?.lines && percent(result.coverage.lines),
  },
  framework: {
    description: 'The frameworks that ran, separated by commas.',
    value: ({ result }) => frameworksOf(result),
  },
  'gate-file': {
    description: 'The path of `.test-gate.md`. Empty if the run wrote none.',
    value: ({ gateFile }) => gateFile,
  },
  'json-file': { description: 'The path of the result as JSON.', value: ({ jsonFile }) => jsonFile },
};
