import { expect, test } from 'vitest';
import { redProblems } from '../../src/judge/policies/expect.ts';
import { failure, recordOf } from '../helpers/results.js';

test.for([
  ['ReferenceError: total is not defined', true],
  ['ReferenceError: größe is not defined', true],
  ['total is not defined', true],
  ["NameError: name 'total' is not defined", true],
  ["AttributeError: module 'cart' has no attribute 'total'", true],
  ["NoMethodError: undefined method 'total' for an instance of Cart", true],
  ['Error: db url is not defined', false],
  ["AttributeError: 'NoneType' object has no attribute 'total'", false],
  ["NoMethodError: undefined method 'total' for nil", false],
])('%j shows a missing function: %s', ([message, isRed]) => {
  const problems = redProblems(
    [recordOf([], { failures: [failure({ kind: 'exception', error_message: message })] })],
    [],
  );
  expect(problems.map(({ code }) => code)).toEqual(isRed ? [] : ['not-red']);
});
