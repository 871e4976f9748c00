const { add } = require('../../src/math.js');

describe('math', () => {
  it('adds', () => {
    expect(add(1, 2)).to.equal(3);
  });

  it('adds zero', () => {
    expect(add(1, 0)).to.equal(1);
  });

  it('fails on purpose', () => {
    const sum = add(2, 2);
    expect(sum).to.equal(5);
  });

  it.skip('is skipped', () => {
    expect(add(0, 0)).to.equal(0);
  });
});
