import { expect, test } from 'vitest';
import { resolveOptions } from '../../src/options/resolve.ts';
import { retryOf } from '../../src/plan/retry.ts';
import { planOf, repositoryInMemory } from '../helpers/memory.js';

function retried(manifests, tests, failed, values) {
  const files = { ...manifests, ...Object.fromEntries(tests.map((file) => [file, 'func TestA(t *testing.T) {'])) };
  const [suite] = planOf(files, values).suites;
  const evidence = { files: new Map(tests.map((file) => [file, suite.framework])) };
  return retryOf(
    suite,
    { evidence },
    [{ file: failed }],
    resolveOptions({ values: {} }, [], '/'),
    repositoryInMemory(files),
  );
}

const script = (runner) => ({ 'package.json': { scripts: { test: runner } } });
const SPECS = ['a/one.test.js', 'a/two.test.js', 'b/one.test.js'];
const GO = ['a/one_test.go', 'a/two_test.go', 'b/one_test.go'];

test.each([
  ['its file, where files are kept apart', script('jest'), SPECS, SPECS.slice(0, 1)],
  ['its folder, where files share a process', script('mocha'), SPECS, SPECS.slice(0, 2)],
  ['its package', { 'go.mod': 'module a' }, GO, GO.slice(0, 2)],
  ['the suite as it was, if that is all one package', script('mocha'), SPECS.slice(0, 2), undefined],
])('a retry runs %s', (_, manifests, tests, files) => {
  const again = retried(manifests, tests, tests[0]);
  expect([again.files, again.filters]).toEqual([files, []]);
});

test('a test of no known file takes all of the suite, as it was narrowed', () => {
  expect(retried(script('jest'), SPECS, undefined, { filter: 'cart' })).toMatchObject({
    files: undefined,
    filters: ['cart'],
  });
});
