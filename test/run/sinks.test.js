import { expect, test } from 'vitest';
import { Repeats } from '../../src/run/sinks.js';

/** How many results are counted of calls that each give one, as `[directory, test]`. */
function counted(...calls) {
  const repeats = new Repeats();
  const kept = [];
  for (const [directory, reported] of calls) {
    const sink = repeats.passedOver({ test: (each) => kept.push(each) }, directory, () => {});
    sink.test({ titles: ['is made'], status: 'passed', ...reported });
  }
  return kept.length;
}

const failedWith = (message) => ({ file: 'x.js', status: 'failed', error: { message } });

test.for([
  ['one file, from two folders', 1, ['/app', { file: '/app/a/x.js' }], ['/app/a', { file: 'x.js' }]],
  ['one relative name in two folders', 2, ['/app/a', { file: 'x.js' }], ['/app/b', { file: 'x.js' }]],
  ['no file', 2, ['/app', {}], ['/app', {}]],
  ['another outcome', 2, ['/app', { file: 'x.js' }], ['/app', { file: 'x.js', status: 'failed' }]],
  ['one error', 1, ['/app', failedWith('no cart')], ['/app', failedWith('no cart')]],
  ['another error', 2, ['/app', failedWith('no cart')], ['/app', failedWith('no price')]],
])('two results of one title with %s count as %i', ([, expected, ...calls]) => {
  expect(counted(...calls)).toBe(expected);
});
