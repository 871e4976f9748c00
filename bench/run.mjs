// Prints the table of docs/performance.md: the whole `report` command beside fast-xml-parser only parsing the same file.
import { statSync } from 'node:fs';
import { cpus } from 'node:os';
import path from 'node:path';
import { generate } from './generate.mjs';
import { CLI, cheapest, lastAnswer, printHeader, printRow, root, scratch } from './measure.mjs';

const CASES = [
  ...[10, 10_000, 100_000, 1_000_000].map((count) => ({ format: 'junit', count })),
  { format: 'junit', count: 1_000_000, note: 'with `output-dir`', flags: ['--output-dir', 'merged'], alone: true },
  { format: 'trx', count: 100_000 },
  { format: 'jest', count: 100_000 },
  { format: 'go', count: 100_000 },
  ...['junit', 'trx', 'jest', 'go'].map((format) => ({
    format,
    count: 100_000,
    failEvery: 1,
    note: 'all failing',
    alone: true,
  })),
  ...['junit', 'jest'].map((format) => ({ format, count: 1, loud: true, note: 'that printed 100 MB', alone: true })),
];
const BASELINE = `new (require('fast-xml-parser').XMLParser)({ ignoreAttributes: false }).parse(require('fs').readFileSync(process.argv[1], 'utf8'))`;

const report = path.join(scratch, 'report');

function row(example) {
  const { format, count, note, flags = [], alone } = example;
  const truth = generate(report, example);
  const ours = cheapest(scratch, [CLI, 'report', report, '--json', ...flags]);
  const { summary } = lastAnswer();
  if (summary.total !== truth.total || summary.failed !== truth.failed)
    throw new Error(`wrong counts for ${JSON.stringify(example)}`);
  const baseline =
    !alone && ['junit', 'trx'].includes(format) && cheapest(root, ['--input-type=commonjs', '-e', BASELINE, report]);
  const cost = ({ cpu, mib }) => [cpu.toFixed(2), mib.toFixed(0)];
  const compared = baseline ? [...cost(baseline), (ours.cpu / baseline.cpu).toFixed(2)] : ['', '', ''];
  return [
    format,
    [count.toLocaleString('en'), note].filter(Boolean).join(' '),
    (statSync(report).size / 1e6).toFixed(1),
    ...cost(ours),
    ...compared,
  ];
}

console.log(`Node ${process.version}, ${process.platform}, ${cpus().length} × ${cpus()[0]?.model}`);
printHeader(['Format', 'Tests', 'MB', 'CPU s', 'MiB', 'Baseline CPU s', 'Baseline MiB', 'CPU ratio']);
const only = process.argv[2];
for (const example of CASES) if (!only || new RegExp(only).test(JSON.stringify(example))) printRow(row(example));
