// Runs a Mocha project in shards, merges them, and plans the next run's shards from the durations that the merge records.
import path from 'node:path';
import { cheapest, cli } from './measure.mjs';
import { folderWith, repositoryWith, upTo } from './project.mjs';
import { counted, printHeader, printRow } from './tables.mjs';

const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

/** The tests state how long they took, so that the benchmark need not wait for them. One in 100 fails. */
const testFile = (tests, ms) => `for (let n = 1; n <= ${tests}; n++)
  it(\`does thing \${n}\`, function () {
    Object.defineProperty(this.test, 'duration', { get: () => ${ms}, set() {} });
    if (n % 100 === 0) throw new Error('no');
  });`;

export async function shards({ quick }) {
  const [files, total, testsEach] = quick ? [40, 3, 100] : [2000, 16, 100];
  // A Pareto distribution in a scrambled order: a tenth of the files take over two fifths of the time.
  const times = new Map(
    upTo(files).map((n) => [
      `test/${String(n).padStart(4, '0')}.test.js`,
      Math.round(100 / ((((n * 7919) % files) + 1) / files) ** 0.7),
    ]),
  );
  const project = repositoryWith([
    ['package.json', '{ "scripts": { "test": "mocha --reporter dot" } }'],
    ...[...times].map(([file, ms]) => [file, testFile(testsEach, ms)]),
  ]);
  const names = upTo(total).map((place) => `${place + 1}/${total}`);
  const results = folderWith();
  for (const [place, shard] of names.entries())
    await cli(project, 'run', '--shard', shard, '--output-dir', path.join(results, String(place)));

  let history;
  const { cpu, mib, result } = await cheapest(() => {
    history = folderWith();
    return cli(project, 'merge', results, '--output-dir', folderWith(), '--history', history);
  });
  if (result.summary.total !== files * testsEach || result.problems.length > 0)
    throw new Error(`a wrong merge: ${JSON.stringify([result.summary, result.problems])}`);
  printHeader('Merging', ['Shards', 'Tests', 'CPU s', 'MiB']);
  printRow([total, counted(result.summary.total), cpu.toFixed(2), mib.toFixed(0)]);

  const planned = [];
  for (const shard of names)
    planned.push((await cli(project, 'plan', '--shard', shard, '--history', history)).result.suites[0].files);
  if (new Set(planned.flat()).size !== files || planned.flat().length !== files)
    throw new Error('not every file exactly once');
  const byCount = upTo(total).map((place) => [...times.keys()].filter((_, n) => n % total === place));
  const best = Math.max(sum([...times.values()]) / total, ...times.values());
  const longest = (split) => Math.max(...split.map((share) => sum(share.map((file) => times.get(file)))));
  printHeader('Shards', ['Split', 'Longest shard, as a multiple of the best possible']);
  printRow(['By recorded duration', (longest(planned) / best).toFixed(3)]);
  printRow(['By count', (longest(byCount) / best).toFixed(3)]);
}
