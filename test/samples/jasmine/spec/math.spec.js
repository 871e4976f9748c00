const { add } = require('../src/math.js');

describe('math', () => {
  it('adds', () => {
    expect(add(1, 2)).toBe(3);
  });

  it('adds zero', () => {
    expect(add(1, 0)).toBe(1);
  });

  it('fails on purpose', () => {
    const sum = add(2, 2);
    expect(sum).toBe(5);
  });

  xit('is skipped', () => {
    expect(add(0, 0)).toBe(0);
  });
});
