import { describe, expect, test } from 'vitest';
import { checkGateFile } from '../../src/judge/check.ts';

describe('a gate file', () => {
  const gate = (more) => ({ version: '1', status: 'PASS', mode: 'full-suite', tree: 'abc', ...more });

  test('vouches for the files that passed', () =>
    expect(checkGateFile(gate(), () => 'abc')).toMatchObject({ status: 'PASS', problems: [] }));

  test('asks to fix what it lists only if the files are those that failed', () => {
    const advice = (tree) => checkGateFile(gate({ status: 'FAIL' }), () => tree).problems[0].suggestion;
    expect(advice('abc')).toMatch(/^Fix what it lists/);
    expect(advice('def')).toMatch(/^Run `test-runner` to test the files as they are now/);
  });

  test.each([
    ['is missing', undefined, 'gate-missing'],
    ['is damaged', {}, 'gate-invalid'],
    ['is of a later version', gate({ version: 2 }), 'gate-invalid'],
    ['records a failure', gate({ status: 'FAIL' }), 'gate-not-passed'],
    ['comes from reports', gate({ mode: 'report' }), 'gate-not-passed'],
    ['comes from jobs that each tested a part', gate({ tree: 'unknown' }), 'gate-not-passed'],
    ['is of other files', gate({ tree: 'def' }), 'gate-stale'],
  ])('is refused if it %s', (_, fields, code) =>
    expect(checkGateFile(fields, () => 'abc')).toMatchObject({
      status: 'FAIL',
      problems: [{ severity: 'error', code }],
    }),
  );
});
