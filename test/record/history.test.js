import fs from 'node:fs';
import { expect, test } from 'vitest';
import { compare as compareRecords } from '../../src/judge/comparison.ts';
import { withRun } from '../../src/record/history/add-run.ts';
import { decodeHistory, encodeHistory, NO_HISTORY } from '../../src/record/history/format.ts';
import { lettersOf, recordOfRun } from '../../src/record/history/recorded-run.ts';
import { causeIdsOf, idOf } from '../../src/record/test-id.ts';
import { cli } from '../helpers/product.js';
import { folderWith, git, repositoryWith, write } from '../helpers/project.js';
import { baselineOf, recordOf } from '../helpers/results.js';

const named = (prefix, count) => Array.from({ length: count }, (_, place) => [`${prefix} › ${place}`]);

/** The history with one more run, as it comes back from its store. */
function record(given, commit, tests, isComplete = true) {
  const records = [recordOf(tests, { command: 'test' })];
  return decodeHistory(encodeHistory(withRun(given ?? NO_HISTORY, records, { commit, date: '', isComplete })));
}

const against = (history, run, tests) =>
  compareRecords([recordOf(tests)], baselineOf(recordOfRun(history, run)), 'whole');
const compare = (history, tests) => against(history, history.runs.at(-1), tests).comparison;

test('a history keeps the last 50 runs, and forgets the tests that none of them has', () => {
  let history = record(undefined, 'first', [['old'], ['kept']]);
  for (let run = 0; run < 50; run++)
    history = record(history, `c${run}`, [
      ['new', 'failed'],
      ['kept', 'flaky'],
    ]);
  expect(history.runs.map((run) => [lettersOf(run), run.flaky])).toEqual(Array(50).fill(['pf', [0]]));
  expect(compare(history, [['new']])).toMatchObject({
    fixed: { tests: ['new'] },
    removed: { tests: ['kept'] },
    added: { count: 0 },
  });
});

test.for([2047, 2048, 2049, 70_000])(
  'each of %i tests is found in any order, and named when it is removed',
  (count) => {
    const [first, later] = [named('first', count), named('later', 3000)];
    const history = record(record(undefined, 'a', first), 'b', [...later, ...first]);
    const gone = [first[0], first.at(-1), later[0], later.at(-1)];
    const left = [...first, ['new'], ...later].filter((each) => !gone.includes(each)).reverse();
    expect(compare(history, left)).toMatchObject({ added: { tests: ['new'] }, removed: { tests: gone.flat() } });
  },
);

test('a test is known by its suite, file, variant and name, and by its turn among namesakes', () => {
  const fields = ['suite', 'file', 'variant', 'name'];
  const blank = Object.fromEntries(fields.map((field) => [field, '']));
  const ids = fields.flatMap((field) =>
    ['a', 'b', 'ab', 'ba', '1', '›'].map((text) => idOf({ ...blank, [field]: text })),
  );
  expect(new Set([...ids, idOf(blank), idOf(blank, 1), idOf(blank, 2)]).size).toBe(27);
  const history = record(undefined, 'a', [['x'], ['x', 'failed'], ['x']]);
  expect(compare(history, [['x'], ['x']])).toMatchObject({ fixed: { count: 1 }, removed: { tests: ['x'] } });
});

test('an id differs between a million names that are much alike', () => {
  const whole = { suite: 's', file: 'a.js', variant: '' };
  expect(new Set(Float64Array.from({ length: 1e6 }, (_, n) => idOf({ ...whole, name: `case ${n}` }))).size).toBe(1e6);
});

test('names come back whole, whichever start they share, and very long ones cut', () => {
  const names = ['a › 1', 'a › 2', 'alone', 'a › 3', 'b › ', '', `b › ${'x'.repeat(2000)}`, 'b › 4'];
  const tests = names.map((name) => [name]);
  const history = record(record(undefined, 'a', tests.slice(0, 2)), 'b', tests);
  expect(compare(history, []).removed.tests).toEqual(names.with(6, `b › ${'x'.repeat(995)}…`));
});

test('damaged outcomes excuse no failure', () => {
  const history = record(undefined, 'a', [['x', 'failed']]);
  const changes = [history.runs[0].outcomes, 'rubbish'].map((outcomes) => {
    return against(history, { ...history.runs[0], outcomes }, [['x', 'failed']]).records[0].failures[0].change;
  });
  expect(changes).toEqual(['existing', 'new']);
});

test('the ids and the size of a block of names are those of stored histories', () => {
  expect(idOf({ suite: 's', file: 'f', variant: 'v', name: 'a › b' }, 1)).toBe(204551753132644);
  expect(causeIdsOf({ suite: 's', file: 'f', variant: 'v', name: 'a', causes: ['b'] })).toEqual([1827777954857697]);
  expect([2048, 2049].map((count) => record(undefined, 'a', named('x', count)).names.length)).toEqual([1, 2]);
});

test('damaged names cost only the names, and past 200,000 tests only timings are kept', () => {
  const history = { ...record(undefined, 'a', [['x'], ['y', 'failed']]), names: ['rubbish'] };
  expect(compare(history, [['y']])).toMatchObject({ fixed: { tests: ['y'] }, removed: { tests: ['(name lost)'] } });
  expect(record(history, 'b', Array(200_001).fill(['x', 'passed', 0]))).toMatchObject({
    runs: [],
    timings: { s: { 'x.js': 50 } },
  });
});

test('a repeated run keeps its place, and one that was cut short changes no timing', () => {
  const two = record(record(undefined, 'a', [['x', 'failed', 100]]), 'b', [['x', 'failed', 300]]);
  const again = record(two, 'a', [['x', 'passed', 9000]], false);
  expect(again.timings).toEqual({ s: { 'x.js': 200 } });
  expect(again.runs.map((run) => `${run.commit} ${lettersOf(run)}`)).toEqual(['a p', 'b f']);
});

const project = () =>
  repositoryWith({
    'a.test.js': "require('node:test')('a', () => {});",
    'b.test.js': "require('node:test')('b', () => {});",
  });
const entries = (folder) => fs.readdirSync(folder).map((name) => decodeHistory(fs.readFileSync(`${folder}/${name}`)));

test('whole runs and merges write it, for their branch; shards and narrowed runs do not', async () => {
  const [folder, history, out] = [project(), folderWith(), folderWith()];
  await cli(folder, ['a.test.js', '--history', history]);
  for (const index of [1, 2])
    await cli(folder, ['--shard', `${index}/2`, '--history', history, '--output-dir', `${out}/${index}`]);
  expect(entries(history)).toEqual([]);
  await cli(folder, ['merge', out, '--history', history]);
  expect(entries(history)).toMatchObject([
    { timings: { 'node-test': { 'a.test.js': expect.any(Number) } }, runs: [{ isComplete: true }] },
  ]);
  expect(lettersOf(entries(history)[0].runs[0])).toBe('pp');
  git(folder, 'checkout', '-qb', 'change');
  await cli(folder, ['--history', history]);
  expect(entries(history)).toHaveLength(2);
});

test('damaged history is replaced, and newer history is left alone', async () => {
  const [folder, history] = [project(), folderWith()];
  await cli(folder, ['--history', history]);
  const [name] = fs.readdirSync(history);
  for (const [content, after] of [
    ['rubbish', { runs: [{}] }],
    ['{"version":1,"timings":{"node-test":{"a.test.js":"x"}}}', { runs: [{}] }],
    ['{"version":1,"ids":"AAAA","runs":[7]}', { runs: [{}] }],
  ]) {
    write(history, { [name]: content });
    expect(await cli(folder, ['--shard', '1/2', '--history', history])).toMatchObject({ status: 'PASS', problems: [] });
    expect(await cli(folder, ['--history', history])).toMatchObject({ status: 'PASS', problems: [] });
    expect(entries(history)).toMatchObject([after]);
  }
  write(history, { [name]: '{"version":2}' });
  expect(await cli(folder, ['--history', history])).toMatchObject({ status: 'PASS', problems: [] });
  expect(entries(history)).toEqual(['newer']);
});
