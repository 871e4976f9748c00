import { expect, test } from 'vitest';
import { comparisonOf } from '../../src/record/failure/expected.ts';

test.for([
  ['Lists differ: [1, 2] != [1, 3]\n\nFirst differing element 1:', '[1, 2]', '[1, 3]'],
  ["Tuples differ: (<User: O'Hara>,) != ()", "(<User: O'Hara>,)", '()'],
  ['4 != 5 : the total', '4', '5'],
  ["'a != b' != 'c : d'", "'a != b'", "'c : d'"],
  ['1.0 != 2.0 within 7 places (1.0 difference)', '1.0', '2.0'],
])("takes the values out of unittest's %j", ([message, received, expected]) => {
  expect(comparisonOf({ message: `AssertionError: ${message}` })).toEqual({ received, expected });
});
