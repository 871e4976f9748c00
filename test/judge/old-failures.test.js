import { expect, test } from 'vitest';
import { compare } from '../../src/judge/comparison.ts';
import { signer } from '../../src/record/failure/signature.ts';
import { viewOf } from '../../src/record/table.ts';
import { causeIdsOf } from '../../src/record/test-id.ts';
import { baselineOf, failure, recordOf } from '../helpers/results.js';

const SOURCE = "load();\nexpect(total('a')).toBe(1);\nexpect(tax()).toBe(2);";
const THROWN = { kind: 'exception', error_message: 'TypeError: no' };

const failureOf = ({ source, ...more }) => failure({ test_name: 'a', line: 2, ...more });
const signatureOf = (given) => signer({ read: () => given.source ?? SOURCE })(failureOf(given));

function failing(causes, given = {}) {
  const record = recordOf([['a', 'failed']], { failures: [failureOf(given)] });
  return { ...record, tests: viewOf(record.tests, (row) => ({ ...row, causes })) };
}

function isOld(before, now, causes = []) {
  const then = failing(before);
  const baseline = { ...baselineOf(then), causes: new Set([...then.tests.rows()].flatMap(causeIdsOf)) };
  const records = [failing([...causes, ...signatureOf(now)], now)];
  return compare(records, baseline, 'whole', () => now.source ?? SOURCE).comparison.existing_failures === 1;
}

test.each([
  ['with another message', true, {}, { error_message: 'expired at 12:01' }],
  ['that has moved and been formatted', true, {}, { line: 3, source: '\n\n  expect( total("a") ).toBe(1) // one\r' }],
  ['whose line has been edited', true, {}, { source: SOURCE.replace('total', 'sum') }],
  ['that runs out of time elsewhere', true, { kind: 'timeout' }, { kind: 'timeout', line: 3 }],
  ['at another line', false, {}, { line: 3 }],
  ['at a new line that has taken its number', false, {}, { source: SOURCE.replace('\n', '\nexpect(1).toBe(2);\n') }],
  ['that now throws', false, {}, THROWN],
  ['that throws another class', false, THROWN, { ...THROWN, error_message: 'RangeError: no' }],
])('a failure %s is old: %s', (_, expected, before, now) => expect(isOld(signatureOf(before), now)).toBe(expected));

test('where an earlier release has stored no error, any is old, but not another cause', () => {
  expect(['call', 'teardown'].map((cause) => isOld(['call'], THROWN, [cause]))).toEqual([true, false]);
});

test('a signature stays what histories hold', () =>
  expect(signatureOf(THROWN)).toMatchInlineSnapshot(`
  [
    "error:e62f5adbd104",
    "error:0c5f26b239da",
    "error:",
  ]
`));
