import { expect, test } from 'vitest';
import { compare } from '../../src/judge/comparison.ts';
import { signer } from '../../src/record/failure/signature.ts';
import { viewOf } from '../../src/record/table.ts';
import { causeIdsOf } from '../../src/record/test-id.ts';
import { baselineOf, failure, recordOf } from '../helpers/results.js';

const SOURCE = "load();\nexpect(total('a')).toBe(1);\nexpect(tax()).toBe(2);";
const THROWN = { kind: 'exception', error_message: 'TypeError: no' };

const signatureOf = ({ source = SOURCE, ...more }) => signer({ read: () => source })(failure({ line: 2, ...more }));

function failing(causes) {
  const record = recordOf([['a', 'failed']]);
  return { ...record, tests: viewOf(record.tests, (row) => ({ ...row, causes })) };
}

function isOld(before, now) {
  const then = failing(before);
  const baseline = { ...baselineOf(then), causes: new Set([...then.tests.rows()].flatMap(causeIdsOf)) };
  return compare([failing(now)], baseline, 'whole').comparison.existing_failures === 1;
}

test.each([
  ['with another message', true, {}, { error_message: 'expired at 12:01' }],
  ['that has moved and been formatted', true, {}, { line: 3, source: '\n\n  expect( total("a") ).toBe(1) // one\r' }],
  ['that runs out of time elsewhere', true, { kind: 'timeout' }, { kind: 'timeout', line: 3 }],
  ['at another line', false, {}, { line: 3 }],
  ['that now throws', false, {}, THROWN],
  ['that throws another class', false, THROWN, { ...THROWN, error_message: 'RangeError: no' }],
])('a failure %s is old: %s', (_, expected, before, now) =>
  expect(isOld(signatureOf(before), signatureOf(now))).toBe(expected),
);

test('where an earlier release has stored no error, any is old, but not another cause', () => {
  expect(['call', 'teardown'].map((cause) => isOld(['call'], [cause, ...signatureOf(THROWN)]))).toEqual([true, false]);
});

test('a signature stays what histories hold', () => expect(signatureOf(THROWN)).toMatchInlineSnapshot(`
  [
    "error:654f408c3e63",
    "error:",
  ]
`));
