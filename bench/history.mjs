// What history adds to the action's cost, on a branch's first run and on a later one.
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { generate, SUITE_SIZE } from './generate.mjs';
import { action } from './measure.mjs';
import { commit, folderWith, headOf, repositoryWith, upTo } from './project.mjs';
import { printHeader, printRow } from './tables.mjs';

const RENAMED = 10;

const median = (numbers) => numbers.sort((a, b) => a - b)[numbers.length >> 1];

export async function history({ quick }) {
  const [tests, runs, rounds] = quick ? [1000, 2, 1] : [100_000, 5, 3];
  const sources = upTo(tests / SUITE_SIZE).map((n) => [`src/test/java/org/shop/orders/Checkout${n}Test.java`, '']);
  const [workspace, kept, report] = [repositoryWith(sources), folderWith(), path.join(folderWith(), 'report.xml')];
  const push = {};
  const run = (folder) => action(workspace, { mode: 'report', reports: report, history: folder }, push);

  /** A push that renames a few tests all over the report, so that each is one removed and one added. */
  function renameTests(number) {
    const chosen = new Set(upTo(RENAMED).map((place) => String((place * tests) / RENAMED + number)));
    const rename = (name, index) => (chosen.has(index) ? `${name} more` : name);
    writeFileSync(report, readFileSync(report, 'utf8').replace(/order (\d+) once/g, rename));
    const event = folderWith([['event.json', JSON.stringify({ before: headOf(workspace) })]]);
    push.GITHUB_EVENT_PATH = path.join(event, 'event.json');
    commit(workspace);
  }

  /** The two take turns, so that a busy moment meets both. Each turn starts from the same history. */
  async function row(name, removed) {
    const turns = [];
    for (const folder of upTo(rounds).map(() => folderWith())) {
      cpSync(kept, folder, { recursive: true });
      turns.push({ off: await run('false'), on: await run(folder) });
    }
    const { summary, baseline } = turns[0].on.result;
    if (summary.total !== tests || baseline?.removed.count !== removed) throw new Error(`wrong counts for "${name}"`);
    printRow([
      name,
      median(turns.map(({ off }) => off.cpu)).toFixed(2),
      median(turns.map(({ on }) => on.cpu)).toFixed(2),
      Math.max(...turns.map(({ on }) => on.mib)).toFixed(0),
      median(turns.map(({ off, on }) => on.cpu / off.cpu)).toFixed(2),
    ]);
  }

  generate(report, { format: 'junit', count: tests });
  printHeader('History', ['Run', 'CPU s without', 'CPU s with', 'MiB with', 'With ÷ without']);
  await row('The first, which records every test', undefined);
  for (const number of upTo(runs)) {
    await run(kept);
    renameTests(number);
  }
  await row(`After ${runs} runs, with ${RENAMED} tests added and ${RENAMED} removed`, RENAMED);
}
