import fc from 'fast-check';
import { expect, test } from 'vitest';
import { unitsOf } from '../../src/model/plan.ts';
import { identityOf } from '../../src/options/identity.ts';
import { balance, shardOf } from '../../src/plan/shards.ts';
import { planOf, repositoryInMemory } from '../helpers/memory.js';

const JEST = { 'package.json': { scripts: { test: 'jest' } } };
function split(files, total, timings = {}, values = {}) {
  const plans = Array.from({ length: total }, (_, place) =>
    shardOf(planOf(files, values), { index: place + 1, total }, timings, repositoryInMemory(files)),
  );
  return plans.map(({ suites }) => suites.flatMap((suite) => unitsOf(suite.split)));
}

test('no shard is further from the mean than the weight of one file', () => {
  fc.assert(
    fc.property(
      fc.array(fc.integer({ min: 1, max: 10_000 }), { minLength: 1 }),
      fc.integer({ min: 1, max: 9 }),
      (weights, total) => {
        const loads = Array(total).fill(0);
        for (const [item, owner] of balance(weights, total).entries()) loads[owner - 1] += weights[item];
        expect(Math.max(...loads) - Math.min(...loads)).toBeLessThanOrEqual(Math.max(...weights));
      },
    ),
  );
});

test('files are weighed by their recorded time, else by their size', () => {
  const files = { ...JEST, 'a.test.js': 'x'.repeat(9000), 'b.test.js': '', 'c.test.js': '' };
  expect(split(files, 2)).toEqual([['a.test.js'], ['b.test.js', 'c.test.js']]);
  expect(split(files, 2, { jest: { 'a.test.js': 10, 'b.test.js': 900, 'gone.test.js': 5000 } })).toEqual([
    ['b.test.js'],
    ['a.test.js', 'c.test.js'],
  ]);
});

test('a shard does not answer for the files of another', () => {
  const files = { ...JEST, 'a.test.js': 'x', 'b.test.js': '' };
  const { isOfOtherShard } = shardOf(planOf(files), { index: 1, total: 2 }, {}, repositoryInMemory(files));
  expect(['a.test.js', 'b.test.js'].map(isOfOtherShard)).toEqual([false, true]);
});

test('a file with an unusual name is known from its recorded time', () => {
  expect(
    split({ ...JEST, 'a.test.js': '', 'b.check.js': '' }, 2, { jest: { 'a.test.js': 5, 'b.check.js': 9 } }),
  ).toEqual([['b.check.js'], ['a.test.js']]);
});

test('several suites are balanced together, and Go by package', () => {
  const files = {
    ...JEST,
    'a.test.js': 'x'.repeat(5000),
    'api/go.mod': '',
    'api/a_test.go': '',
    'api/b_test.go': '',
    'api/db/a_test.go': '',
  };
  expect(split(files, 2)).toEqual([['a.test.js'], ['api', 'api/db']]);
});

test.each([
  ['qunit', 'it starts no test framework that test-runner knows', /^Remove `shard`/],
  ['dotnet test', 'only if it writes the command itself', /^Remove `command`\. Or remove `shard`/],
  ['mvn test', 'the tests of maven', /[Rr]emove `shard`/],
])('"%s" cannot be sharded, and says why', (command, why, remedy) => {
  expect(() => split(JEST, 2, {}, { command })).toThrow(
    expect.objectContaining({ message: expect.stringContaining(why), suggestion: expect.stringMatching(remedy) }),
  );
});

test('a script that cannot be sharded is not told to remove a `command`', () => {
  expect(() => split({ 'package.json': { scripts: { test: 'dotnet test' } } }, 2)).toThrow(
    expect.objectContaining({ suggestion: expect.stringMatching(/^Remove `shard`/) }),
  );
});

test.each([
  [{ matrix: '{"os":"linux","shard":2}' }, 'test (linux)'],
  [{ matrix: '{"node":2,"shardTotal":2,"shardIndex":2}' }, 'test (2, 2)'],
  [{ matrix: '{"leg":{"n":"2/2","os":"mac"}}' }, 'test (mac)'],
  [{ name: 'Node 22, shard 2/2' }, 'Node 22'],
  [{ name: 'linux-2' }, 'linux'],
  [{ name: 'e2e' }, 'e2e'],
  [{ name: 'python 2.7' }, 'python 2.7'],
  [{ name: 'rails 7.2, part2' }, 'rails 7.2'],
  [{ name: 'vue 2', matrix: '{"vue":2,"shard":2}' }, 'vue 2'],
])('the variant of shard 2/2 with %j is %s', (options, label) => {
  expect(identityOf({ ...options, shard: { index: 2, total: 2 } }, '.', { job: 'test' }).label).toBe(label);
});
