import test from 'ava';
import { add } from '../src/math.js';

test('adds', (t) => {
  t.is(add(1, 2), 3);
});

test('adds zero', (t) => {
  t.is(add(1, 0), 1);
});

test('fails on purpose', (t) => {
  const sum = add(2, 2);
  t.is(sum, 5);
});

test.skip('is skipped', (t) => {
  t.is(add(0, 0), 0);
});
