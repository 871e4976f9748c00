// What the action costs on reports of each size and format, and which part of its work costs how much.
import { statSync } from 'node:fs';
import path from 'node:path';
import { generate } from './generate.mjs';
import { action, actionOnGitHub, baseline, cheapest, cli } from './measure.mjs';
import { folderWith, repositoryWith } from './project.mjs';
import { counted, printHeader, printRow } from './tables.mjs';

const CASES = [
  { format: 'junit', count: 10, inParts: true },
  { format: 'junit', count: 10_000 },
  { format: 'junit', count: 100_000, inParts: true },
  { format: 'junit', count: 1_000_000, inParts: true },
  ...['trx', 'jest', 'go'].map((format) => ({ format, count: 100_000 })),
  { format: 'junit', count: 100_000, failEvery: 1, note: 'all failing' },
  ...['trx', 'jest', 'go'].map((format) => ({ format, count: 10_000, failEvery: 1, note: 'all failing' })),
  ...['junit', 'jest'].map((format) => ({ format, count: 1, loud: true, note: 'that printed 100 MB' })),
];

const inputsFor = (reports) => ({ mode: 'report', reports });

/** Each does all that the one before it does. */
const PARTS = {
  "Reading and judging (the CLI's `report`)": (workspace, report) => cli(workspace, 'report', report),
  'The summary and the result files (the action, with no services)': (workspace, report) =>
    action(workspace, inputsFor(report)),
  'History in the cache (`artifact: false`)': (workspace, report) =>
    actionOnGitHub(workspace, { ...inputsFor(report), artifact: 'false' }),
};

async function checked(run, truth) {
  const { result, ...cost } = await cheapest(run);
  if (result.summary.total !== truth.total || result.summary.failed !== truth.failed)
    throw new Error(`wrong counts: ${JSON.stringify(result.summary)} for ${JSON.stringify(truth)}`);
  return cost;
}

export async function reports({ quick }) {
  const [workspace, report] = [repositoryWith(), path.join(folderWith(), 'report')];
  const cases = quick
    ? CASES.filter(({ loud, count }) => !loud && count !== 10_000).map((each) => ({
        ...each,
        count: Math.ceil(each.count / 1000),
      }))
    : CASES;
  const columns = [];
  printHeader('Reports', ['Format', 'Tests', 'MB', 'CPU s', 'MiB', 'Baseline CPU s', 'Baseline MiB', 'CPU ratio']);
  for (const example of cases) {
    const { format, count, note, loud, inParts } = example;
    const truth = generate(report, example);
    const ours = await checked(() => actionOnGitHub(workspace, inputsFor(report)), truth);
    const theirs = !loud && ['junit', 'trx'].includes(format) && (await cheapest(() => baseline(report)));
    const figures = ({ cpu, mib }) => [cpu.toFixed(2), mib.toFixed(0)];
    const ratio = ({ cpu }) => (cpu / theirs.cpu).toFixed(2);
    printRow([
      format,
      [counted(count), note].filter(Boolean).join(' '),
      (statSync(report).size / 1e6).toFixed(1),
      ...figures(ours),
      ...(theirs ? [...figures(theirs), ratio(ours)] : ['', '', '']),
    ]);
    if (!inParts) continue;
    const costs = [];
    for (const run of Object.values(PARTS)) costs.push(await checked(() => run(workspace, report), truth));
    const cells = [...costs, ours].map(
      (cost) => `${ratio(cost)} (${cost.cpu.toFixed(2)} s, ${cost.mib.toFixed(0)} MiB)`,
    );
    columns.push({ title: `${counted(count)} tests`, cells });
  }
  printHeader('Where the time goes', ['Up to and including', ...columns.map(({ title }) => title)]);
  for (const [row, name] of [...Object.keys(PARTS), 'The upload (the defaults)'].entries())
    printRow([name, ...columns.map(({ cells }) => cells[row])]);
}
