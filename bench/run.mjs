// Prints the tables of docs/performance.md.   usage: run.mjs [--quick] [reports] [history] [shards] [affected] [overhead] [inventory]
// With --quick the inputs are small, which shows only that the benchmark works.
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { affected } from './affected.mjs';
import { history } from './history.mjs';
import { inventory } from './inventory.mjs';
import { overhead } from './overhead.mjs';
import { reports } from './reports.mjs';
import { shards } from './shards.mjs';

const PARTS = { reports, history, shards, affected, overhead, inventory };

const { values, positionals } = parseArgs({ options: { quick: { type: 'boolean' } }, allowPositionals: true });
const unknown = positionals.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) throw new Error(`"${unknown}" is not one of ${Object.keys(PARTS).join(', ')}`);

console.log(`Node ${process.version}, ${process.platform}, ${cpus().length} × ${cpus()[0]?.model}`);
for (const name of positionals.length > 0 ? positionals : Object.keys(PARTS)) await PARTS[name](values);
