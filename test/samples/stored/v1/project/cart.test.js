import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { total } from './cart.js';

describe('cart', () => {
  test('adds up the prices', () => {
    assert.equal(total([60, 40]), 100);
  });

  test('applies the discount', () => {
    assert.equal(total([60, 40], 0.1), 90);
  });
});

test('rounds', () => {
  assert.equal(total([0.1, 0.2]), 0.3);
});
