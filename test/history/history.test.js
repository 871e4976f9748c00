import fs from 'node:fs';
import { expect, test } from 'vitest';
import { Comparer } from '../../src/history/comparer.ts';
import { decodeHistory, encodeHistory } from '../../src/history/format.ts';
import { lettersOf } from '../../src/history/outcomes.ts';
import { Recorder } from '../../src/history/recorder.ts';
import { causeIdsOf, idOf } from '../../src/history/test-id.ts';
import { TestIndex } from '../../src/history/test-index.ts';
import { NO_HISTORY } from '../../src/model/history.ts';
import { cli } from '../helpers/product.js';
import { folderWith, git, repositoryWith, write } from '../helpers/project.js';

const entry = ([name, status = 'passed', durationMs = 100]) => ({
  suite: 's',
  file: `${name}.js`,
  name,
  parts: /^(.* › )(.*)$/s.exec(name)?.slice(1),
  status,
  durationMs,
  variant: '',
});
const named = (prefix, count) => Array.from({ length: count }, (_, place) => [`${prefix} › ${place}`]);

/** The history with one more run, as it comes back from its store. */
function record(given, commit, tests, isComplete = true) {
  const earlier = given ?? NO_HISTORY;
  const recorder = new Recorder(earlier, new TestIndex(earlier.ids));
  for (const each of tests) recorder.add(entry(each));
  return decodeHistory(encodeHistory(recorder.finish({ commit, date: '', isComplete }, { s: 0 })));
}

function compare(history, tests) {
  const comparer = new Comparer({
    history,
    index: new TestIndex(history.ids),
    run: history.runs.at(-1),
    branch: 'main',
  });
  for (const each of tests) comparer.add(entry(each));
  return comparer.finish('whole').tests;
}

test('a history keeps the last 50 runs, and forgets the tests that none of them has', () => {
  let history = record(undefined, 'first', [['old'], ['kept']]);
  for (let run = 0; run < 50; run++)
    history = record(history, `c${run}`, [
      ['new', 'failed'],
      ['kept', 'flaky'],
    ]);
  expect(history.runs.map((run) => [lettersOf(run), run.flaky])).toEqual(Array(50).fill(['pf', [0]]));
  expect(compare(history, [['new']])).toMatchObject({
    fixed: { names: ['new'] },
    removed: { names: ['kept'] },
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
    expect(compare(history, left)).toMatchObject({ added: { names: ['new'] }, removed: { names: gone.flat() } });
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
  expect(compare(history, [['x'], ['x']])).toMatchObject({ fixed: { count: 1 }, removed: { names: ['x'] } });
});

test('an id is the same wherever the name is split, and differs between a million names that are much alike', () => {
  const whole = { ...entry(['a › b › c']), parts: undefined };
  expect([0, 4, 8, 9].map((at) => idOf({ ...whole, parts: [whole.name.slice(0, at), whole.name.slice(at)] }))).toEqual(
    Array(4).fill(idOf(whole)),
  );
  expect(new Set(Float64Array.from({ length: 1e6 }, (_, n) => idOf({ ...whole, name: `case ${n}` }))).size).toBe(1e6);
});

test('names come back whole, whichever start they share, and very long ones cut', () => {
  const names = ['a › 1', 'a › 2', 'alone', 'a › 3', 'b › ', '', `b › ${'x'.repeat(2000)}`, 'b › 4'];
  const tests = names.map((name) => [name]);
  const history = record(record(undefined, 'a', tests.slice(0, 2)), 'b', tests);
  expect(compare(history, []).removed.names).toEqual(names.with(6, `b › ${'x'.repeat(995)}…`));
});

test('damaged outcomes excuse no failure', () => {
  const history = record(undefined, 'a', [['x', 'failed']]);
  const changes = [history.runs[0].outcomes, 'rubbish'].map((outcomes) => {
    const failure = {};
    const run = { ...history.runs[0], outcomes };
    new Comparer({ history, index: new TestIndex(history.ids), run }).add(entry(['x', 'failed']), failure);
    return failure.change;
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
  expect(compare(history, [['y']])).toMatchObject({ fixed: { names: ['y'] }, removed: { names: ['(name lost)'] } });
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
