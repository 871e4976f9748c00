const tap = require('tap');
const { add } = require('../src/math.js');

tap.test('adds', async (t) => {
  t.equal(add(1, 2), 3);
});

tap.test('adds zero', async (t) => {
  t.equal(add(1, 0), 1);
});

tap.test('fails on purpose', async (t) => {
  const sum = add(2, 2);
  t.equal(sum, 5);
});

tap.skip('is skipped', async (t) => {
  t.equal(add(0, 0), 0);
});
