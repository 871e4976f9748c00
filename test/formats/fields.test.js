import fc from 'fast-check';
import { test } from 'vitest';
import { parseDecimal } from '../../src/formats/results/fields.ts';

test('a plain decimal of any length has the value that JavaScript gives it', () => {
  const decimals = fc.stringMatching(/^\d{1,20}(\.\d{0,20})?$/);
  fc.assert(
    fc.property(decimals, (text) => parseDecimal(text) === Number(text)),
    { seed: 1, numRuns: 2000 },
  );
});
