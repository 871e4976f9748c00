const test = require('tape');
const { add } = require('../src/math.js');

test('adds', async (t) => {
  t.equal(add(1, 2), 3);
});

test('adds zero', async (t) => {
  t.equal(add(1, 0), 1);
});

test('fails on purpose', async (t) => {
  const sum = add(2, 2);
  t.equal(sum, 5);
});

test.skip('is skipped', async (t) => {
  t.equal(add(0, 0), 0);
});
