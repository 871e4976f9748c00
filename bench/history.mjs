// Prints the table on history of docs/performance.md: `report` on 100,000 tests, with and without `--history`.
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { generate, SUITE_SIZE } from './generate.mjs';
import { CLI, cheapest, lastAnswer, printHeader, printRow, scratch } from './measure.mjs';

const [TESTS, RUNS, CHANGED, ROUNDS] = [100_000, 50, 10, 21];

const [project, report, kept, history] = ['project', 'report.xml', 'kept', 'history'].map((name) =>
  path.join(scratch, name),
);
const git = (...args) =>
  execFileSync('git', ['-c', 'user.name=bench', '-c', 'user.email=bench@example.com', ...args], { cwd: project });
const run = (...flags) => cheapest(project, [CLI, 'report', report, '--json', ...flags], 1);

const median = (numbers) => numbers.sort((a, b) => a - b)[numbers.length >> 1];

/** A commit that renames a few tests all over the report, so that each is one removed and one added. */
function commit(number) {
  const names = new Set(Array.from({ length: CHANGED }, (_, place) => String((place * TESTS) / CHANGED + number)));
  const renamed = readFileSync(report, 'utf8').replace(/order (\d+) once/g, (name, index) =>
    names.has(index) ? `${name} more` : name,
  );
  writeFileSync(report, renamed);
  git('commit', '--quiet', '--allow-empty', '--message', String(number));
}

/** The two commands take turns, so that a busy moment meets both. Each round starts from the same history. */
function row(name, removed) {
  const rounds = Array.from({ length: ROUNDS }, () => {
    rmSync(history, { recursive: true, force: true });
    cpSync(kept, history, { recursive: true });
    return [run(), run('--history', history)];
  });
  const { summary, baseline } = lastAnswer();
  if (summary.total !== TESTS || baseline?.removed.count !== removed) throw new Error(`wrong counts for "${name}"`);
  const figures = [
    median(rounds.map(([without]) => without.cpu)).toFixed(2),
    median(rounds.map(([, { cpu }]) => cpu)).toFixed(2),
    Math.max(...rounds.map(([, { mib }]) => mib)).toFixed(0),
    median(rounds.map(([without, { cpu }]) => cpu / without.cpu)).toFixed(2),
  ];
  printRow([name, ...figures]);
}

for (const folder of [project, kept]) mkdirSync(folder);
const sources = path.join(project, 'src/test/java/org/shop/orders');
mkdirSync(sources, { recursive: true });
for (let place = 0; place < TESTS / SUITE_SIZE; place++)
  writeFileSync(path.join(sources, `Checkout${place}Test.java`), '');
git('init', '--quiet', '--initial-branch', 'main');
git('add', '.');
generate(report, { format: 'junit', count: TESTS });
printHeader(['Run', 'CPU s without', 'CPU s with', 'MiB with', 'CPU ratio']);
commit(0);
row('The first, which records every test', undefined);
for (let number = 1; number <= RUNS; number++) {
  run('--history', kept);
  commit(number);
}
row(`After ${RUNS} runs, with ${CHANGED} tests added and ${CHANGED} removed`, CHANGED);
