import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { add } from '../src/math.js';

test('adds', () => {
  assert.is(add(1, 2), 3);
});

test('adds zero', () => {
  assert.is(add(1, 0), 1);
});

test('fails on purpose', () => {
  const sum = add(2, 2);
  assert.is(sum, 5);
});

test.skip('is skipped', () => {
  assert.is(add(0, 0), 0);
});

test.run();
