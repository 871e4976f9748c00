// Prints the tables on shards of docs/performance.md. It reads lib/, so bundle first.

import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { encodeHistory, entryName } from '../lib/history/format.js';
import { NO_HISTORY } from '../lib/model/history.js';
import { historyFile } from '../lib/model/stored.js';
import { identityOf } from '../lib/pipeline/identity.js';
import { CLI, cheapest, lastAnswer, printHeader, printRow, scratch } from './measure.mjs';

const [FILES, SHARDS, MERGED_SHARDS, TESTS] = [2000, 16, 256, 1_000_000];

function write(file, content) {
  mkdirSync(path.dirname(path.join(scratch, file)), { recursive: true });
  writeFileSync(path.join(scratch, file), content);
}
const upTo = (count) => Array.from({ length: count }, (_, place) => place);
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

function balance() {
  // A Pareto distribution in a scrambled order: a tenth of the files take over two fifths of the time.
  const times = new Map(
    upTo(FILES).map((n) => [
      `test/${String(n).padStart(4, '0')}.test.js`,
      Math.round(100 / ((((n * 7919) % FILES) + 1) / FILES) ** 0.7),
    ]),
  );
  for (const file of times.keys()) write(`suite/${file}`, "require('node:test')('t', () => {});");
  write(
    `history/${historyFile(entryName('', identityOf({ args: [] }, '.').key))}`,
    encodeHistory({ ...NO_HISTORY, timings: { 'node-test': Object.fromEntries(times) } }),
  );
  const planned = upTo(SHARDS).map((place) => {
    cheapest(
      path.join(scratch, 'suite'),
      [CLI, 'plan', '--json', '--shard', `${place + 1}/${SHARDS}`, '--history', '../history'],
      1,
    );
    return lastAnswer().suites[0].files;
  });
  if (new Set(planned.flat()).size !== FILES || planned.flat().length !== FILES)
    throw new Error('not every file exactly once');
  const byCount = upTo(SHARDS).map((place) => [...times.keys()].filter((_, n) => n % SHARDS === place));
  const bound = Math.max(sum([...times.values()]) / SHARDS, ...times.values());
  printHeader(['Split', 'Longest shard, as a multiple of the best possible']);
  for (const [name, shards] of [
    ['By recorded duration', planned],
    ['By count', byCount],
  ])
    printRow([
      name,
      (Math.max(...shards.map((files) => sum(files.map((file) => times.get(file))))) / bound).toFixed(3),
    ]);
}

/** One real shard's result is the pattern for all of them. */
function merging() {
  write('one/a.test.js', "require('node:test')('t', () => { throw new Error('no'); });");
  cheapest(path.join(scratch, 'one'), [CLI, '--shard', '1/1', '--output-dir', '../pattern'], 1);
  const pattern = JSON.parse(readFileSync(path.join(scratch, 'pattern/result.json'), 'utf8'));
  const each = Math.ceil(TESTS / MERGED_SHARDS);
  for (const place of upTo(MERGED_SHARDS)) {
    const tests = upTo(each).map((n) => [
      'node-test',
      `test/${place}-${n % 8}.test.js`,
      `a group of tests › does thing ${n} of ${place}`,
      n % 100 === 0 ? 'failed' : 'passed',
      5,
    ]);
    const failures = tests
      .filter((test) => test[3] === 'failed')
      .map(([, file_path, test_name]) => ({ ...pattern.failures[0], file_path, test_name }));
    const summary = { ...pattern.summary, total: each, passed: each - failures.length, failed: failures.length };
    const shares = [
      { suite: 'node-test', units: [...new Set(tests.map(([, file]) => file))], of: MERGED_SHARDS * 8, split: 'same' },
    ];
    const job = {
      ...pattern.job,
      id: `${place}`,
      shard: { ...pattern.job.shard, index: place + 1, total: MERGED_SHARDS, shares },
    };
    write(
      `results/${place}/result.json`,
      JSON.stringify({ ...pattern, summary, failures, job, suites: [{ ...pattern.suites[0], summary }] }),
    );
    write(`results/${place}/tests.jsonl`, tests.map((test) => `${JSON.stringify(test)}\n`).join(''));
  }
  const { cpu, mib } = cheapest(scratch, [
    CLI,
    'merge',
    'results',
    '--json',
    '--output-dir',
    'merged',
    '--history',
    'merged-history',
  ]);
  const { summary, problems } = lastAnswer();
  if (summary.total !== each * MERGED_SHARDS || problems.length > 0)
    throw new Error(`a wrong merge: ${JSON.stringify(problems)}`);
  printHeader(['Merge', 'CPU s', 'MiB']);
  printRow([`${MERGED_SHARDS} shards, ${summary.total.toLocaleString('en')} tests`, cpu.toFixed(2), mib.toFixed(0)]);
}

balance();
merging();
