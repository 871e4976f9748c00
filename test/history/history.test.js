import fs from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { decodeHistory } from '../../src/history/format.ts';
import { Recorder } from '../../src/history/recorder.ts';
import { cli } from '../helpers/product.js';
import { folderWith, git, repositoryWith, write } from '../helpers/project.js';

function record(earlier, commit, tests, isComplete = true) {
  const recorder = new Recorder(earlier);
  for (const [name, status = 'passed', durationMs = 100] of tests)
    recorder.add({ suite: 's', file: `${name}.js`, name, status, durationMs, variant: '' });
  return recorder.finish({ commit, date: '', isComplete }, { s: 0 });
}

test('a history keeps the last 50 runs, and forgets the tests that none of them has', () => {
  let history = record(undefined, 'first', [['old'], ['kept']]);
  for (let run = 0; run < 50; run++)
    history = record(history, `c${run}`, [
      ['new', 'failed'],
      ['kept', 'flaky'],
    ]);
  expect(history.tests).toEqual(['s\tkept.js\tkept\t', 's\tnew.js\tnew\t']);
  expect(history.runs.map(({ outcomes }) => outcomes)).toEqual(Array(50).fill('kf'));
});

test('a repeated run keeps its place, and one that was cut short changes no timing', () => {
  const two = record(record(undefined, 'a', [['x', 'failed', 100]]), 'b', [['x', 'failed', 300]]);
  const again = record(two, 'a', [['x', 'passed', 9000]], false);
  expect(again).toMatchObject({
    timings: { s: { 'x.js': 200 } },
    runs: [
      { commit: 'a', outcomes: 'p' },
      { commit: 'b', outcomes: 'f' },
    ],
  });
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
    { timings: { 'node-test': { 'a.test.js': expect.any(Number) } }, runs: [{ outcomes: 'pp', isComplete: true }] },
  ]);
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
    [gzipSync('{"version":1,"timings":{"node-test":{"a.test.js":"x"}},"runs":[7]}'), { runs: [{}, {}] }],
  ]) {
    write(history, { [name]: content });
    expect(await cli(folder, ['--shard', '1/2', '--history', history])).toMatchObject({ status: 'PASS', problems: [] });
    expect(await cli(folder, ['--history', history])).toMatchObject({ status: 'PASS', problems: [] });
    expect(entries(history)).toMatchObject([after]);
  }
  write(history, { [name]: gzipSync('{"version":2}') });
  expect(await cli(folder, ['--history', history])).toMatchObject({ status: 'PASS', problems: [] });
  expect(entries(history)).toEqual(['newer']);
});
